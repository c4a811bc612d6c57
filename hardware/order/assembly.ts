/** The two files that JLCPCB's assembly service takes beside the Gerber files, and what it leaves to do by hand. */
import { type Article, SOCKET_ARTICLES } from "../circuit/catalogue.ts";
import { FIREBEETLE_ROWS, SOCKETS } from "../circuit/footprints.ts";
import { onBoard, type Part, padsOf, type Side, theOne } from "../circuit/part.ts";
import type { Point } from "../layout.ts";
import type { Table } from "./table.ts";

/** Something that the service solders to the board. */
export interface Fitted {
  ref: string;
  article: Article & { lcsc?: string };
  value: string;
  shape: string;
  side: Side;
  at: Point;
  degrees: number;
  joints: number;
}

/** Our footprints lie as KiCad's do. The service draws these packages another way round, and counts its angles from there. */
const SERVICE_TURN: Record<string, number> = { "SOIC-16": 270, "SOT-23": 180 };

/** The service draws a socket lying along x. */
const sockets = (controller: Part) =>
  (["long", "short"] as const).map((row, index): Fitted => {
    const joints = FIREBEETLE_ROWS[row].length;
    return {
      ref: `J${index + 1}`,
      article: SOCKET_ARTICLES[row],
      value: `1x${joints}`,
      shape: "socket-2.54mm",
      side: controller.side,
      at: onBoard(controller, SOCKETS[row].at),
      degrees: (controller.rotation + 90) % 180,
      joints,
    };
  });

/** Everything but the motor; of the FireBeetle, its sockets. */
export const fitted = (parts: Part[]): Fitted[] =>
  parts.flatMap((part) => {
    const { ref, component, side, at, rotation } = part;
    const { kind, value, footprint } = component;
    if (kind === "motor") return [];
    if (kind === "controller") return sockets(part);
    if (side === "bottom" && !footprint.pads.some(({ drill }) => drill))
      throw new Error(`${ref} is on the bottom, and only the top has a stencil.`);
    const degrees = (side === "top" ? rotation + (SERVICE_TURN[footprint.name] ?? 0) : 360 - rotation) % 360;
    return [
      { ref, article: component, value, shape: footprint.name, side, at, degrees, joints: footprint.pads.length },
    ];
  });

export function billOfMaterials(parts: Part[]): Table {
  const all = fitted(parts);
  return [
    ["Comment", "Designator", "Footprint", "LCSC Part #", "Quantity", "Manufacturer", "MPN", "Description"],
    ...[...new Map(all.map((one) => [one.article, one])).values()].map(({ article, value, shape }) => {
      const refs = all
        .flatMap((one) => (one.article === article ? [one.ref] : []))
        .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
      const { lcsc = "", maker, partNumber, description } = article;
      return [value, refs.join(","), shape, lcsc, `${refs.length}`, maker, partNumber, description];
    }),
  ];
}

/** Millimetres from the board's centre, which is the Gerber files' origin, and degrees anticlockwise. */
export const placement = (parts: Part[]): Table => [
  ["Designator", "Val", "Package", "Mid X", "Mid Y", "Rotation", "Layer"],
  ...fitted(parts).map(({ ref, value, shape, at, degrees, side }) => [
    ref,
    value,
    shape,
    ...at.map((mm) => mm.toFixed(3)),
    `${degrees}`,
    side,
  ]),
];

export const handJoints = (parts: Part[]): [what: string, joints: number][] => [
  ["Two pin strips on the FireBeetle", padsOf(theOne(parts, "controller")).length],
  ["The motor's wires", padsOf(theOne(parts, "motor")).length],
];
