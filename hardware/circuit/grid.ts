/**
 * The lattice that tracks run on: two layers of nodes, each with eight ways on. At this pitch, tracks on neighbouring
 * diagonals keep the gap, and one track passes between two header pins.
 */
import { BOARD, distance, LATTICE, type Point } from "../layout.ts";
import { MOUNTING_HOLES, OVER_ANTENNA } from "./netlist.ts";
import { type PlacedPad, SIDES, type Side } from "./part.ts";

export const TRACK = 0.25;
export const GAP = 0.2;
export const VIA = { drill: 0.4, diameter: 0.8 };

const { pitch: PITCH, origin: ORIGIN } = LATTICE;
const HALF = 60;
const ROW = 2 * HALF + 1;

const LAYER = ROW * ROW;
export const NODES = 2 * LAYER;

/** Anticlockwise from the right, so the odd ways are the diagonals. */
const WAYS: Point[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];
export const STEPS = WAYS.map(([x, y]) => x + y * ROW);

export const sideOf = (node: number): Side => (node < LAYER ? "top" : "bottom");
export const opposite = (node: number) => (node + LAYER) % NODES;

export const pointOf = (node: number): Point => [
  ORIGIN[0] + ((node % ROW) - HALF) * PITCH,
  ORIGIN[1] + (Math.floor((node % LAYER) / ROW) - HALF) * PITCH,
];

export function nodeAt([x, y]: Point, side: Side): number {
  const index = (offset: number) => Math.min(ROW - 1, Math.max(0, Math.round(offset / PITCH) + HALF));
  return SIDES.indexOf(side) * LAYER + index(y - ORIGIN[1]) * ROW + index(x - ORIGIN[0]);
}

/** The fewest steps' lengths from one node to another, on either side. */
export function stepsBetween(a: number, b: number): number {
  const across = Math.abs((a % ROW) - (b % ROW));
  const along = Math.abs(Math.floor((a % LAYER) / ROW) - Math.floor((b % LAYER) / ROW));
  return Math.max(across, along) + (Math.SQRT2 - 1) * Math.min(across, along);
}

/** Places that only one net may use are the nodes, and after them the centres of the cells, where diagonals cross. */
export const PLACES = 2 * NODES;
export const cellBetween = (a: number, b: number) => NODES + Math.floor((a + b - ROW) / 2);
/** A via is too wide for another net to use the four nodes beside it. */
export const VIA_REACH = [0, -1, 1, -ROW, ROW];
export const placesOfVia = (node: number) =>
  [node, opposite(node)].flatMap((centre) => VIA_REACH.map((shift) => centre + shift));

function distanceToPad(point: Point, { at, size, drill }: Pick<PlacedPad, "at" | "size" | "drill">): number {
  if (drill) return distance(point, at) - size[0] / 2;
  const beyond = (axis: 0 | 1) => Math.max(0, Math.abs(point[axis] - at[axis]) - size[axis] / 2);
  return Math.hypot(beyond(0), beyond(1));
}

export interface Obstacles {
  /** By `node * 8 + way`: the one net that may go this way, `null` if none may, nothing if any may. */
  reserved: (string | null | undefined)[];
  noVia: Uint8Array;
}

export function obstacles(pads: PlacedPad[]): Obstacles {
  const reserved: Obstacles["reserved"] = new Array(8 * NODES).fill(undefined);
  const noVia = new Uint8Array(NODES);
  for (let node = 0; node < NODES; node++) {
    const [x, y] = pointOf(node);
    const room = Math.min(
      BOARD.radius - 0.6 - Math.hypot(x, y),
      ...MOUNTING_HOLES.map(({ at, keepClear }) => distance([x, y], at) - keepClear / 2),
      sideOf(node) === "bottom" ? distanceToPad([x, y], OVER_ANTENNA) - OVER_ANTENNA.reach : Infinity,
    );
    if (room < VIA.diameter / 2) noVia[node] = noVia[opposite(node)] = 1;
    if (room < TRACK) reserved.fill(null, 8 * node, 8 * node + 8);
    for (const pad of pads) {
      const isNear = Math.abs(pad.at[0] - x) < 3 && Math.abs(pad.at[1] - y) < 3;
      if (!isNear) continue;
      if (distanceToPad([x, y], pad) < VIA.diameter / 2 + GAP && (pad.drill || pad.part.side === sideOf(node))) {
        noVia[node] = noVia[opposite(node)] = 1;
      }
      if (!pad.drill && pad.part.side !== sideOf(node)) continue;
      for (const [way, [dx, dy]] of WAYS.entries()) {
        const along = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
          (share): Point => [x + dx * PITCH * share, y + dy * PITCH * share],
        );
        if (along.every((point) => distanceToPad(point, pad) >= TRACK / 2 + GAP + 0.015)) continue;
        const before = reserved[8 * node + way];
        reserved[8 * node + way] = before === undefined || before === pad.net ? (pad.net ?? null) : null;
      }
    }
  }
  return { reserved, noVia };
}
