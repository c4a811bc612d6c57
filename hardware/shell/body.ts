/** The cone that the hand holds. A slam presses the board onto its top edge, and the FireBeetle onto its rests. */
import { FIREBEETLE_TOP, USB_SOCKET } from "../circuit/footprints.ts";
import {
  CrossSection,
  disc,
  lathe,
  lofted,
  Manifold,
  rectangle,
  type Solid,
  throughWall,
  without,
} from "../geometry.ts";
import { BOARD, FACE_SCREWS, type Point } from "../layout.ts";
import * as size from "./dimensions.ts";
import { BASE_TOP, BOARD_BOTTOM, LENS_AXIS, onWall, outerRadius, SHOULDER, WALL } from "./dimensions.ts";
import { countersinks, INSERT, JOINTS, sockets } from "./screws.ts";
import { trim } from "./trim.ts";

/** The opening that the board's underside drops into. */
const THROAT = BOARD.radius - 1.2;
/** For the tolerances of sockets and pins. The FireBeetle may slide this far, and keeps its contact. */
const REST_GAP = 0.5;

const OUTSIDE: Point[] = [
  onWall(BASE_TOP),
  ...size.SNAP,
  onWall(SHOULDER),
  [BOARD.radius + 0.1, SHOULDER],
  [BOARD.radius + 0.1, BOARD_BOTTOM],
];
const INSIDE: Point[] = [
  [THROAT, BOARD_BOTTOM],
  [THROAT, SHOULDER - 1],
  onWall(SHOULDER - 4, -WALL),
  onWall(BASE_TOP, -WALL),
];

const degreesOf = ([x, y]: Point) => (Math.atan2(y, x) * 180) / Math.PI;

/** It reaches from the wall in to x = `tip`, over y ± `width` / 2. Its underside rises at 45°, so that it prints. */
function bracket([tip, y]: Point, width: number, top: number, thickness: number): Solid {
  const reach = size.MOUTH - tip;
  const from = (x: number) => rectangle([(x + size.MOUTH + 0.1) / 2, y], [size.MOUTH + 0.1 - x, width]);
  return lofted([from(tip), top], [from(tip), top - thickness], [from(size.MOUTH), top - thickness - reach]);
}

/** Under the FireBeetle's USB socket, and under its two bare corners beside the antenna. */
const rests = () => [
  bracket([30.5, 0], 8, BOARD_BOTTOM - USB_SOCKET.high - REST_GAP, 2.5),
  ...[-11.2, 11.2].map((y) => bracket([23.8, y], 3, BOARD_BOTTOM - FIREBEETLE_TOP - REST_GAP, 1).rotate(0, 0, 180)),
];

const bosses = () => [
  ...FACE_SCREWS.map((at) => bracket([29, 0], 9.6, BOARD_BOTTOM, 3).rotate(0, 0, degreesOf(at))),
  ...size.BASE_SCREWS.map(([x, y]) => {
    const inWall: Point = [1.2 * x, 1.2 * y];
    const outline = CrossSection.hull([disc([x, y], INSERT.boss), disc(inWall, INSERT.boss)]);
    return lofted([outline, BASE_TOP], [outline, BASE_TOP + 7.5]);
  }),
];

/** From a profile of [radius, distance from the outer wall]. */
const alongLens = (profile: Point[]) =>
  lathe(profile).rotate(0, 90, 0).translate(outerRadius(LENS_AXIS.z), 0, LENS_AXIS.z).rotate(0, 0, LENS_AXIS.degrees);

/** A thimble of white TPU, whose thin closed end lies beside the charge lamp. It glows, and lets nothing in. */
export const lens = () =>
  alongLens([
    [0, -9.6],
    [2.5, -9.6],
    [2.5, -2.8],
    [2.8, -2.3],
    [2.5, -1.9],
    [2.5, -0.9],
    [3.1, -0.2],
    [2.3, -0.2],
    [1.7, -0.9],
    [1.7, -9],
    [0, -9],
  ]);

/** As seen from outside. The switch's is open at the top, so that the board drops straight in. */
export const PORTS = [
  { degrees: 0, outline: rectangle([0, size.USB_HEIGHT], [13.6, 8], 2), radius: 34.3 },
  { degrees: 90, outline: rectangle([0, size.KNOB_HEIGHT + 2], [12, 12], 2.4), radius: 34 },
];

/** Cuts bosses and rests off where they have reached into the wall. */
const INTO_WALL: Point[] = [
  [0, BASE_TOP],
  onWall(BASE_TOP, -1),
  onWall(SHOULDER - 1, -1),
  [THROAT + 0.5, SHOULDER],
  [THROAT + 0.5, BOARD_BOTTOM],
  [0, BOARD_BOTTOM],
];

export const body = (): Solid =>
  without(
    Manifold.union([
      lathe([...OUTSIDE, ...INSIDE]),
      Manifold.union([...bosses(), ...rests()]).intersect(lathe(INTO_WALL)),
      trim(),
    ]),
    countersinks(JOINTS.face, 16),
    sockets(JOINTS.base),
    ...PORTS.map(({ outline, degrees, radius }) => throughWall(outline, degrees, radius)),
    alongLens([
      [0, -4],
      [2.55, -4],
      [2.55, -0.9],
      [3.15, -0.2],
      [3.15, 2],
      [0, 2],
    ]),
  );
