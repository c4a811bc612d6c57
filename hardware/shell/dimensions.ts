/** Heights are above the table, with the cup on its foot. */
import { FIREBEETLE_TOP, SLIDE_KNOB, USB_SOCKET } from "../circuit/footprints.ts";
import { BOARD, type Point, polar } from "../layout.ts";

export const SOLE = 3;
export const BASE_TOP = 6;
export const FOOT_TOP = 10.5;
export const FACE_TOP = 95;
/** Deep enough to keep a palm off a button, and shallow enough for the whole table to see a pip. */
export const SKIN_TOP = FACE_TOP - 1.6;
/** Three layers of white TPU: an LED shines through, an unlit die shows nothing, and a finger bends it. */
export const GRID_TOP = SKIN_TOP - 0.6;
export const BOARD_TOP = GRID_TOP - 3;
export const BOARD_BOTTOM = BOARD_TOP - BOARD.thickness;

export const USB_HEIGHT = BOARD_BOTTOM - (USB_SOCKET.low + USB_SOCKET.high) / 2;
export const KNOB_HEIGHT = BOARD_BOTTOM - (SLIDE_KNOB.low + SLIDE_KNOB.high) / 2;
/** The lens points at the cup's axis, beside the USB plug and under the charge lamp. */
export const LENS_AXIS = { degrees: 16, z: BOARD_BOTTOM - FIREBEETLE_TOP - 4.1 };

/** Four lines of a 0.4 mm nozzle. */
export const WALL = 1.7;
/** The skin's skirt hangs round the board, and the face's round that. Both end just above the body's shoulder. */
export const SKIRT = { inner: BOARD.radius + 0.2, outer: BOARD.radius + 1.1, low: BOARD_BOTTOM - 1 };
export const SHOULDER = SKIRT.low - 0.2;

/** The radii of the cone's two ends. */
const NECK = SKIRT.outer + 1.3;
export const MOUTH = 43.8;
export const outerRadius = (z: number) => MOUTH + ((NECK - MOUTH) * (z - BASE_TOP)) / (FACE_TOP - BASE_TOP);
/** For a profile: a point of the cone, or `out` beyond it. */
export const onWall = (z: number, out = 0): Point => [outerRadius(z) + out, z];

/** The ridge on the body that the foot snaps over. */
export const SNAP: Point[] = [onWall(7), onWall(7.8, 0.6), onWall(8.2, 0.6), onWall(8.8)];

/** None lies in the way of the screwdriver to the face's screws. */
export const BASE_SCREWS = [90, 230, 310].map((degrees) => polar(38, degrees));

/** The room for the cell and its foam. */
export const CELL_BAY = { size: [56, 43] as Point, low: BASE_TOP + 2, high: BASE_TOP + 15.6 };
export const HOOD_TOP = CELL_BAY.high + 1.8;
/** All outside the hood's wall, so that no screw can reach the cell. */
export const HOOD_SCREWS: Point[] = [
  [-14, 26.5],
  [14, -26.5],
];
export const CHAMBER_SCREWS: Point[] = [
  [0, 26.5],
  [0, -26.5],
];
