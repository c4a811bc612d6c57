/** What stands out of the cup's wall: the stitches of a leather cup, the ring for a crest, and the switch's signs. */
import { CrossSection, Manifold, type Outline, prism, rectangle, stroke } from "../geometry.ts";
import { circlePoints, polar } from "../layout.ts";
import { FOOT_TOP, KNOB_HEIGHT, outerRadius } from "./dimensions.ts";
import { OFF, ON } from "./marks.ts";

/** About one line of the nozzle, which needs no support. */
export const RELIEF = 0.45;
const THREAD = 0.9;

/** Opposite the USB port. The pitch is that of its stitches, which are `reach` to either side. */
export const SEAM = { degrees: 180, pitch: 6.2, reach: 3 };
export const STITCH_HEIGHTS = Array.from({ length: 12 }, (_, step) => FOOT_TOP + 4.5 + SEAM.pitch * step);
/** Below the hold buttons. */
export const CREST = { degrees: 270, z: 49, diameter: 40 };
export const SWITCH_SIGNS = { width: 26, low: KNOB_HEIGHT - 4.6 };

/** The angle that a length round the wall takes at a height. */
export const degreesRound = (sideways: number, z: number) => (sideways * 180) / Math.PI / outerRadius(z);

/** An outline of [sideways, z] points, as seen from outside, bent round the wall. */
const embossed = (outline: Outline, degrees: number) =>
  prism(outline, -0.5, RELIEF)
    .refineToLength(5)
    .warp((vertex) => {
      const [sideways, z, out] = vertex;
      [vertex[0], vertex[1]] = polar(outerRadius(z) + out, degrees + degreesRound(sideways, z));
      vertex[2] = z;
    });

/** A running stitch all the way round. */
export function hem(z: number) {
  const stitch = embossed(rectangle([0, z], [2.8, THREAD]), 0);
  return Manifold.compose(Array.from({ length: 60 }, (_, step) => stitch.rotate(0, 0, 6 * step + 3)));
}

const crosses = () =>
  CrossSection.union(
    STITCH_HEIGHTS.slice(1).flatMap((z) =>
      [-SEAM.reach, SEAM.reach].map((x) => stroke([x, z - SEAM.pitch + 0.7], [-x, z - 0.7], THREAD)),
    ),
  );

const ring = () =>
  CrossSection.union(
    circlePoints(CREST.diameter / 2 + 1.5, 60).flatMap((at, index, all) =>
      index % 2 ? [stroke(at, all[index - 1] ?? at, THREAD)] : [],
    ),
  ).translate(0, CREST.z);

export const trim = () =>
  Manifold.union([
    hem(FOOT_TOP + 2.5),
    embossed(crosses(), SEAM.degrees),
    embossed(ring(), CREST.degrees),
    embossed(
      ON.translate(9.5, 0)
        .add(OFF.translate(-10.5, 0))
        .translate(0, KNOB_HEIGHT - 2.2),
      90,
    ),
  ]);
