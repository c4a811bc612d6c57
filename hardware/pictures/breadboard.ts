/** The wiring picture. Each wire starts at the header pin that the pin map names. */
import { OUTPUTS, PINS } from "../../firmware/board/pins.ts";
import { FIREBEETLE, REGISTER_OUTPUTS } from "../circuit/footprints.ts";
import { WIRE_COLOURS, WIRES, type Wired } from "../circuit/wiring.ts";
import { LAMP_OFFSETS, type Point, plus } from "../layout.ts";
import * as parts from "./breadboard-parts.ts";
import { dipPin, LED_COLOURS, lead, leg, pin, pull, resistor, toRail, WHITE } from "./breadboard-parts.ts";
import { pinName } from "./names.ts";
import { BOLD, box, dot, END, MIDDLE, sheet, text } from "./svg.ts";

const CENTRE: Point = [560, 330];
const SCALE = 8;
const BREAKOUT_PINS = "INT SDA SCL GND 3VO VIN".split(" ");
const REGISTERS: Point[] = [150, 490, 830].map((x) => [x, 780]);

function headerPin(name: string): Point {
  const pad = FIREBEETLE.pads.find((candidate) => candidate.name === name);
  if (!pad) throw new Error(`The FireBeetle has no ${name} on its headers.`);
  return plus(CENTRE, [pad.at[0] * SCALE, -pad.at[1] * SCALE]);
}

const colourOf = (signal: Wired) => WIRE_COLOURS[WIRES[signal].colour];
const joint = (signal: Wired, at: Point) => dot(at, 4.5, { fill: colourOf(signal) });

/** Sideways from the header to the lane at `x`, along it, and sideways again. */
function run(signal: Wired, x: number, to: Point): string {
  const from = headerPin(`IO${PINS[signal]}`);
  return lead([from, [x, from[1]], [x, to[1]], to], colourOf(signal));
}

/** The wire's pull resistor, on a short branch below `at`. */
function pulled(signal: Wired, at: Point, direction: 1 | -1): string {
  const rail = WIRES[signal].pull;
  const below = plus(at, [0, 22]);
  return rail ? leg(at, below) + joint(signal, at) + pull(below, rail, direction) : "";
}

const firebeetle = () => [
  box(plus(CENTRE, [-102, -240]), [204, 480], { rx: 12, fill: "#33343a" }),
  box(plus(CENTRE, [-36, -250]), [72, 56], { rx: 6, fill: "#c4c7cc" }),
  text(plus(CENTRE, [0, -217]), "USB-C", MIDDLE),
  box(plus(CENTRE, [44, -156]), [58, 62], { fill: "#f1ead2" }),
  text(plus(CENTRE, [73, -121]), "cell", MIDDLE),
  box(plus(CENTRE, [-48, 50]), [96, 136], { rx: 4, fill: "#c4c7cc" }),
  ...["FireBeetle 2", "ESP32-E"].map((words, row) =>
    text(plus(CENTRE, [0, 112 + 18 * row]), words, { ...MIDDLE, ...BOLD }),
  ),
];

const headers = () =>
  FIREBEETLE.pads.flatMap(({ name, at: [x] }) => [
    pin(headerPin(name)),
    text(plus(headerPin(name), [x < 0 ? 10 : -10, 4]), pinName(name).replace("IO", ""), {
      ...WHITE,
      ...(x < 0 ? {} : END),
    }),
  ]);

function sensor(): string[] {
  const at = (name: string): Point => [900, 130 + 22 * BREAKOUT_PINS.toReversed().indexOf(name)];
  return [
    box([886, 96], [140, 178], { rx: 12, fill: "#1c4f9c" }),
    text([984, 190], "LIS3DH", { ...MIDDLE, ...BOLD, fill: "#fff" }),
    toRail(at("VIN"), [-40, 0], "3V3"),
    toRail(at("GND"), [-40, 0], "GND"),
    run("sensorClock", 730, at("SCL")),
    run("sensorData", 748, at("SDA")),
    run("sensorWake", 784, at("INT")),
    ...BREAKOUT_PINS.flatMap((name) => [pin(at(name)), text(plus(at(name), [10, 4]), pinName(name), WHITE)]),
  ];
}

const button = (signal: Wired, name: string, lane: number, at: Point) => [
  run(signal, lane, at),
  pulled(signal, plus(at, [100, 0]), -1),
  parts.button(at, name),
];

const motorAndLamp = () => [
  box([946, 410], [130, 84], { rx: 8, fill: "#33343a" }),
  run("motor", 802, [960, 428]),
  pulled("motor", [816, 428], 1),
  toRail([960, 452], [-36, 0], "3V3"),
  toRail([960, 476], [-36, 0], "GND"),
  ...["in", "+", "−"].flatMap((name, row) => [pin([960, 428 + 24 * row]), text([970, 432 + 24 * row], name, WHITE)]),
  dot([1032, 452], 26, { fill: "#c4c7cc" }),
  text([1011, 402], "Motor module", { ...MIDDLE, ...BOLD }),
  run("standLamp", 690, [860, 560]),
  leg([900, 560], [980, 560]),
  resistor([884, 560], "470"),
  toRail([980, 560], [20, 0], "GND"),
  parts.led([950, 560], LED_COLOURS.lamp),
  text([950, 538], "Stand lamp", { ...MIDDLE, ...BOLD }),
];

function bus(signal: Wired, registerPin: string, lane: number, y: number, registers = REGISTERS): string[] {
  const taps = registers.map((corner) => dipPin(corner, registerPin));
  const start: Point = [110, y];
  const rail = WIRES[signal].pull;
  return [
    run(signal, lane, start),
    rail ? pull(start, rail, -1) : "",
    ...taps.flatMap((tap) => [lead([start, [tap[0], y], tap], colourOf(signal)), joint(signal, [tap[0], y])]),
    joint(signal, [lane, y]),
  ];
}

function die(corner: Point, index: number): string[] {
  const at = (name: string) => dipPin(corner, name);
  const next = REGISTERS[index + 1];
  const centre = plus(corner, [120, 275]);
  const outputs = OUTPUTS.flatMap((output, bit) => {
    const from = at(REGISTER_OUTPUTS[bit] ?? "");
    const letter = "ABCDEFGH"[bit] ?? "";
    const column = corner[0] + (bit - 0.5) * parts.DIP_PITCH;
    const way: Point[] = bit ? [from] : [from, plus(from, [0, -52]), [column, from[1] - 52]];
    const [x, y] = LAMP_OFFSETS[output];
    const isLamp = output === "holdLamp";
    return [
      lead([...way, [column, corner[1] + 120]], WIRE_COLOURS.orange),
      resistor([column, corner[1] + 140], "470", -90),
      text([column, corner[1] + 180], letter, { ...MIDDLE, ...BOLD }),
      parts.led(plus(centre, [x * 7, isLamp ? 86 : -y * 7]), isLamp ? LED_COLOURS.lamp : LED_COLOURS.pip, letter),
    ];
  });
  const onward = (to: Point): Point[] => [at("QHS"), plus(at("QHS"), [0, -68]), plus(to, [0, -68]), to];
  return [
    box(plus(centre, [-62, -62]), [124, 124], { rx: 18, fill: "#f5efdf", stroke: "#bbb" }),
    text(plus(centre, [-74, 4]), `Die ${index + 1}`, { ...END, ...BOLD }),
    next ? lead(onward(dipPin(next, "SER")), WIRE_COLOURS.green) : "",
    toRail(at("VCC"), [0, -26], "3V3"),
    toRail(at("SRCLR"), [0, -26], "3V3"),
    toRail(at("GND"), [0, 30], "GND"),
    ...outputs,
    parts.dip(corner),
  ];
}

export const breadboardPicture = () =>
  sheet(
    [1140, 1220],
    "px",
    text([30, 42], "Knobelbecher on a breadboard", { ...BOLD, "font-size": 22 }),
    text([30, 64], "Wires meet only at a dot. Each 3V3 or GND tag is a wire to that rail."),
    ...firebeetle(),
    parts.capacitor(headerPin("RST"), "1 µF"),
    toRail(headerPin("3V3"), [-44, 0], "3V3"),
    toRail(headerPin("GND"), [-44, 0], "GND"),
    ...sensor(),
    ...button("hold3", "Hold 3", 348, [150, 250]),
    ...button("stand", "Stand", 330, [150, 340]),
    ...button("hold2", "Hold 2", 312, [150, 430]),
    ...button("hold1", "Hold 1", 330, [150, 520]),
    ...motorAndLamp(),
    ...bus("ledClock", "SRCLK", 370, 610),
    ...bus("ledLatch", "RCLK", 710, 634),
    ...bus("ledBlank", "OE", 410, 658),
    ...bus("ledData", "SER", 390, 682, REGISTERS.slice(0, 1)),
    ...REGISTERS.flatMap(die),
    ...headers(),
    text(
      [570, 1196],
      "Each lettered resistor goes to the long leg of the LED with its letter. Every short leg goes to GND.",
      MIDDLE,
    ),
  );
