/** The plate that lies on the board: a well over each LED, a collar round each button, and the pieces that close them. */
import { OUTPUTS } from "../../firmware/board/pins.ts";
import { SWITCH_HEIGHT } from "../circuit/footprints.ts";
import { PARTS, SPACER_SCREWS } from "../circuit/netlist.ts";
import { padsOf } from "../circuit/part.ts";
import { CrossSection, disc, lathe, Manifold, type Outline, prism, rectangle, without } from "../geometry.ts";
import { BUTTONS, DIE_CENTRES, FACE_SCREWS, lampAt, type Point, STAND_LAMP } from "../layout.ts";
import { BOARD_TOP, countersink, FACE_TOP, THROAT } from "./dimensions.ts";

/** Three layers of white filament: an LED shines through, and an unlit die shows nothing. */
const TILE = 0.6;
export const TILE_UNDERSIDE = FACE_TOP - TILE;

const LAMPS = [...DIE_CENTRES.map((centre) => lampAt(centre, "holdLamp")), STAND_LAMP];

const TILES = CrossSection.union([
  ...DIE_CENTRES.map((centre) => rectangle(centre, [17.2, 17.2], 2.6)),
  ...LAMPS.map((at) => rectangle(at, [9, 3.6], 1.7)),
]);

const fromBelow = (outline: Outline, height: number) => prism(outline, BOARD_TOP - 1, BOARD_TOP + height);
const aboveBoard = (profile: Point[], at: Point) => lathe(profile, at).translate(0, 0, BOARD_TOP);

/** Round where it is seen, and longer at its foot for the solder. */
const pipWells = DIE_CENTRES.flatMap((centre) =>
  OUTPUTS.filter((output) => output !== "holdLamp").flatMap((output) => {
    const at = lampAt(centre, output);
    return [fromBelow(disc(at, 4), 9), fromBelow(rectangle(at, output === "centre" ? [2.3, 4.8] : [4.8, 2.3]), 1.4)];
  }),
);

const pinEnds = CrossSection.union(
  PARTS.filter((part) => part.side === "bottom")
    .flatMap(padsOf)
    .flatMap(({ at, drill }) => (drill ? [rectangle(at, [2.8, 2.6])] : [])),
);

const COLLAR: Point[] = [
  [0, 1],
  [6.2, 1],
  [6.2, 5],
  [5.2, 6.4],
  [0, 6.4],
];
const COLLAR_BORE: Point[] = [
  [0, -1],
  [5, -1],
  [5, 5.1],
  [4.2, 5.9],
  [4.2, 9],
  [0, 9],
];
/** Its flange keeps it in the collar, with 0.45 mm of play for the switch's tolerance. */
const CAP: Point[] = [
  [0, SWITCH_HEIGHT],
  [4.75, SWITCH_HEIGHT],
  [4.75, 4.9],
  [3.9, 5.75],
  [3.9, 7],
  [3.7, 7.4],
  [3.2, 7.6],
  [0, 7.6],
];

export const face = (buttons = BUTTONS) =>
  without(
    Manifold.union([
      prism(disc([0, 0], 2 * THROAT - 0.6), BOARD_TOP, FACE_TOP),
      ...buttons.map((at) => aboveBoard(COLLAR, at)),
    ]),
    ...buttons.map((at) => aboveBoard(COLLAR_BORE, at)),
    ...pipWells,
    ...LAMPS.map((at) => fromBelow(rectangle(at, [5.4, 2.3]), 9)),
    prism(TILES.offset(0.2), TILE_UNDERSIDE, FACE_TOP + 1),
    fromBelow(pinEnds, 2.2),
    ...SPACER_SCREWS.map((at) => fromBelow(disc(at, 5.2), 2.2)),
    ...FACE_SCREWS.map((at) => countersink(at, FACE_TOP, -1)),
  );

export const tiles = () => prism(TILES, TILE_UNDERSIDE, FACE_TOP);

export const caps = () => Manifold.union(BUTTONS.map((at) => aboveBoard(CAP, at)));
