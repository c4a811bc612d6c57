/** Has gerbv draw the fabricator's files, and reads the circuit back from the pixels. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { decode } from "fast-png";
import { compareNets } from "../checks/copper.ts";
import { PARTS } from "../circuit/netlist.ts";

export const withoutGerbv = spawnSync("gerbv", ["-V"]).error && "gerbv is not installed";

const DPI = 800;
export const SIZE = 3 * DPI;
export const pixelAt = ([x, y]) =>
  Math.round(SIZE / 2 - (y * DPI) / 25.4) * SIZE + Math.round(SIZE / 2 + (x * DPI) / 25.4);

const folder = mkdtempSync(join(tmpdir(), "knobel-gerbers-"));
after(() => rmSync(folder, { recursive: true }));

export function drawn(files, name) {
  const [file, picture] = [join(folder, name), join(folder, "layer.png")];
  writeFileSync(file, files[name]);
  const view = [`--dpi=${DPI}`, "--origin=-1.5x-1.5", "--window_inch=3x3", "--border=0", "--foreground=#FFFFFFFF"];
  const { status, stderr } = spawnSync("gerbv", ["--export=png", ...view, `--output=${picture}`, file], {
    encoding: "utf8",
  });
  assert.equal(status, 0);
  assert.doesNotMatch(stderr, /CRITICAL|ERROR/);
  const { data, channels } = decode(readFileSync(picture));
  return new Uint8Array(SIZE * SIZE).map((_, pixel) => (data[pixel * channels] > 127 ? 1 : 0));
}

/** Floods the copper from each pad, changing sides wherever a plated hole is drilled. */
export function readBack(files) {
  const area = SIZE * SIZE;
  const copper = Buffer.concat([drawn(files, "F_Cu.gbr"), drawn(files, "B_Cu.gbr")]);
  const drilled = drawn(files, "PTH.drl");
  const owner = new Int32Array(2 * area);
  return compareNets(PARTS, ({ at, part }) => {
    const start = pixelAt(at) + (part.side === "top" ? 0 : area);
    for (const open = [start]; open.length; ) {
      const pixel = open.pop();
      if (!copper[pixel] || owner[pixel]) continue;
      owner[pixel] = start;
      open.push(pixel - 1, pixel + 1, pixel - SIZE, pixel + SIZE);
      if (drilled[pixel % area]) open.push((pixel + area) % (2 * area));
    }
    return owner[start] || undefined;
  });
}
