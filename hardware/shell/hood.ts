/** The hood that clamps the cell and sheds what drips on it, and the chamber of real dice that may stand on it. */
import { CrossSection, disc, lathe, lofted, Manifold, prism, rectangle, throughWall, without } from "../geometry.ts";
import { BASE_TOP, CELL_BAY, CHAMBER_SCREWS, HOOD_SCREWS, HOOD_TOP } from "./dimensions.ts";
import { countersinks, INSERT, JOINTS, SCREW_LENGTH, sockets } from "./screws.ts";

export const CHAMBER = { radius: 26, wall: 1.3, top: 58 };

export const BAY = rectangle([0, 0], CELL_BAY.size, 2);

export function hood() {
  const walls = CrossSection.union([
    BAY.offset(1.3, "Round", 2, 24),
    ...HOOD_SCREWS.map(([x, y]) => rectangle([x, y - Math.sign(y) * 2], [INSERT.boss, INSERT.boss + 4], 3.5)),
  ]);
  const roof = CrossSection.hull([walls.offset(0.4), ...CHAMBER_SCREWS.map((at) => disc(at, 8))]);
  return without(
    prism(walls, BASE_TOP, HOOD_TOP).add(prism(roof, CELL_BAY.high, HOOD_TOP)),
    prism(BAY, 0, CELL_BAY.high),
    // The lead leaves low and under the roof's edge, so that no drop follows it in. There is a gap at either end.
    ...[90, 270].map((degrees) => throughWall(rectangle([-20, BASE_TOP], [6, 13], 1), degrees, 18)),
    sockets(JOINTS.hood),
    countersinks(JOINTS.chamber),
  );
}

/** The hood's roof is its floor. The screws' columns trip the dice, as a leather cup's seam does. */
export function chamber() {
  const { radius, wall, top } = CHAMBER;
  const beaker = (inset: number) =>
    lathe([
      [0, HOOD_TOP - inset],
      [radius - inset, HOOD_TOP - inset],
      [radius - inset, top - 4 - inset / 2],
      [radius - 4 - inset / 2, top - inset],
      [0, top - inset],
    ]);
  const columns = CHAMBER_SCREWS.map(([x, y]) =>
    lofted(
      [disc([x, y], 7), HOOD_TOP],
      [disc([x, y], 7), HOOD_TOP + SCREW_LENGTH],
      [disc([x, Math.sign(y) * (radius - wall / 2)], 1), HOOD_TOP + SCREW_LENGTH + 6],
    ),
  );
  return Manifold.union([beaker(0).subtract(beaker(wall)), ...columns]).subtract(sockets(JOINTS.chamber));
}
