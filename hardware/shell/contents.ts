/** What the shell must hold, as plain solids in their places. */
import type { Block } from "../circuit/footprints.ts";
import { MOUNTING_HOLES } from "../circuit/netlist.ts";
import { onBoard, type Part, padsOf, sizeOnBoard } from "../circuit/part.ts";
import { CrossSection, disc, prism, rectangle, type Solid } from "../geometry.ts";
import { BOARD, type Point } from "../layout.ts";
import { BOARD_BOTTOM, BOARD_TOP, CELL_BAY } from "./dimensions.ts";
import { inserts, JOINTS, screws } from "./screws.ts";

export interface Piece {
  name: string;
  solid: Solid;
  colour: string;
}

/** A soldered pin stands this far out of the board's other side. The guide says to clip longer ones. */
const PIN_END = 2;
const SOLDER = "#b9bcc2";

const raised = (side: Part["side"], low: number, high: number): [number, number] =>
  side === "top" ? [BOARD_TOP + low, BOARD_TOP + high] : [BOARD_BOTTOM - high, BOARD_BOTTOM - low];

export function blockSolid(part: Part, { at = [0, 0], size, low = 0, high, round }: Block): Solid {
  const centre = onBoard(part, at);
  const outline = round ? disc(centre, size[0]) : rectangle(centre, sizeOnBoard(part, size));
  return prism(outline, ...raised(part.side, low, high));
}

/** A part's bodies and its solder. */
function partPieces(part: Part): Piece[] {
  const otherSide = part.side === "top" ? "bottom" : "top";
  const solder = padsOf(part).map(({ at, size, drill }) =>
    drill
      ? prism(disc(at, size[0]), ...raised(otherSide, 0, PIN_END))
      : prism(rectangle(at, size), ...raised(part.side, 0, 0.3)),
  );
  return [
    ...part.component.footprint.blocks.map((block) => ({ solid: blockSolid(part, block), colour: block.colour })),
    ...solder.map((solid) => ({ solid, colour: SOLDER })),
  ].map((piece) => ({ ...piece, name: part.ref }));
}

export function electronics(parts: Part[]): Piece[] {
  const holes = MOUNTING_HOLES.map(({ at, diameter }) => disc(at, diameter));
  const outline = CrossSection.difference([disc([0, 0], 2 * BOARD.radius), ...holes]);
  return [
    { name: "the board", solid: prism(outline, BOARD_BOTTOM, BOARD_TOP), colour: "#1c6b3f" },
    ...parts.flatMap(partPieces),
  ];
}

export const fasteners = (): Piece[] =>
  Object.entries(JOINTS).map(([name, joint]) => ({
    name: `a screw of the ${name}`,
    solid: screws(joint).add(inserts(joint)),
    colour: SOLDER,
  }));

/** A cell of 50 x 40 x 10 mm at its largest: with its protection board, its maker's tolerance, and a tenth of swelling. */
const SWOLLEN = { size: [55, 42] as Point, thickness: 1.1 * 10.5 };
/** The tape below it, and the foam above it when that is pressed flat. */
const PADDING = 2;

export const cell = (): Piece => ({
  name: "the cell",
  solid: prism(rectangle([0, 0], SWOLLEN.size, 2), CELL_BAY.low, CELL_BAY.low + SWOLLEN.thickness + PADDING),
  colour: "#c9ccd4",
});
