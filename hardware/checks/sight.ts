/** What the people round the table can see of the dice, by lines cast through the face as it is printed. */
import type { Solid } from "../geometry.ts";
import { LAMPS, PIP_DIAMETER, PIPS, plus, polar } from "../layout.ts";
import { SKIN_TOP } from "../shell/dimensions.ts";

export const SEATS = 36;

/** What must be seen from how many degrees above the face, and from how many seats. */
export const VIEWS = [
  { what: "All 21 pips, whole", spots: PIPS, diameter: PIP_DIAMETER, elevation: 30, seats: SEATS },
  { what: "All 21 pips, whole", spots: PIPS, diameter: PIP_DIAMETER, elevation: 25, seats: (3 * SEATS) / 4 },
  { what: "The middle of all four lamps", spots: LAMPS, diameter: 0, elevation: 30, seats: SEATS },
];

/** Each line starts at the edge of a spot that is nearest to the eye, which is the first to be hidden. */
export function seatsThatSee(face: Solid, { spots, diameter, elevation }: (typeof VIEWS)[number]): number {
  const above = face.trimByPlane([0, 0, 1], SKIN_TOP);
  const [away, up] = polar(100, elevation);
  return Array.from({ length: SEATS }, (_, seat) => (360 * seat) / SEATS).filter((degrees) =>
    spots.every((spot) => {
      const edge = plus(spot, polar(diameter / 2, degrees));
      return !above.rayCast([...edge, SKIN_TOP + 0.01], [...plus(edge, polar(away, degrees)), SKIN_TOP + up]).length;
    }),
  ).length;
}

export const checkSight = (face: Solid): string[] =>
  VIEWS.flatMap((view) => {
    const { what, elevation, seats } = view;
    const seeing = seatsThatSee(face, view);
    return seeing < seats ? [`${what}: at ${elevation}° from ${seeing} of ${SEATS} seats, not ${seats}.`] : [];
  });
