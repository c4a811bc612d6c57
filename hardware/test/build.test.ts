import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "../build.ts";
import { PARTS } from "../circuit/netlist.ts";
import { route } from "../circuit/route.ts";
import { billOfMaterials } from "../lists.ts";
import { DOCS, manualPages } from "../manual.ts";
import { breadboardPicture } from "../pictures/breadboard.ts";
import { schematic } from "../pictures/schematic.ts";
import { reports, rewired } from "./faults.ts";

const STALE = "The manual is out of date: run `npm run hardware -- --docs`.";

for (const [what, parts, router, fault] of [
  ["circuit", rewired("U1", { VCC: null }), route, /U1.VCC is not connected/],
  ["route", PARTS, () => ({ tracks: [], vias: [], unrouted: [] }), /is cut off from/],
]) {
  test(`a faulty ${what} leaves nothing to order, not even the last build`, (context) => {
    const folder = mkdtempSync(join(tmpdir(), "knobel-hardware-"));
    context.after(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, "gerbers.zip"), "old");
    reports(build(parts, router, folder), fault);
    assert.equal(existsSync(folder), false);
  });
}

test("the schematic refuses to leave out a part or to draw a wire that is not there", () => {
  assert.throws(() => schematic([...PARTS, { ...PARTS.at(-1), ref: "C6" }]), /leaves out C6.1, C6.2/);
  assert.throws(() => schematic(rewired("D11", { A: "anode12" })), /would join D11 to anode11/);
});

test("the parts list names every soldered part once, with a maker's number", () => {
  const rows = billOfMaterials(PARTS)
    .slice(1)
    .filter(([refs]) => refs);
  assert.deepEqual(rows.flatMap(([refs]) => refs.split(",")).sort(), PARTS.map(({ ref }) => ref).sort());
  assert.ok(rows.every(([, , , , maker, partNumber]) => maker && partNumber));
});

test("the manual's tables and drawings are those of today's design", () => {
  for (const [page, text] of manualPages(PARTS)) assert.ok(readFileSync(page, "utf8") === text, STALE);
  assert.ok(readFileSync(new URL("images/schematic.svg", DOCS), "utf8") === schematic(PARTS), STALE);
  assert.ok(readFileSync(new URL("images/breadboard.svg", DOCS), "utf8") === breadboardPicture(), STALE);
});

test("an unknown flag is wrong usage", () => {
  const { status, stderr } = spawnSync(process.execPath, ["run.mjs", "--gerbers"], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /Unknown flag --gerbers/);
});
