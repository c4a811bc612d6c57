/** The FireBeetle as its owner sees it: the blocks that the checks use, with the landmarks that the guide points at. */
import { type Block, CELL_SOCKET, FIREBEETLE, FIREBEETLE_LIFT, FIREBEETLE_TOP } from "../circuit/footprints.ts";
import { PARTS } from "../circuit/netlist.ts";
import { onBoard, theOne } from "../circuit/part.ts";
import { Manifold } from "../geometry.ts";
import type { Point } from "../layout.ts";
import { blockSolid } from "../shell/contents.ts";
import type { Item } from "./render.ts";

const [GOLD, TIN, WHITE] = ["#d9b44a", "#c4c7cc", "#f4f4f0"];
const controller = theOne(PARTS, "controller");

const PAD_Y = 6.8;
export const LOW_POWER_PAD = onBoard(controller, [0, PAD_Y]);

/** Heights are above the side that has the chips. */
const box = (at: Point, size: Point, low: number, high: number, round = false) =>
  blockSolid(controller, { at, size, low: FIREBEETLE_TOP + low, high: FIREBEETLE_TOP + high, colour: "", round });

const pins = (width: number, low: number, high: number, round = false) =>
  Manifold.compose(FIREBEETLE.pads.map(({ at }) => box(at, [width, width], low, high, round)));

/** The corners' holes, the sockets' mouths, and the room that is kept for the cell's plug. */
const hollows = () =>
  Manifold.union([
    ...[-11.1, 11.1].flatMap((x) => [-28.3, 28.3].map((y) => box([x, y], [2, 2], -2, 1, true))),
    box([0, 30], [8.2, 6], 0.4, 2.9).subtract(box([0, 28.5], [6.6, 4], 1.3, 2)),
    box([12, CELL_SOCKET.at[1]], [10, 6], 0.8, 4.6),
    box([17.7, CELL_SOCKET.at[1]], [10, 10], -0.01, 6),
  ]);

const meander = () =>
  Manifold.union(
    Array.from({ length: 6 }, (_, step) => [
      box([2.6 * step - 7.8, -27.2], [0.5, 4], 0.8, 0.84),
      box([2.6 * step - 6.5, step % 2 ? -25.45 : -28.95], [3.1, 0.5], 0.8, 0.84),
    ]).flat(),
  );

export function firebeetle(): Item[] {
  const cut = hollows();
  const underside = FIREBEETLE_LIFT - FIREBEETLE_TOP;
  const isOnModule = ({ low = 0 }: Block) => low >= FIREBEETLE_LIFT;
  return [
    ...FIREBEETLE.blocks
      .filter(isOnModule)
      .map((block) => ({ solid: blockSolid(controller, block).subtract(cut), colour: block.colour })),
    { solid: pins(2.4, underside - 2.5, underside), colour: "#222226" },
    { solid: pins(0.64, underside - 8.5, 1.4), colour: GOLD },
    { solid: pins(1.7, 0, 0.6, true), colour: TIN },
    { solid: meander(), colour: "#5a5648" },
    // The colour LED, and below it the two halves of the low-power pad with the track between them.
    { solid: box([0, 9.1], [2, 2], 0, 0.8), colour: WHITE },
    ...[-0.75, 0.75].map((x) => ({ solid: box([x, PAD_Y], [1, 1.1], 0, 0.06), colour: GOLD })),
    { solid: box([0, PAD_Y], [0.6, 0.25], 0, 0.05), colour: GOLD },
  ];
}

export const cellPlug = (): Item => ({ solid: box([11, CELL_SOCKET.at[1]], [6.6, 5.8], 0.9, 4.5), colour: WHITE });
