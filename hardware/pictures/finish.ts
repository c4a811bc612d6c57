/** What the maker adds to the prints in the pictures: a paint marker on stitches and signs, and a club's sticker. */
import type { Vec3 } from "manifold-3d";
import { distance, type Point, turned } from "../layout.ts";
import { FACE_TOP, FOOT_TOP, outerRadius, SHOULDER } from "../shell/dimensions.ts";
import { SIGN_DEPTH } from "../shell/face.ts";
import { CREST, RELIEF } from "../shell/trim.ts";

const THREAD: Vec3 = [232, 208, 160];
const [GREEN, IVORY, RED]: [Vec3, Vec3, Vec3] = [
  [24, 62, 44],
  [246, 240, 222],
  [176, 28, 24],
];
export const BROWN: Vec3 = [118, 60, 28];

/** As exact as a mesh has it, so that no speck of a chamfer is taken for a sign. */
const SIGN_FLOOR = Math.fround(FACE_TOP - SIGN_DEPTH);

const isRaised = ([x, y, z]: Vec3) => Math.hypot(x, y) > outerRadius(z) + RELIEF / 2;

/** Three ones, the best throw, in a ring. */
function sticker([x, y]: Point): Vec3 {
  if (Math.abs(Math.hypot(x, y) - 17.3) < 0.35) return THREAD;
  for (const degrees of [0, 120, 240]) {
    const [across, up] = turned([x, y], degrees);
    const away = distance([across, up], [0, 8.9]);
    if (away < 1.5) return RED;
    if (away < 6.1 && Math.abs(across) < 4.9 && Math.abs(up - 8.9) < 4.9) return IVORY;
  }
  return GREEN;
}

export const bodyPaint = (own: Vec3) => (at: Vec3) => {
  if (at[2] > FOOT_TOP && at[2] < SHOULDER && isRaised(at)) return THREAD;
  const [out, along] = turned([at[0], at[1]], -CREST.degrees);
  const onCrest: Point = [Math.atan2(along, out) * outerRadius(at[2]), at[2] - CREST.z];
  const isOutside = Math.hypot(out, along) > outerRadius(at[2]) - 0.2;
  return isOutside && Math.hypot(...onCrest) < CREST.diameter / 2 - 0.7 ? sticker(onCrest) : own;
};

export const facePaint = (own: Vec3) => (at: Vec3) =>
  Math.abs(at[2] - SIGN_FLOOR) < 1e-6 || (at[2] > FACE_TOP - 3.4 && isRaised(at)) ? THREAD : own;
