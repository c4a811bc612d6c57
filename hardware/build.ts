/** From the design to the files, by way of every check. */
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { checkAntenna } from "./checks/antenna.ts";
import { checkDesign } from "./checks/design.ts";
import type { Routed } from "./circuit/copper.ts";
import type { Part } from "./circuit/part.ts";
import { checkSchematic } from "./kicad/eeschema.ts";
import { checkBoard } from "./kicad/pcbnew.ts";
import { kicadProject } from "./kicad/project.ts";
import { billOfMaterials, placement } from "./order/assembly.ts";
import { shoppingList } from "./order/cost.ts";
import { toCsv } from "./order/table.ts";
import { leatherPattern } from "./pictures/leather.ts";
import type { Files } from "./programs.ts";
import { makePrints, onBed, PRINT_NAMES, type PrintName, type Prints, RECIPES } from "./shell/prints.ts";
import { checkMesh, type Sliced, slice } from "./shell/slicer.ts";
import { toStl } from "./shell/stl.ts";
import { checkReadings, type Reading, readings } from "./spice/readings.ts";

export const FILES = fileURLToPath(new URL("files", import.meta.url));

export interface Built {
  parts: Part[];
  prints: Prints;
  /** What hardware/files/ holds. */
  files: Files;
  gerbers: Record<string, string>;
  schematic: string;
  readings: Reading[];
  sliced: [PrintName, Sliced][];
}

export class DesignError extends Error {}

function refuse(faults: string[]) {
  if (faults.length) throw new DesignError(faults.join("\n"));
}

/** A zip file holds local times, so this one is local too. */
const zipped = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    mtime: new Date(2000, 0, 1),
  });

/** Throws a DesignError at the first stage with faults. The quick stages come first. */
export function build(parts: Part[], router: (parts: Part[]) => Routed): Built {
  const prints = makePrints();
  refuse(checkDesign(parts, prints));
  const stls = PRINT_NAMES.map((name) => ({ name, stl: toStl(onBed(prints, name)) }));
  refuse(stls.flatMap(({ name, stl }) => checkMesh(`${name}.stl`, stl)));

  const routed = router(parts);
  refuse(routed.unrouted.map((net) => `The router found no way for ${net}.`));
  refuse(checkAntenna(parts, routed));
  const project = kicadProject(parts, routed);
  const board = checkBoard(parts, project);
  refuse(board.faults);
  const schematic = checkSchematic(parts, project);
  refuse(schematic.faults);
  const simulated = readings(parts);
  refuse(checkReadings(simulated));

  return {
    parts,
    prints,
    gerbers: board.gerbers,
    schematic: schematic.drawing,
    readings: simulated,
    sliced: stls.map(({ name, stl }) => [name, slice(stl, RECIPES[name])]),
    files: {
      "gerbers.zip": zipped(board.gerbers),
      "bom.csv": toCsv(billOfMaterials(parts)),
      "placement.csv": toCsv(placement(parts)),
      "shopping.csv": toCsv(shoppingList()),
      "leather.svg": leatherPattern(),
      ...Object.fromEntries(stls.map(({ name, stl }) => [`${name}.stl`, stl])),
      ...Object.fromEntries(Object.entries(project).map(([name, text]) => [`kicad/${name}`, text])),
    },
  };
}
