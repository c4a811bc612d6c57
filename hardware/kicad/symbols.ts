/** The schematic's symbols, in steps of KiCad's 1.27 mm grid with y up. */
import type { Component } from "../circuit/catalogue.ts";
import { FIREBEETLE_ROWS, REGISTER_OUTPUTS } from "../circuit/footprints.ts";
import { GROUND, SUPPLY } from "../circuit/part.ts";
import type { Point } from "../layout.ts";
import { pinName } from "../pictures/names.ts";
import { block, effects, list, quoted } from "./sexpr.ts";

export const GRID = 1.27;
export const mm = ([x, y]: Point): Point => [x * GRID, y * GRID];

export interface Pin {
  pad: string;
  /** Where the wire meets it. */
  at: Point;
  /** Degrees from there towards the body. */
  towards: number;
  length: number;
  /** What KiCad's electrical check takes it for. */
  type: string;
}

export interface Drawing {
  prefix: string;
  pins: Pin[];
  art: string[];
  /** Where its name and value go. */
  caption: Point;
  isChip?: boolean;
}

const pen = (fill: string) => `(stroke (width 0.2) (type default) (color 0 0 0 0)) (fill (type ${fill}))`;
const path = (...points: Point[]) =>
  list("polyline", list("pts", ...points.map((at) => list("xy", ...mm(at)))), pen("none"));
const circle = (at: Point, radius: number) =>
  list("circle", list("center", ...mm(at)), list("radius", radius * GRID), pen("none"));
const box = (from: Point, to: Point, fill = "none") =>
  list("rectangle", list("start", ...mm(from)), list("end", ...mm(to)), pen(fill));

const passive = (pad: string, at: Point, towards: number, length: number): Pin => ({
  pad,
  at,
  towards,
  length,
  type: "passive",
});

export const REACH = 3;
const twoEnded = (prefix: string, [left, right]: [string, string], length: number, ...art: string[]): Drawing => ({
  prefix,
  pins: [passive(left, [-REACH, 0], 0, length), passive(right, [REACH, 0], 180, length)],
  art,
  caption: [0, 2.1],
});

/** The box hangs from the origin. A pin's type is that of the first pattern that fits its name. */
function chip(prefix: string, sides: [string[], string[]], pitch: number, types: [RegExp, string][]): Drawing {
  const rows = Math.max(...sides.map(({ length }) => length));
  return {
    prefix,
    isChip: true,
    pins: sides.flatMap((pads, side) =>
      pads.map((pad, row) => ({
        ...passive(pad, [side ? 11 : -11, -2 - row * pitch], side * 180, 3),
        type: types.find(([pattern]) => pattern.test(pad))?.[1] ?? "passive",
      })),
    ),
    art: [box([-8, 0], [8, -4 - (rows - 1) * pitch], "background")],
    caption: [0, 1.4],
  };
}

const MOSFET: Drawing = {
  prefix: "Q",
  pins: [passive("G", [-4, 0], 0, 3.3), passive("D", [1, 4], 270, 3), passive("S", [1, -4], 90, 3)],
  art: [
    circle([0.2, 0], 2),
    path([-0.7, -1.1], [-0.7, 1.1]),
    ...[-1, 0, 1].map((y) => path([-0.3, y - 0.3], [-0.3, y + 0.3], [-0.3, y], [1, y])),
    path([1, 0], [1, -1]),
    path([0.6, 0.3], [0, 0], [0.6, -0.3]),
  ],
  caption: [6, 0],
};

const DIODE = [path([-0.8, -0.8], [-0.8, 0.8], [0.8, 0], [-0.8, -0.8]), path([0.8, -0.8], [0.8, 0.8])];
const ray = (x: number) => path([x, -0.8], [x + 0.7, -1.5], [x + 0.3, -1.5], [x + 0.7, -1.5], [x + 0.7, -1.1]);
const CONTACTS = [circle([-1.2, 0], 0.3), circle([1.2, 0], 0.3)];

export const DRAWINGS: Record<Component["kind"], Drawing> = {
  controller: chip("A", [FIREBEETLE_ROWS.long, FIREBEETLE_ROWS.short], 3, [
    [/^(3V3|GND)$/, "power_out"],
    [/^IO3\d/, "input"],
    [/^IO/, "bidirectional"],
  ]),
  sensor: chip("U", ["VDD VDDIO CS SA0 RES GND5 GND12".split(" "), "SCL SDA INT1 INT2 ADC1 ADC2 ADC3".split(" ")], 3, [
    [/^(VDD|GND)/, "power_in"],
    [/^INT/, "output"],
    [/^SDA/, "bidirectional"],
    [/^(SCL|CS|SA0|ADC)/, "input"],
  ]),
  register: chip("U", ["SER SRCLK RCLK OE SRCLR VCC GND".split(" "), [...REGISTER_OUTPUTS, "QHS"]], 5, [
    [/^(VCC|GND)/, "power_in"],
    [/^QHS/, "output"],
    [/^Q/, "tri_state"],
    [/./, "input"],
  ]),
  resistor: twoEnded("R", ["1", "2"], 1, box([-2, -0.7], [2, 0.7])),
  capacitor: twoEnded("C", ["1", "2"], 2.6, ...[-0.4, 0.4].map((x) => path([x, -1], [x, 1]))),
  diode: twoEnded("D", ["A", "K"], 2.2, ...DIODE),
  led: twoEnded("D", ["A", "K"], 2.2, ...DIODE, ray(1.1), ray(1.8)),
  button: twoEnded("SW", ["1A", "2B"], 1.5, ...CONTACTS, path([-1.4, 0.7], [1.4, 0.7], [0, 0.7], [0, 1.3])),
  slide: twoEnded("SW", ["COM", "OFF"], 1.5, ...CONTACTS, path([-0.9, 0.1], [1.2, 1.1])),
  motor: twoEnded(
    "M",
    ["-", "+"],
    1.7,
    circle([0, 0], 1.3),
    path([-0.6, -0.6], [-0.6, 0.6], [0, -0.1], [0.6, 0.6], [0.6, -0.6]),
  ),
  nmos: MOSFET,
};

export const property = (id: number, name: string, value: string, at: Point, ...style: (string | false)[]) =>
  list("property", quoted(name), quoted(value), list("id", id), list("at", ...at, 0), effects(GRID, ...style));

const pinText = (type: string, place: string, length: number, name: string, number: number, hidden = false) =>
  list(
    "pin",
    type,
    "line",
    place,
    list("length", length * GRID),
    hidden && "hide",
    list("name", quoted(name), effects(GRID)),
    list("number", quoted(`${number}`), effects(GRID)),
  );

/** A pad that the drawing lacks becomes a hidden pin that must stay open. `library` is for the copy in a schematic. */
export function symbolText({ kind, footprint }: Component, library = ""): string {
  const { prefix, pins, art, caption, isChip } = DRAWINGS[kind];
  return block(
    ["symbol", quoted(library + kind), !isChip && "(pin_numbers hide) (pin_names hide)", "(in_bom yes) (on_board yes)"],
    property(0, "Reference", prefix, mm(caption)),
    property(1, "Value", kind, mm([caption[0], caption[1] + 1.5])),
    block(
      ["symbol", quoted(`${kind}_1_1`)],
      ...art,
      ...footprint.pads.map(({ name }, index) => {
        const pin = pins.find(({ pad }) => pad === name);
        return pin
          ? pinText(pin.type, list("at", ...mm(pin.at), pin.towards), pin.length, pinName(name), index + 1)
          : pinText("no_connect", list("at", ...mm([index - 2, -1]), 0), 0, name, index + 1, true);
      }),
    ),
  );
}

/** Both point to the right. */
export const RAILS: Record<string, string[]> = {
  [GROUND]: [path([0, 0], [1, 0], [1, 0.9], [1, -0.9])],
  [SUPPLY]: [path([0, 0], [1.4, 0], [0.6, 0.6], [1.4, 0], [0.6, -0.6])],
};

export const railText = (rail: string, library = "") =>
  block(
    ["symbol", quoted(library + rail), "(power) (in_bom yes) (on_board yes)"],
    property(0, "Reference", "#PWR", [0, 0], "hide"),
    property(1, "Value", rail, mm([4, 0])),
    block(
      ["symbol", quoted(`${rail}_1_1`)],
      ...(RAILS[rail] ?? []),
      pinText("power_in", "(at 0 0 0)", 0, rail, 1, true),
    ),
  );
