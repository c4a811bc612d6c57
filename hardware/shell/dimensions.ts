/** Heights are above the table, with the cup on its foot. */
import { USB_SOCKET } from "../circuit/footprints.ts";
import { lathe } from "../geometry.ts";
import { BOARD, type Point, polar } from "../layout.ts";

export const SOLE = 4;
export const BASE_TOP = 7;
export const BOARD_TOP = 86;
export const BOARD_BOTTOM = BOARD_TOP - BOARD.thickness;
export const FACE_TOP = BOARD_TOP + 3.6;
export const RIM = 95;
export const USB_HEIGHT = BOARD_BOTTOM - (USB_SOCKET.low + USB_SOCKET.high) / 2;

export const WALL = 2.8;
/** The opening that the board and the face drop into. */
export const THROAT = BOARD.radius + 1;
export const MOUTH = 44;

/** Straight above 67 mm, and flaring below that like the leather cup's mouth. */
export function outerRadius(z: number): number {
  const flare = Math.max(0, (67 - Math.max(z, BASE_TOP)) / (67 - BASE_TOP));
  return THROAT + WALL + (MOUTH - THROAT - WALL) * flare ** 2;
}

/** The groove in the body that the foot's bead snaps into. */
export const SNAP = { z: 11, depth: 0.8 };

export const BASE_SCREWS = [50, 130, 270].map((degrees) => polar(36.5, degrees));
/** An M3 screw cuts its own thread in this. */
export const M3_PILOT = 2.6;

/** The cell is 60 x 37 x 7.5 mm. The rest is for foam tape, for makers' tolerances and for swelling. */
export const CELL_BAY = { size: [63, 39] as Point, low: BASE_TOP + 2, high: BASE_TOP + 12 };

/** The hole for a countersunk M3 whose head lies at `z` and whose shaft runs up (1) or down (-1). */
export const countersink = (at: Point, z: number, direction: 1 | -1) =>
  lathe(
    (
      [
        [0, -1],
        [3.1, -1],
        [3.1, 0.3],
        [1.7, 1.8],
        [1.7, 5],
        [0, 5],
      ] as const
    ).map(([radius, depth]) => [radius, z + depth * direction]),
    at,
  );
