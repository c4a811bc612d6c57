import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { checkCopper } from "./checks/copper.ts";
import { checkDesign } from "./checks/design.ts";
import type { Routed } from "./circuit/copper.ts";
import { gerbers } from "./circuit/gerbers.ts";
import { type Part, SIDES } from "./circuit/part.ts";
import { wiringTable } from "./circuit/wiring.ts";
import { billOfMaterials, placement, toCsv } from "./lists.ts";
import { boardPicture } from "./pictures/board.ts";
import { breadboardPicture } from "./pictures/breadboard.ts";
import { cupPicture, explodedPicture, sectionPicture } from "./pictures/cup.ts";
import { schematic } from "./pictures/schematic.ts";
import { toPng } from "./pictures/svg.ts";
import { makePrints, onBed, type Prints } from "./shell/prints.ts";
import { toStl } from "./shell/stl.ts";

const zipped = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const files = (parts: Part[], routed: Routed, prints: Prints): Record<string, string | Uint8Array> => ({
  "gerbers.zip": zipped(gerbers(parts, routed)),
  "bom.csv": toCsv(billOfMaterials(parts)),
  "placement.csv": toCsv(placement(parts)),
  "schematic.svg": schematic(parts),
  ...Object.fromEntries(SIDES.map((side) => [`board-${side}.png`, toPng(boardPicture(parts, routed, side))])),
  "breadboard.svg": breadboardPicture(),
  "breadboard.csv": toCsv(wiringTable()),
  ...Object.fromEntries(Object.entries(prints).map(([name, solid]) => [`${name}.stl`, toStl(onBed(solid))])),
  "cup.png": cupPicture(parts, prints),
  "exploded.png": explodedPicture(parts, prints),
  "section.png": sectionPicture(parts, prints),
});

/** Gives the faults. With any, the folder is gone: nobody can order from a failed build, or from the one before it. */
export function build(parts: Part[], router: (parts: Part[]) => Routed, folder: string) {
  rmSync(folder, { recursive: true, force: true });
  const prints = makePrints();
  const designFaults = checkDesign(parts, prints);
  if (designFaults.length) return designFaults;
  const routed = router(parts);
  const copperFaults = checkCopper(parts, routed);
  if (copperFaults.length) return copperFaults;

  const made = files(parts, routed, prints);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(made)) writeFileSync(join(folder, name), content);
  return [];
}
