/** What the people round the table can see of the dice, by lines cast through the face as it is printed. */
import { CrossSection, disc, overlap, type Solid } from "../geometry.ts";
import { circlePoints, LAMPS, PIP_DIAMETER, PIPS, polar } from "../layout.ts";
import { SKIN_TOP } from "../shell/dimensions.ts";

export const SEATS = 36;

/** What must be seen from how many degrees above the face, and from how many seats. */
export const VIEWS = [
  { what: "All 21 pips, whole", spots: PIPS, diameter: PIP_DIAMETER, elevation: 30, seats: SEATS },
  { what: "All 21 pips, whole", spots: PIPS, diameter: PIP_DIAMETER, elevation: 25, seats: (3 * SEATS) / 4 },
  { what: "The middle of all 21 pips", spots: PIPS, diameter: 0.2, elevation: 18, seats: SEATS },
  { what: "The middle of all four lamps", spots: LAMPS, diameter: 0.2, elevation: 30, seats: SEATS },
];

/** The face is sheared until the lines of sight stand upright. Its outline from above is then all that it hides. */
export function seatsThatSee(face: Solid, { spots, diameter, elevation }: (typeof VIEWS)[number]): number {
  const above = face.trimByPlane([0, 0, 1], SKIN_TOP).translate(0, 0, -SKIN_TOP);
  const wanted = CrossSection.union(spots.map((at) => disc(at, diameter)));
  const [away, up] = polar(1, elevation);
  return circlePoints(away / up, SEATS).filter(([x, y]) => {
    const hidden = above.transform([1, 0, 0, 0, 0, 1, 0, 0, -x, -y, 1, 0, 0, 0, 0, 1]).project();
    return !overlap(hidden, wanted);
  }).length;
}

export const checkSight = (face: Solid): string[] =>
  VIEWS.flatMap((view) => {
    const { what, elevation, seats } = view;
    const seeing = seatsThatSee(face, view);
    return seeing < seats ? [`${what}: at ${elevation}° from ${seeing} of ${SEATS} seats, not ${seats}.`] : [];
  });
