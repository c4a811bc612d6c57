/** The tube that the hand holds. The board rests on top of its bosses, so that a slam presses it home. */
import { CrossSection, disc, lathe, Manifold, prism, rectangle, type Solid, without } from "../geometry.ts";
import { FACE_SCREWS, type Point, polar } from "../layout.ts";
import * as size from "./dimensions.ts";
import { BASE_TOP, BOARD_BOTTOM, outerRadius, RIM, SNAP, THROAT, WALL } from "./dimensions.ts";

const heights = (from: number, to: number, steps: number) =>
  Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
const onWall = (z: number, out = 0): Point => [outerRadius(z) + out, z];

function outside(): Point[] {
  const bead = 1.9;
  const rim = heights(-50, 180, 14).map((degrees): Point => {
    const [out, up] = polar(bead, degrees);
    return [THROAT + bead + out, RIM - bead + up];
  });
  return [
    onWall(BASE_TOP),
    onWall(SNAP.z - 1.2),
    onWall(SNAP.z, -SNAP.depth),
    ...heights(SNAP.z + 1.2, 67, 24).map((z) => onWall(z)),
    ...[78, 81].flatMap((z) => [onWall(z - 0.7), onWall(z, -0.5), onWall(z + 0.7)]),
    onWall(RIM - 3.6),
    ...rim,
  ];
}

/** A column joined to the wall. With a taper, its underside runs into the wall steeply enough to print. */
function boss(at: Point, diameter: number, low: number, high: number, taper = 0): Solid {
  const scale = (outerRadius(low) - 1) / Math.hypot(...at);
  const inWall: Point = [at[0] * scale, at[1] * scale];
  return Manifold.hull([
    prism(CrossSection.hull([disc(at, diameter), disc(inWall, diameter)]), low, high),
    prism(disc(inWall, 1), low - taper, low),
  ]);
}

/** Shallow flutes, for a wet hand. */
function grip(): Solid[] {
  const ball = (z: number) => Manifold.sphere(5, 32).translate(outerRadius(z) + 4.2, 0, z);
  const flute = Manifold.union([24, 42].map((z) => Manifold.hull([ball(z), ball(z + 18)])));
  return heights(0, 345, 23).map((degrees) => flute.rotate(0, 0, degrees + 7.5));
}

/** A hole through the wall, facing `degrees`. */
const window = (degrees: number, z: number, opening: Point, corner: number) =>
  prism(rectangle([0, z], opening, corner), THROAT - 3, THROAT + 8).rotate(90, 0, 90 + degrees);

export function body(): Solid {
  const outer = outside();
  const inner = heights(67, BASE_TOP, 24).map((z) => onWall(z, -WALL));
  const envelope = lathe([[0, BASE_TOP], ...outer, [0, RIM - 1.9]]);
  const bosses = Manifold.union([
    ...FACE_SCREWS.map((at) => boss(at, 7.2, BOARD_BOTTOM - 9, BOARD_BOTTOM, 14)),
    // Without screws: they only keep the board from bending under the outer hold buttons.
    ...[212, 328].map((degrees) => boss(polar(36.5, degrees), 4, BOARD_BOTTOM - 2, BOARD_BOTTOM, 8)),
    ...size.BASE_SCREWS.map((at) => boss(at, 7.2, BASE_TOP, BASE_TOP + 13)),
  ]);
  return without(
    lathe([...outer, ...inner]).add(bosses.intersect(envelope)),
    ...FACE_SCREWS.map((at) => prism(disc(at, size.M3_PILOT), BOARD_BOTTOM - 8, BOARD_BOTTOM + 1)),
    ...size.BASE_SCREWS.map((at) => prism(disc(at, size.M3_PILOT), BASE_TOP - 1, BASE_TOP + 11)),
    ...grip(),
    window(0, size.USB_HEIGHT, [14.4, 8.6], 2),
    // Scuppers: what is spilt on the face runs out here.
    ...[30, 150, 235, 305].map((degrees) => window(degrees, size.FACE_TOP + 0.6, [8, 2], 0.6)),
  );
}
