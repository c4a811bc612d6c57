import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { build, DesignError, FILES } from "../build.ts";
import { PARTS } from "../circuit/netlist.ts";
import { route } from "../circuit/route.ts";
import { DOCS, manualPages, PICTURES } from "../manual.ts";
import { breadboardPicture } from "../pictures/breadboard.ts";
import { readFiles, runOn } from "../programs.ts";
import { changed, rewired } from "./faults.ts";

const STALE = "is out of date: run `npm run hardware -- --docs`.";

describe("the design passes every check, and", () => {
  const built = build(PARTS, route);

  test("hardware/files/ holds what it makes, byte for byte", () => {
    const stored = readFiles(FILES);
    assert.deepEqual(Object.keys(stored).sort(), Object.keys(built.files).sort());
    for (const [name, content] of Object.entries(built.files))
      assert.ok(stored[name].equals(Buffer.from(content)), `${name} ${STALE}`);
  });

  test("the manual's tables are its own", () => {
    // PrusaSlicer's threads order a layer's paths differently from run to run, which moves its figures a little.
    const isSliced = (line) => /^\|.*(\.stl\)|as sliced|Sum, without the chamber)/.test(line);
    const figures = (line) => line.match(/[\d.]*\d/g).map(Number);
    for (const [page, text] of manualPages(built)) {
      const stored = readFileSync(page, "utf8").split("\n");
      for (const [index, line] of text.split("\n").entries()) {
        const isNear = (value, at) => Math.abs(value - figures(stored[index])[at]) <= 0.11 + value / 50;
        assert.ok(isSliced(line) ? figures(line).every(isNear) : line === stored[index], `${page} ${STALE}`);
      }
    }
    assert.ok(readFileSync(new URL("images/breadboard.svg", DOCS), "utf8") === breadboardPicture(), STALE);
  });
});

test("the manual shows every picture that is drawn", () => {
  const pages = ["build.md", "hardware.md"].map((name) => readFileSync(new URL(name, DOCS), "utf8")).join();
  for (const name of Object.keys(PICTURES)) {
    assert.ok(pages.includes(`images/${name}`), name);
    assert.ok(readFileSync(new URL(`images/${name}`, DOCS)).length > 0);
  }
});

const STRAY_VIA = { net: "GND", at: [-24, 0], drill: 0.4, diameter: 0.8 };

for (const [what, parts, router, fault] of [
  ["circuit", rewired("U1", { VCC: null }), route, /U1.VCC is not connected/],
  ["route", PARTS, () => ({ tracks: [], vias: [], unrouted: [] }), /unconnected_items/],
  [
    "via by the antenna",
    PARTS,
    () => ({ tracks: [], vias: [STRAY_VIA], unrouted: [] }),
    /antenna has the bottom's copper/,
  ],
]) {
  test(`a faulty ${what} gives no files`, () => {
    assert.throws(
      () => build(parts, router),
      (error) => error instanceof DesignError && fault.test(error.message),
    );
  });
}

test("the router names a net that it cannot lay", () => {
  const lamp = PARTS.filter(({ ref }) => ["R41", "D41"].includes(ref));
  assert.deepEqual(route(lamp).unrouted, []);
  assert.deepEqual(route(changed("R41", { at: [30, 30] }, lamp)).unrouted, ["anode41"]);
});

test("a missing program is named, with what to install and where the finished files are", () => {
  assert.throws(() => runOn({}, "no-such-slicer"), /no-such-slicer failed.*apt install kicad.*hardware\/files/s);
});

test("an unknown flag is wrong usage", () => {
  const { status, stderr } = spawnSync(process.execPath, ["run.mjs", "--gerbers"], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /Unknown flag --gerbers/);
});
