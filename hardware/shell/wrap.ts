/** The optional leather round the body, unrolled. Millimetres, seen from its good side, with the seam at both ends. */
import { CrossSection, disc, type Outline, rectangle } from "../geometry.ts";
import type { Point } from "../layout.ts";
import { PORTS } from "./body.ts";
import { FOOT_TOP, LENS_AXIS, outerRadius, SKIRT } from "./dimensions.ts";
import { CREST, degreesRound, SEAM, STITCH_HEIGHTS, SWITCH_SIGNS } from "./trim.ts";

export const LEATHER = 1.2;
/** Round each opening, for the knife and the glue. */
const MARGIN = 1.2;

/** Bent leather keeps its length in the middle of its thickness. */
const radius = (z: number) => outerRadius(z) + LEATHER / 2;
const SINE = Math.sin(Math.atan(radius(0) - radius(1)));

/** A cone unrolls to a piece of a ring round its tip. The origin is the middle of the lower edge. */
export function unrolled(degrees: number, z: number): Point {
  const angle = (((degrees - SEAM.degrees + 180) * Math.PI) / 180) * SINE;
  return [(radius(z) / SINE) * Math.sin(angle), (radius(FOOT_TOP) - radius(z) * Math.cos(angle)) / SINE];
}

/** From an outline of [sideways, z] points on the wall. */
const laidFlat = (outline: Outline, degrees: number) =>
  outline.warp((point) => {
    const [sideways, z] = point;
    [point[0], point[1]] = unrolled((degrees > SEAM.degrees ? degrees - 360 : degrees) + degreesRound(sideways, z), z);
  });

const edge = (z: number) => Array.from({ length: 73 }, (_, step) => unrolled(SEAM.degrees - 5 * step, z));

export function wrap() {
  const openings = [
    ...PORTS.map(({ outline, degrees }) => laidFlat(outline, degrees)),
    laidFlat(disc([0, LENS_AXIS.z], 6.3), LENS_AXIS.degrees),
    laidFlat(rectangle([0, SKIRT.low], [SWITCH_SIGNS.width, 2 * (SKIRT.low - SWITCH_SIGNS.low)], 2), 90),
  ];
  const band = new CrossSection([...edge(FOOT_TOP), ...edge(SKIRT.low).toReversed()], "EvenOdd");
  return {
    // Growing and shrinking again joins the openings that leave only a thread of leather between them.
    outline: band.subtract(
      CrossSection.union(openings)
        .offset(MARGIN + 2)
        .offset(-2),
    ),
    crest: laidFlat(disc([0, CREST.z], CREST.diameter), CREST.degrees),
    holes: STITCH_HEIGHTS.flatMap((z) => [
      unrolled(SEAM.degrees - degreesRound(SEAM.reach, z), z),
      unrolled(SEAM.degrees - 360 + degreesRound(SEAM.reach, z), z),
    ]),
  };
}
