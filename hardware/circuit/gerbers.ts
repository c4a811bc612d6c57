/** Describes the board in tscircuit's Circuit JSON, for its Gerber writer. */
import type { AnyCircuitElement as Element } from "circuit-json";
import { convertCircuitJsonToGerberFiles } from "circuit-json-to-gerber";
import { BOARD, circlePoints, type Point } from "../layout.ts";
import type { Routed } from "./copper.ts";
import { MOUNTING_HOLES } from "./netlist.ts";
import { type Part, type PlacedPad, padsOf, SIDES } from "./part.ts";
import { SILK_WIDTH, silkscreen } from "./silkscreen.ts";

const DRILL_NAMES: Record<string, string> = { "drill-L1-L2.drl": "PTH.drl", "drill_npth.drl": "NPTH.drl" };

const xy = ([x, y]: Point) => ({ x, y });

const board: Element = {
  type: "pcb_board",
  pcb_board_id: "board",
  center: xy([0, 0]),
  width: 2 * BOARD.radius,
  height: 2 * BOARD.radius,
  outline: circlePoints(BOARD.radius, 180).map(xy),
  thickness: BOARD.thickness,
  num_layers: 2,
  material: "fr4",
};

function pad({ at, size: [width, height], drill, part, name }: PlacedPad): Element[] {
  const id = `${part.ref}.${name}`;
  if (drill) {
    const sizes = { hole_diameter: drill, outer_diameter: width };
    return [{ type: "pcb_plated_hole", pcb_plated_hole_id: id, shape: "circle", layers: SIDES, ...xy(at), ...sizes }];
  }
  const shape = { shape: "rect", layer: part.side, ...xy(at), width, height } as const;
  return [
    { type: "pcb_smtpad", pcb_smtpad_id: id, ...shape },
    { type: "pcb_solder_paste", pcb_solder_paste_id: id, ...shape },
  ];
}

const copper = ({ tracks, vias }: Routed): Element[] => [
  ...tracks.map(
    ({ from, to, side, width }, index): Element => ({
      type: "pcb_trace",
      pcb_trace_id: `track${index}`,
      route: [from, to].map((end) => ({ route_type: "wire", layer: side, width, ...xy(end) })),
    }),
  ),
  ...vias.map(
    ({ at, drill, diameter }, index): Element => ({
      type: "pcb_via",
      pcb_via_id: `via${index}`,
      ...xy(at),
      hole_diameter: drill,
      outer_diameter: diameter,
      layers: SIDES,
      tented_on_top: true,
      tented_on_bottom: true,
    }),
  ),
];

const screwHoles = MOUNTING_HOLES.map(
  ({ at, diameter }, index): Element => ({
    type: "pcb_hole",
    pcb_hole_id: `screw${index}`,
    hole_shape: "circle",
    hole_diameter: diameter,
    ...xy(at),
  }),
);

const print = (parts: Part[]) =>
  SIDES.flatMap((layer) =>
    silkscreen(parts, layer).map(
      (points, index): Element => ({
        type: "pcb_silkscreen_path",
        pcb_silkscreen_path_id: `${layer}${index}`,
        pcb_component_id: "",
        layer,
        route: points.map(xy),
        stroke_width: SILK_WIDTH,
      }),
    ),
  );

/** Readers from before Gerber X2 complain of attributes, but not in this form, which newer ones read too. */
const forOldReaders = (text: string) => text.replace(/^%(T[FAOD].*)\*%$/gm, "G04 #@! $1*");

/** The fabricator's files by name. */
export function gerbers(parts: Part[], routed: Routed): Record<string, string> {
  const elements = [board, ...parts.flatMap(padsOf).flatMap(pad), ...copper(routed), ...screwHoles, ...print(parts)];
  const files = Object.entries(convertCircuitJsonToGerberFiles(elements));
  return Object.fromEntries(files.map(([name, text]) => [DRILL_NAMES[name] ?? name, forOldReaders(text)]));
}
