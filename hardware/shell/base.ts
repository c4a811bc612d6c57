/** The floor that carries the cell, and the soft foot that is pulled over it. */
import { CrossSection, disc, lathe, Manifold, prism, rectangle, without } from "../geometry.ts";
import type { Point } from "../layout.ts";
import { BASE_SCREWS, BASE_TOP, CELL_BAY, countersink, MOUTH, outerRadius, SNAP, SOLE } from "./dimensions.ts";

const [BAY_LENGTH, BAY_WIDTH] = CELL_BAY.size;
const SIGNS = [-1, 1];

export const DRAINS = SIGNS.flatMap((x) => SIGNS.map((y): Point => [14 * x, 26 * y]));

export function base() {
  const bay = rectangle([0, 0], CELL_BAY.size);
  const plinth = bay.offset(1.6);
  // Corners only: a closed fence would hold a puddle round the cell.
  const corners = CrossSection.difference([
    plinth,
    bay,
    rectangle([0, 0], [BAY_LENGTH - 20, 99]),
    rectangle([0, 0], [99, BAY_WIDTH - 8]),
  ]);
  const strapSlots = SIGNS.map((y) => rectangle([0, y * (BAY_WIDTH / 2 + 1.5)], [14, 3], 1));
  return without(
    Manifold.union([
      prism(disc([0, 0], 2 * MOUTH), SOLE, BASE_TOP),
      prism(plinth, SOLE, CELL_BAY.low),
      prism(corners, SOLE, CELL_BAY.low + 7),
    ]),
    prism(CrossSection.union([...strapSlots, ...DRAINS.map((at) => disc(at, 5))]), 0, CELL_BAY.high),
    ...BASE_SCREWS.map((at) => countersink(at, SOLE, 1)),
  );
}

export function foot() {
  const lining = (z: number, inward = 0): Point => [outerRadius(z) + 0.1 - inward, z];
  const ring = lathe([
    [33, 0],
    [MOUTH + 0.6, 0],
    [MOUTH + 1.5, 1],
    [MOUTH + 1.9, 2.4],
    [MOUTH + 1.8, 7],
    [MOUTH + 1, 13],
    [MOUTH + 0.4, 14],
    lining(14),
    lining(SNAP.z + 1.2),
    lining(SNAP.z, SNAP.depth),
    lining(SNAP.z - 1.2),
    lining(BASE_TOP),
    lining(SOLE),
    [33, SOLE],
  ]);
  // Channels let the drains run out, and keep the cup from sucking on a wet table.
  const channel = prism(rectangle([0, 0], [100, 4]), -1, 1.4);
  return without(ring, ...[0, 60, 120].map((degrees) => channel.rotate(0, 0, degrees)));
}
