/** Parts with legs as they look from above, for the wiring picture. */
import { REGISTER_PINS } from "../circuit/footprints.ts";
import { type Point, plus } from "../layout.ts";
import { pinName } from "./names.ts";
import { BOLD, box, dot, element, line, MIDDLE, text } from "./svg.ts";

const RAILS = { "3V3": "#d7261e", GND: "#1d2330" };
export type Rail = keyof typeof RAILS;
export const WHITE = { fill: "#fff", "font-size": 11 };
export const LED_COLOURS = { pip: "#e8392e", lamp: "#f0b400" };

export const lead = (points: Point[], stroke: string) => line(points, { stroke, "stroke-width": 3 });
export const leg = (...points: Point[]) => line(points, { stroke: "#999", "stroke-width": 2 });
export const pin = (at: Point) => dot(at, 5, { fill: "#e7c565", stroke: "#7a6420" });

/** A wire to one of the breadboard's two rails. */
export function toRail(from: Point, by: Point, rail: Rail): string {
  const at = plus(from, by);
  return (
    lead([from, at], RAILS[rail]) +
    box(plus(at, [-15, -8]), [30, 16], { rx: 4, fill: RAILS[rail] }) +
    text(plus(at, [0, 4]), rail, { ...MIDDLE, ...WHITE, "font-size": 10 })
  );
}

export function resistor(at: Point, value: string, degrees = 0): string {
  return element(
    "g",
    { transform: `translate(${at.join(" ")}) rotate(${degrees})` },
    leg([-24, 0], [24, 0]),
    box([-16, -7], [32, 14], { rx: 6, fill: "#e6cf9f", stroke: "#8b7440" }),
    text([0, 4], value, { ...MIDDLE, "font-size": 10 }),
  );
}

/** A 10 kΩ resistor that hangs on a wire, to the left (-1) or the right (1). */
export const pull = (at: Point, rail: Rail, direction: 1 | -1) =>
  resistor(plus(at, [24 * direction, 0]), "10k") + toRail(plus(at, [48 * direction, 0]), [18 * direction, 0], rail);

/** A capacitor from a pin to GND, on the pin's left. */
export function capacitor(from: Point, value: string): string {
  const at = plus(from, [-64, 0]);
  return [
    leg(from, plus(at, [-24, 0])),
    toRail(plus(at, [-24, 0]), [-18, 0], "GND"),
    box(plus(at, [-18, -9]), [36, 18], { rx: 9, fill: "#bcd7f5", stroke: "#3d6aa0" }),
    text(plus(at, [0, 4]), value, { ...MIDDLE, "font-size": 10 }),
  ].join("");
}

export const led = (at: Point, fill: string, letter = "") =>
  dot(at, 12, { fill, stroke: "#0005" }) + text(plus(at, [0, 4]), letter, { ...MIDDLE, ...BOLD, fill: "#fff" });

/** The signal arrives at `corner`; the body lies below it and to the left. */
export function button(corner: Point, name: string): string {
  const centre = plus(corner, [-22, 11]);
  const opposite = plus(corner, [-44, 22]);
  return [
    ...[0, 22].map((y) => leg(plus(corner, [0, y]), plus(corner, [-44, y]))),
    box(plus(centre, [-15, -15]), [30, 30], { rx: 3, fill: "#b9bdc6", stroke: "#555" }),
    dot(centre, 9, { fill: "#2a2b30" }),
    toRail(opposite, [-22, 0], "3V3"),
    text(plus(centre, [0, -21]), name, { ...MIDDLE, ...BOLD }),
  ].join("");
}

export const DIP_PITCH = 30;

/** Notch to the left, so that pins 1 to 8 run along the lower edge. */
export function dipPin(corner: Point, name: string): Point {
  const index = REGISTER_PINS.indexOf(name);
  return plus(corner, index < 8 ? [(index + 0.5) * DIP_PITCH, 96] : [(15.5 - index) * DIP_PITCH, -6]);
}

export const dip = (corner: Point) =>
  [
    ...REGISTER_PINS.map((name) => box(plus(dipPin(corner, name), [-4, -8]), [8, 16], { fill: "#aaa" })),
    box(corner, [8 * DIP_PITCH, 90], { rx: 4, fill: "#26272c" }),
    dot(plus(corner, [0, 45]), 7, { fill: "#fff" }),
    text(plus(corner, [4 * DIP_PITCH, 50]), "74HC595", { ...MIDDLE, ...BOLD, fill: "#fff" }),
    ...REGISTER_PINS.flatMap((name, index) => {
      const [x] = dipPin(corner, name);
      const [number, label] = index < 8 ? [84, 72] : [14, 26];
      return [
        text([x, corner[1] + number], `${index + 1}`, { ...MIDDLE, ...WHITE }),
        text([x, corner[1] + label], pinName(name), { ...MIDDLE, fill: "#ccd", "font-size": 8 }),
      ];
    }),
  ].join("");
