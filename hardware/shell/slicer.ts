/** Has PrusaSlicer read and slice a print. The speeds are those of a plain 0.4 mm printer; a fast one takes half the time. */
import { runOn } from "../programs.ts";
import { DENSITY, type Recipe } from "./prints.ts";

export interface Sliced {
  minutes: number;
  grams: number;
}

const MM_PER_SECOND = { PETG: 50, TPU: 20 };
const MOVES = ["perimeter", "infill", "solid-infill", "top-solid-infill", "bridge"];

/** A mesh that PrusaSlicer must mend is a fault, although it would go on and slice it. */
export function checkMesh(name: string, stl: Uint8Array): string[] {
  const { printed } = runOn({ "part.stl": stl }, "prusa-slicer", "--info", "part.stl");
  const mended = printed.match(
    /^(open_edges|edges_fixed|facets_removed|facets_reversed|backwards_edges|degenerate_facets) = .*/gm,
  );
  return /^manifold = yes/m.test(printed) && !mended
    ? []
    : [`PrusaSlicer finds ${name} not watertight: ${mended?.join(", ")}.`];
}

export function slice(stl: Uint8Array, { material, layer, infill }: Recipe): Sliced {
  const settings = {
    "layer-height": layer,
    "first-layer-height": layer,
    perimeters: 4,
    "fill-density": `${infill}%`,
    "fill-pattern": "rectilinear",
    "filament-density": DENSITY[material],
    "gcode-flavor": "marlin2",
    ...Object.fromEntries(MOVES.map((move) => [`${move}-speed`, MM_PER_SECOND[material]])),
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const { files } = runOn(
    { "part.stl": stl },
    "prusa-slicer",
    "--export-gcode",
    ...flags,
    "--output=part.gcode",
    "part.stl",
  );
  const gcode = `${files["part.gcode"]}`;
  const time = gcode.match(/^; estimated printing time \(normal mode\) = (?:(\d+)h )?(?:(\d+)m )?(\d+)s/m);
  const grams = Number(gcode.match(/^; total filament used \[g\] = ([\d.]+)/m)?.[1]);
  if (!time || !(grams > 0)) throw new Error("PrusaSlicer's G-code names no time or no filament.");
  return { minutes: 60 * Number(time[1] ?? 0) + Number(time[2] ?? 0) + Number(time[3]) / 60, grams };
}
