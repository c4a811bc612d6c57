/** Between the board and the face: the grid that parts the LEDs' light, and the soft skin that keeps beer out. */
import { BUTTON_HEIGHT } from "../circuit/footprints.ts";
import { PARTS } from "../circuit/netlist.ts";
import { type Part, padsOf, sizeOnBoard } from "../circuit/part.ts";
import { CrossSection, disc, lathe, Manifold, prism, rectangle, stroke, without } from "../geometry.ts";
import { BOARD, BUTTONS, FACE_SCREWS, LAMPS, PIP_DIAMETER, PIPS } from "../layout.ts";
import { BOARD_TOP, GRID_TOP, SKIN_TOP, SKIRT } from "./dimensions.ts";
import { INSERT } from "./screws.ts";

const POCKET_DEPTH = 2.2;
/** For the tolerances of switch and print, so that no button is pressed by itself. */
const PLAY = 0.15;

/** What a part takes up on the board's top: itself, or the ends of its legs. */
function room(part: Part) {
  const pads = padsOf(part).map(({ at, size }) => rectangle(at, size));
  if (part.side === "bottom") return pads;
  return [
    CrossSection.hull([
      ...pads,
      ...part.component.footprint.blocks.map(({ size }) => rectangle(part.at, sizeOnBoard(part, size))),
    ]),
  ];
}

export function grid() {
  const hidden = PARTS.filter(({ component, at }) => component.kind !== "led" && !BUTTONS.includes(at));
  // Growing and shrinking again takes out the walls that would be too thin to print.
  const pockets = CrossSection.union(hidden.flatMap(room)).offset(0.75, "Miter").offset(-0.4, "Miter");
  const holes = [
    ...PIPS.map((at) => disc(at, PIP_DIAMETER)),
    ...LAMPS.map((at) => rectangle(at, [5.4, 2.2])),
    ...BUTTONS.map((at) => disc(at, 9.8)),
    ...FACE_SCREWS.map(([x, y]) => stroke([x, y], [2 * x, 2 * y], INSERT.boss + 0.3)),
  ];
  return without(
    prism(CrossSection.difference([disc([0, 0], 2 * BOARD.radius), ...holes]), BOARD_TOP, GRID_TOP),
    prism(pockets, BOARD_TOP - 1, BOARD_TOP + POCKET_DEPTH),
  );
}

/** One piece over the whole board, like a jar's lid. It is the buttons too, and its only holes grip the face's bosses. */
export function skin() {
  const lid = lathe([
    [0, GRID_TOP],
    [SKIRT.inner, GRID_TOP],
    [SKIRT.inner, SKIRT.low],
    [SKIRT.outer, SKIRT.low],
    [SKIRT.outer, SKIN_TOP],
    [0, SKIN_TOP],
  ]);
  const studs = BUTTONS.map((at) => prism(disc(at, 3), BOARD_TOP + BUTTON_HEIGHT + PLAY, SKIN_TOP));
  const holes = CrossSection.union(FACE_SCREWS.map((at) => disc(at, INSERT.boss)));
  return without(Manifold.union([lid, ...studs]), prism(holes, BOARD_TOP, SKIN_TOP + 1));
}
