/** The routed board, and its copper as outlines. */
import { CrossSection, disc, type Outline, rectangle, stroke } from "../geometry.ts";
import { BOARD, type Point } from "../layout.ts";
import { MOUNTING_HOLES, OVER_ANTENNA } from "./netlist.ts";
import { type Part, type PlacedPad, padsOf, type Side } from "./part.ts";

export interface Track {
  net: string;
  side: Side;
  from: Point;
  to: Point;
  width: number;
}

interface Via {
  net: string;
  at: Point;
  drill: number;
  diameter: number;
}

export interface Routed {
  tracks: Track[];
  vias: Via[];
  /** The nets for which the router found no way of their own. */
  unrouted: string[];
}

const EDGE_MARGIN = 0.5;

/** Where no copper may be: at the board's edge, under screws, and near the antenna. */
export const forbidden = (side: Side): Outline =>
  CrossSection.union([
    rectangle([0, 0], [200, 200]).subtract(disc([0, 0], 2 * (BOARD.radius - EDGE_MARGIN))),
    ...MOUNTING_HOLES.map(({ at, keepClear }) => disc(at, keepClear)),
    ...(side === "bottom" ? [rectangle(OVER_ANTENNA.at, OVER_ANTENNA.size).offset(OVER_ANTENNA.reach)] : []),
  ]);

const padsOfSide = (parts: Part[], side: Side) =>
  parts.flatMap(padsOf).filter((pad) => pad.drill || pad.part.side === side);

const outlineOf = (pads: PlacedPad[]): Outline =>
  CrossSection.union(pads.map(({ at, size, drill }) => (drill ? disc(at, size[0]) : rectangle(at, size))));

export const copperOf = (
  parts: Part[],
  routed: Routed,
  side: Side,
  wanted = (_net: PlacedPad["net"]) => true,
): Outline =>
  CrossSection.union([
    outlineOf(padsOfSide(parts, side).filter(({ net }) => wanted(net))),
    ...routed.vias.filter(({ net }) => wanted(net)).map(({ at, diameter }) => disc(at, diameter)),
    ...routed.tracks
      .filter((track) => track.side === side && wanted(track.net))
      .map(({ from, to, width }) => stroke(from, to, width)),
  ]);
