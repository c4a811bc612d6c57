/** Schematic symbols. Those with two ends lie along x, centred on the origin, and reach 20 to each side. */
import type { Component } from "../circuit/catalogue.ts";
import { GROUND, SUPPLY } from "../circuit/part.ts";
import { type Point, plus } from "../layout.ts";
import { BOLD, dot, END, element, INK, line, MIDDLE, text } from "./svg.ts";

export const REACH = 20;
const WIRE = { stroke: "#17703a", "stroke-width": 1.4 };
export const BODY = { fill: "#fffbe6", stroke: INK, "stroke-width": 1.3 };
export const NET = { fill: "#1749b3" };
export const SMALL = { "font-size": 10 };

const path = (d: string, fill = "none") => element("path", { d, ...BODY, fill });
const DIODE = path("M-20 0H-6M6 0H20M6-7V7") + path("M-6-7V7L6 0Z", BODY.fill);

/** With the pads at the left and the right end. */
export const TWO_ENDED: Partial<Record<Component["kind"], { pads: [string, string]; art: string }>> = {
  resistor: { pads: ["1", "2"], art: path("M-20 0H-14M14 0H20") + path("M-14-5H14V5H-14Z", BODY.fill) },
  capacitor: { pads: ["1", "2"], art: path("M-20 0H-3M3 0H20M-3-8V8M3-8V8") },
  diode: { pads: ["A", "K"], art: DIODE },
  led: { pads: ["A", "K"], art: DIODE + path("M9 4l5 5m-3 0h3v-3M14 3l5 5m-3 0h3v-3") },
  switch: {
    pads: ["1A", "2B"],
    art: path("M-20 0H-9M9 0H20M-10-5H10M0-5V-9") + dot([-8, 0], 2, BODY) + dot([8, 0], 2, BODY),
  },
  motor: {
    pads: ["-", "+"],
    art: path("M-20 0H20M13 7h6m-3-3v6") + dot([0, 0], 10, BODY) + path("M-4 4V-4L0 1 4-4V4"),
  },
};

/** Gate at (-20, 0), drain at (10, -20), source at (10, 20). */
export const MOSFET =
  dot([3, 0], 15, BODY) + path("M-20 0H-5M-5-8V8M-1-10v5M-1-2v4M-1 5v5M-1-7H10V-20M-1 7H10M-1 0H10V20M3-3L0 0 3 3");

export const moved = ([x, y]: Point, art: string, mirrored = false) =>
  element("g", { transform: `translate(${x} ${y})${mirrored ? " scale(-1 1)" : ""}` }, art);

export const wire = (...points: Point[]) => line(points, WIRE);
export const junction = (at: Point) => dot(at, 3, { fill: WIRE.stroke });

/** What ends a wire that runs left (-1) or right (1): a rail, a net's name, or a cross for an open pin. */
export function ending(at: Point, net: string | null | undefined, direction: 1 | -1): string {
  const beyond = (gap: number) => plus(at, [gap * direction, 4]);
  const anchor = direction < 0 ? END : {};
  if (!net) return moved(at, path("M-3-3L3 3M-3 3L3-3"));
  if (net === GROUND)
    return moved(at, path("M0-7V7M3-4V4M6-1V1"), direction < 0) + text(beyond(10), "GND", { ...anchor, ...SMALL });
  if (net === SUPPLY) {
    return (
      moved(at, path("M0-4L7 0 0 4Z", "#c22"), direction < 0) +
      text(beyond(10), "3V3", { ...anchor, ...SMALL, fill: "#c22" })
    );
  }
  return text(beyond(4), net, { ...anchor, ...NET });
}

export const caption = (at: Point, words: string) => text(at, words, { ...MIDDLE, ...SMALL });
export const heading = (at: Point, words: string) => text(at, words, { ...BOLD, "font-size": 15 });
