/** Where things lie on the face, for the board and the shell alike. Millimetres from the cup's axis, seen from above. */
import { OUTPUTS } from "../firmware/board/pins.ts";

export type Point = [x: number, y: number];
export type Output = (typeof OUTPUTS)[number];

export const BOARD = { radius: 37, thickness: 1.6 };

/** Far enough apart that, in the dark, a pip is nearer to those of its own die than to the next die's. */
export const DIE_CENTRES: Point[] = [
  [-23.2, 0],
  [0, 0],
  [23.2, 0],
];

const PIP_PITCH = 5.1;
/** From the centre of a die. */
export const LAMP_OFFSETS: Record<Output, Point> = {
  topLeft: [-PIP_PITCH, PIP_PITCH],
  topRight: [PIP_PITCH, PIP_PITCH],
  middleLeft: [-PIP_PITCH, 0],
  centre: [0, 0],
  middleRight: [PIP_PITCH, 0],
  bottomLeft: [-PIP_PITCH, -PIP_PITCH],
  bottomRight: [PIP_PITCH, -PIP_PITCH],
  holdLamp: [0, -14.7],
};

/** The round face has less room below the dice, so the outer buttons and their lamps move inwards. */
export const belowDie = ([x]: Point, y: number): Point => [x * 0.84, y];
export const holdButtonAt = (centre: Point) => belowDie(centre, -23.7);
export const lampAt = (centre: Point, output: Output) =>
  output === "holdLamp" ? belowDie(centre, LAMP_OFFSETS.holdLamp[1]) : plus(centre, LAMP_OFFSETS[output]);

export const STAND_BUTTON: Point = [0, 25];
export const STAND_LAMP: Point = [0, 15.6];

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function turned([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

export const polar = (radius: number, degrees: number) => turned([radius, 0], degrees);
export const circlePoints = (radius: number, count: number) =>
  Array.from({ length: count }, (_, step) => polar(radius, (360 * step) / count));

export const PIP_DIAMETER = 4;
export const PIPS = DIE_CENTRES.flatMap((centre) =>
  OUTPUTS.filter((output) => output !== "holdLamp").map((output) => lampAt(centre, output)),
);
export const LAMPS = [...DIE_CENTRES.map((centre) => lampAt(centre, "holdLamp")), STAND_LAMP];
export const BUTTONS = [...DIE_CENTRES.map(holdButtonAt), STAND_BUTTON];

/** They hold the face from below. Unevenly spaced, so that the board fits only with its USB socket at the port. */
export const FACE_SCREWS = [58, 122, 270].map((degrees) => polar(33.3, degrees));

/** Tracks run on this lattice, which is in line with the FireBeetle's pins. */
export const LATTICE = { pitch: 0.635, origin: [-0.19, 0] as Point };

export const onLattice = (point: Point) =>
  point.map((value, axis) => {
    const origin = LATTICE.origin[axis] ?? 0;
    return origin + Math.round((value - origin) / LATTICE.pitch) * LATTICE.pitch;
  }) as Point;
