/** Where beer can go that is spilt on the cup while it stands. */
import { disc, type Outline, prism } from "../geometry.ts";
import { FACE_SCREWS } from "../layout.ts";
import { DRAINS } from "../shell/base.ts";
import { BASE_TOP, CELL_BAY, GRID_TOP, HOOD_TOP, outerRadius, SKIN_TOP, SKIRT } from "../shell/dimensions.ts";
import { BAY } from "../shell/hood.ts";
import type { Prints } from "../shell/prints.ts";
import { INSERT } from "../shell/screws.ts";

const isCovered = (area: Outline, ...covers: Outline[]) =>
  covers.reduce((bare, cover) => bare.subtract(cover), area).area() < 0.01;

export function checkSpills({ face, skin, hood, base, foot, body, lens }: Prints): string[] {
  const lid = (GRID_TOP + SKIN_TOP) / 2;
  const bosses = FACE_SCREWS.map((at) => disc(at, INSERT.boss + 0.05));
  const floor = base.add(foot).add(body).add(hood);
  const rules: [boolean, string][] = [
    [
      isCovered(disc([0, 0], 2 * SKIRT.inner), skin.slice(lid), ...bosses),
      "The skin leaves the board open from above.",
    ],
    [isCovered(BAY.offset(1), hood.slice((CELL_BAY.high + HOOD_TOP) / 2)), "The hood leaves the cell open from above."],
    [
      DRAINS.every((at) =>
        prism(disc(at, 4), 0, BASE_TOP + 2)
          .intersect(floor)
          .isEmpty(),
      ),
      "A drain in the base is blocked.",
    ],
    [
      // The lens is the lowest of the openings, and the wall is widest there.
      isCovered(disc([0, 0], 2 * outerRadius(lens.boundingBox().min[2])), face.project().hull()),
      "The face drips into an opening in the body.",
    ],
  ];
  return rules.flatMap(([holds, fault]) => (holds ? [] : [fault]));
}
