/** What carries the weight in a slam, and what holds the shell together. */
import { type Part, theOne } from "../circuit/part.ts";
import { CrossSection, collide, disc, Manifold, prism, type Solid } from "../geometry.ts";
import { cell, electronics } from "../shell/contents.ts";
import type { Prints } from "../shell/prints.ts";
import { INSERT, JOINTS } from "../shell/screws.ts";

/** A pin may come this far out of its socket and keep its contact. */
const PIN_SLIDE = 0.8;
const SCREWDRIVER = 5;
/** A thinner wall of plastic bulges or splits when the hot insert goes in. */
const INSERT_WALL = 1.5;

/** Whether it comes to lie on the support within `drop`, with its middle between the places where it does. */
function liesOn(solid: Solid, support: Solid, drop: number): boolean {
  const { min, max } = solid.boundingBox();
  const contact = CrossSection.hull([solid.translate(0, 0, -drop).intersect(support).project()]);
  return disc([(min[0] + max[0]) / 2, (min[1] + max[1]) / 2], 6)
    .subtract(contact)
    .isEmpty();
}

/** From the hand down to the table, each piece lies on the next, so that no screw is pulled. */
export function checkSlam(parts: Part[], { face, skin, grid, body, chamber, hood, base, foot }: Prints): string[] {
  const controller = theOne(parts, "controller");
  const pieces = electronics([controller]);
  const named = (name: string) => Manifold.union(pieces.flatMap((piece) => (piece.name === name ? [piece.solid] : [])));
  const board = named("the board");
  const stack: [string, Solid, Solid, number?][] = [
    ["face", face, skin],
    ["skin", skin, grid],
    ["grid", grid, board],
    ["board", board, body],
    ["FireBeetle", named(controller.ref), body, PIN_SLIDE],
    ["body", body, base],
    ["chamber", chamber, hood],
    ["hood", hood, base],
    ["cell", cell().solid, base],
    ["base", base, foot],
  ];
  return stack.flatMap(([name, solid, support, drop = 0.05]) =>
    liesOn(solid, support, drop) ? [] : [`Nothing carries the ${name} in a slam.`],
  );
}

export function checkScrews({ face, body, hood }: Prints): string[] {
  const holders = { face, base: body, hood };
  const loose = (["face", "base", "hood"] as const).filter((name) => {
    const { places, insert } = JOINTS[name];
    const walls = places.map((at) =>
      disc(at, INSERT.diameter + 2 * INSERT_WALL).subtract(disc(at, INSERT.diameter + 0.2)),
    );
    return (
      prism(CrossSection.union(walls), insert, insert + INSERT.length)
        .subtract(holders[name])
        .volume() > 0.1
    );
  });
  const shafts = prism(CrossSection.union(JOINTS.face.places.map((at) => disc(at, SCREWDRIVER))), 0, JOINTS.face.head);
  return [
    ...loose.map((name) => `An insert for the ${name} has too little plastic round it.`),
    ...(collide(shafts, body) ? ["A screwdriver cannot reach the face's screws."] : []),
  ];
}
