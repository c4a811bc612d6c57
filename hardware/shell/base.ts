/** The floor that carries the cell, and the soft foot that is pulled over it. */
import { CrossSection, disc, lathe, prism, rectangle, without } from "../geometry.ts";
import { type Point, plus, polar } from "../layout.ts";
import { BASE_TOP, CELL_BAY, FOOT_TOP, MOUTH, onWall, SNAP, SOLE } from "./dimensions.ts";
import { BAY } from "./hood.ts";
import { countersinks, JOINTS } from "./screws.ts";

export const DRAINS: Point[] = [
  [14, 28],
  [-14, -28],
  [34, 0],
  [-34, 0],
];

/** The plinth keeps the cell out of a puddle, and the hood in its place. */
export const base = () =>
  without(
    prism(disc([0, 0], 2 * MOUTH), SOLE, BASE_TOP).add(prism(BAY.offset(-0.2), SOLE, CELL_BAY.low)),
    prism(CrossSection.union(DRAINS.map((at) => disc(at, 5))), 0, CELL_BAY.high),
    countersinks(JOINTS.base),
    countersinks(JOINTS.hood),
  );

const SOLE_RADIUS = 38;
const ROLL = { width: 3.2, from: -60, to: 80 };

/** It is the cup's rolled edge. */
export function foot() {
  // An arc that leaves the bed steeply enough to print, stretched from the sole to the foot's top.
  const arc = Array.from({ length: 15 }, (_, step) => polar(1, ROLL.from + ((ROLL.to - ROLL.from) * step) / 14));
  const [low, high] = [polar(1, ROLL.from)[1], polar(1, ROLL.to)[1]];
  const roll = arc.map(([out, up]): Point => [MOUTH + ROLL.width * out, (FOOT_TOP * (up - low)) / (high - low)]);
  const wall: Point[] = [onWall(FOOT_TOP), ...SNAP.toReversed(), onWall(BASE_TOP), [MOUTH, SOLE]];
  const ring = lathe([[SOLE_RADIUS, SOLE], [SOLE_RADIUS, 0], ...roll, ...wall.map((at) => plus(at, [0.1, 0]))]);
  // Channels let the drains run out, and keep the cup from sucking on a wet table.
  const channel = prism(rectangle([0, 0], [100, 3]), -1, 0.9);
  return without(ring, ...[0, 60, 120].map((degrees) => channel.rotate(0, 0, degrees)));
}
