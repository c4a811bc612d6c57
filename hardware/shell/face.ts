/**
 * What a player sees from above. Nothing stands out of it, so nothing hides a die, and each button lies in a well of its
 * own. Its skirt ends in a piping, off which a spill drips clear of the openings below.
 */
import { CrossSection, disc, lathe, lofted, Manifold, type Outline, prism, rectangle, without } from "../geometry.ts";
import { BUTTONS, DIE_CENTRES, FACE_SCREWS, LAMPS, plus, polar } from "../layout.ts";
import { FACE_TOP, onWall, outerRadius, SKIN_TOP, SKIRT } from "./dimensions.ts";
import { arched, lettering, PADLOCK } from "./marks.ts";
import { INSERT, JOINTS, sockets } from "./screws.ts";
import { hem } from "./trim.ts";

const PLATE = FACE_TOP - SKIN_TOP;
export const SIGN_DEPTH = 0.4;
const PIPING = 1.5;

const window = (outline: Outline, chamfer: number) =>
  prism(outline, SKIN_TOP - 0.01, FACE_TOP).add(
    lofted([outline, FACE_TOP - chamfer], [outline.offset(chamfer + 0.01, "Round", 2, 32), FACE_TOP + 0.01]),
  );

function cap() {
  const centre = onWall(SKIRT.low + PIPING);
  // It is printed upside down, so its upper side is no flatter than 45°.
  const piping = [-90, -60, -30, 0, 22, 45].map((degrees) => plus(centre, polar(PIPING, degrees)));
  return lathe([
    [0, SKIN_TOP],
    [SKIRT.outer + 0.1, SKIN_TOP],
    [SKIRT.outer + 0.1, SKIRT.low],
    ...piping,
    onWall(centre[1] + 2.2),
    onWall(FACE_TOP - 1.5),
    onWall(FACE_TOP - 0.8, -0.3),
    [outerRadius(FACE_TOP) - 1, FACE_TOP],
    [0, FACE_TOP],
  ]);
}

export function face(buttons = BUTTONS) {
  const signs = CrossSection.union([
    arched(lettering("STAND", 4.8, 0.8), 34.5),
    ...[-9.75, 9.75].map((x) => PADLOCK.translate(x, -23.7)),
  ]);
  const bosses = FACE_SCREWS.map((at) => prism(disc(at, INSERT.boss), JOINTS.face.insert, FACE_TOP - 1));
  return without(
    Manifold.union([cap(), hem(FACE_TOP - 2.9), ...bosses]),
    ...DIE_CENTRES.map((centre) => window(rectangle(centre, [18, 18], 3.2), PLATE)),
    ...buttons.map((at) => window(disc(at, 10), 1.2)),
    ...LAMPS.map((at) => window(rectangle(at, [6.4, 2.8], 1.3), PLATE)),
    prism(signs, FACE_TOP - SIGN_DEPTH, FACE_TOP + 1),
    sockets(JOINTS.face),
  );
}
