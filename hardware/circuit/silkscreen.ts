/** The white print on the board, as strokes. Each part's name takes the first free place round it. */
import { lineAlphabet } from "@tscircuit/alphabet";
import { CrossSection, disc, type Outline, rectangle, stroke } from "../geometry.ts";
import { BOARD, circlePoints, DIE_CENTRES, type Point, plus, turned } from "../layout.ts";
import { outlineOf, padsOfSide } from "./copper.ts";
import { USB_SOCKET } from "./footprints.ts";
import { MOUNTING_HOLES } from "./netlist.ts";
import { onBoard, type Part, padsOf, type Side } from "./part.ts";

/** The points of one line. */
export type Stroke = Point[];
export const SILK_WIDTH = 0.16;

/** Capitals are two thirds of `size` high. Text on the bottom is mirrored, so that it reads from below. */
function text(words: string, at: Point, side: Side, size = 1.5, degrees = 0): Stroke[] {
  const advance = 0.7;
  const place = (x: number, y: number, column: number) => {
    const [dx, dy] = turned([(x + 0.05 + (column - words.length / 2) * advance) * size, (y - 0.39) * size], degrees);
    return plus(at, [side === "bottom" ? -dx : dx, dy]);
  };
  return [...words].flatMap((letter, column) =>
    (lineAlphabet[letter] ?? []).map(({ x1, y1, x2, y2 }) => [place(x1, y1, column), place(x2, y2, column)]),
  );
}

const ring = (at: Point, radius: number): Stroke =>
  [...circlePoints(radius, 36), [radius, 0] as Point].map((point) => plus(at, point));
const closed = (outline: Outline): Stroke[] => outline.toPolygons().map((points) => [...points, ...points.slice(0, 1)]);

const inked = (strokes: Stroke[]) =>
  CrossSection.union(
    strokes.flatMap((points) => points.slice(1).map((to, index) => stroke(points[index] ?? to, to, SILK_WIDTH))),
  );

/** What shows which way round a part goes. */
function marks(part: Part): Stroke[] {
  const at = (point: Point) => onBoard(part, point);
  const bar = (x: number) => [0, 0.14].map((extra) => [at([x - extra, -0.9]), at([x - extra, 0.9])]);
  const beside = (name: string, shift: Point) =>
    padsOf(part).flatMap((pad) => (pad.name === name ? text(name, plus(pad.at, shift), part.side) : []));
  switch (part.component.kind) {
    case "led":
    case "diode":
      return bar(-2.55);
    case "register":
      return [0.1, 0.24].map((radius) => ring(at([-2.475, 5.4]), radius));
    case "motor":
      return [
        ring(part.at, 5),
        ...text("MOTOR", part.at, part.side),
        ...beside("+", [1.8, 0.4]),
        ...beside("-", [-1.8, 0]),
      ];
    case "sensor":
      return [
        ...beside("VIN", [3, 0]),
        ...beside("INT", [-3, 0]),
        ...text("LIS3DH", plus(part.at, [0, 8.8]), part.side),
      ];
    case "controller":
      return [...text("USB", at([0, USB_SOCKET.at[1] + 3]), part.side, 2.4, 90), ...beside("RST", [3.3, 0])];
    default:
      return [];
  }
}

const NOTES: Record<Side, Stroke[]> = {
  top: [
    ...DIE_CENTRES.flatMap((centre) => closed(rectangle(centre, [17.6, 17.6], 2.6))),
    ...text("KNOBELBECHER", [19.5, 16.5], "top", 2),
    ...text("BAR = CATHODE", [-19, 16.5], "top"),
    ...text("DICE RED", [-13, -30], "top"),
    ...text("LAMPS YELLOW", [13, -30], "top"),
  ],
  bottom: [...text("R1-R9 10K", [-1, 16.1], "bottom"), ...text("R11-R42 470R", [-1, 14.1], "bottom")],
};

function label(part: Part, isFree: (box: Outline) => boolean): [Stroke[], Outline] {
  const pads = outlineOf(padsOf(part)).bounds();
  const length = part.ref.length * 1.05;
  const [x, y] = part.at;
  const above: [Point, number] = [[x, pads.max[1] + 0.9], 0];
  const upright: [Point, number] = [[x, pads.max[1] + 0.3 + length / 2], 90];
  const below: [Point, number] = [[x, pads.min[1] - 0.9], 0];
  const sides = [pads.max[0] + 0.4 + length / 2, pads.min[0] - 0.4 - length / 2].map((at): [Point, number] => [
    [at, y],
    0,
  ]);
  const isNarrow = pads.max[0] - pads.min[0] < length;
  for (const [at, degrees] of isNarrow ? [upright, below, ...sides] : [below, above, ...sides]) {
    const box = rectangle(at, degrees ? [1.3, length] : [length, 1.3]);
    if (isFree(box)) return [text(part.ref, at, part.side, 1.5, degrees), box];
  }
  throw new Error(`There is no room on the board for the name of ${part.ref}.`);
}

/** The LEDs and the modules go without names: their places and marks say more. */
export function silkscreen(parts: Part[], side: Side): Stroke[] {
  const here = parts.filter((part) => part.side === side);
  const strokes = [...NOTES[side], ...here.flatMap(marks)];
  let taken = CrossSection.union([
    rectangle([0, 0], [99, 99]).subtract(disc([0, 0], 2 * BOARD.radius - 1)),
    ...MOUNTING_HOLES.map(({ at, diameter }) => disc(at, diameter + 0.2)),
    outlineOf(padsOfSide(parts, side)),
    inked(strokes),
  ]);
  for (const part of here.filter(
    ({ component }) => !["led", "controller", "sensor", "motor"].includes(component.kind),
  )) {
    const [name, box] = label(part, (place) => place.intersect(taken).isEmpty());
    strokes.push(...name);
    taken = taken.add(box);
  }
  return strokes;
}
