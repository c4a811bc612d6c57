/** Pads and bodies in millimetres, seen from the part's own side with y up. docs/hardware.md names each source. */
import { LATTICE, type Point } from "../layout.ts";

export interface Pad {
  name: string;
  at: Point;
  size: Point;
  /** With a drill, the pad is round and goes through the board. */
  drill?: number;
  /** Where the router takes over from a straight stub, if the pads are finer than its lattice. */
  escape?: Point | undefined;
}

/** A box, from `low` to `high` above the board's surface. */
export interface Block {
  at?: Point;
  size: Point;
  low?: number;
  high: number;
  colour: string;
  round?: boolean;
}

export interface Footprint {
  name: string;
  /** In the order of their numbers, from 1. */
  pads: Pad[];
  blocks: Block[];
  /** The line on the board's print that marks the cathode or pin 1. */
  mark?: [Point, Point];
}

const BLACK = "#222226";
const METAL = "#c4c7cc";

const hole = (name: string, at: Point, diameter = 1.7, drill = 1): Pad => ({
  name,
  at,
  size: [diameter, diameter],
  drill,
});
const header = (names: string[], x: number, firstY: number) =>
  names.map((name, index) => hole(name, [x, firstY - index * 2.54]));

function chip(name: string, x: number, size: Point, block: Block): Footprint {
  return {
    name,
    pads: ["1", "2"].map((pin, index) => ({ name: pin, at: [index ? x : -x, 0], size })),
    blocks: [block],
  };
}

function diode(name: string, x: number, size: Point, block: Block): Footprint {
  const bar = -x - size[0] / 2 - 0.3;
  const pads = ["K", "A"].map((pin, index): Pad => ({ name: pin, at: [index ? x : -x, 0], size }));
  return {
    name,
    pads,
    blocks: [block],
    mark: [
      [bar, -0.7],
      [bar, 0.7],
    ],
  };
}

const CERAMIC = "#b8925a";
export const R_0603 = chip("R0603", 0.825, [0.8, 0.95], { size: [1.6, 0.8], high: 0.55, colour: BLACK });
export const C_0603 = chip("C0603", 0.775, [0.9, 0.95], { size: [1.6, 0.8], high: 0.9, colour: CERAMIC });
export const C_1206 = chip("C1206", 1.475, [1.15, 1.8], { size: [3.2, 1.6], high: 1.8, colour: CERAMIC });
export const LED_0805 = diode("LED0805", 0.9375, [0.975, 1.4], { size: [2, 1.25], high: 1.1, colour: "#f4ecd8" });
export const SOD_123 = diode("SOD-123", 1.65, [0.9, 1.2], { size: [2.8, 1.8], high: 1.35, colour: BLACK });

export const SOT_23_MOSFET: Footprint = {
  name: "SOT-23",
  pads: [
    { name: "G", at: [-0.9375, 0.95], size: [1.475, 0.6] },
    { name: "S", at: [-0.9375, -0.95], size: [1.475, 0.6] },
    { name: "D", at: [0.9375, 0], size: [1.475, 0.6] },
  ],
  blocks: [{ size: [1.4, 3], high: 1.25, colour: BLACK }],
};

/** The 74HC595's outputs, from the bit that is shifted in last. */
export const REGISTER_OUTPUTS = ["QA", "QB", "QC", "QD", "QE", "QF", "QG", "QH"];
/** Pins 1 to 16. QHS is the serial output QH′; OE and SRCLR are active low. */
export const REGISTER_PINS = "QB QC QD QE QF QG QH GND QHS SRCLR SRCLK RCLK OE SER QA VCC".split(" ");

export const SOIC_16_REGISTER: Footprint = {
  name: "SOIC-16",
  pads: REGISTER_PINS.map((name, index) => ({
    name,
    at: index < 8 ? [-2.475, 4.445 - index * 1.27] : [2.475, -4.445 + (index - 8) * 1.27],
    size: [1.95, 0.6],
  })),
  blocks: [{ size: [3.9, 9.9], high: 1.75, colour: BLACK }],
  mark: [
    [-3.4, 5.2],
    [-1.5, 5.2],
  ],
};

/** Pins 1 to 16. */
export const SENSOR_PINS = "VDDIO NC2 NC3 SCL GND5 SDA SA0 CS INT2 RES INT1 GND12 ADC3 VDD ADC2 ADC1".split(" ");

/** Anticlockwise from the top left: five pads down each side, and three along the bottom and the top. */
const SENSOR_PLACES: Point[] = [
  ...[2, 1, 0, -1, -2].map((step): Point => [-4, step]),
  ...[-1, 0, 1].map((step): Point => [step, -4]),
  ...[-2, -1, 0, 1, 2].map((step): Point => [4, step]),
  ...[1, 0, -1].map((step): Point => [step, 4]),
];

export const LGA_16_SENSOR: Footprint = {
  name: "LGA-16",
  pads: SENSOR_PLACES.map((steps, index) => ({
    name: SENSOR_PINS[index] ?? "",
    at: steps.map((step) => (Math.abs(step) === 4 ? Math.sign(step) * 1.225 : step * 0.5)) as Point,
    size: Math.abs(steps[0]) === 4 ? [0.55, 0.35] : [0.35, 0.55],
    escape: steps.map((step) => step * LATTICE.pitch) as Point,
  })),
  blocks: [{ size: [3, 3], high: 1, colour: BLACK }],
  mark: [
    [-1.9, 1.85],
    [-1.1, 1.85],
  ],
};

export const BUTTON_HEIGHT = 1.5;
/** Legs 1A and 1B are one piece of metal, and so are 2A and 2B. */
export const TACTILE_SWITCH: Footprint = {
  name: "TS-1187A",
  pads: ["1A", "1B", "2A", "2B"].map((name, index) => ({
    name,
    at: [index % 2 ? 3.1 : -3.1, index < 2 ? 1.85 : -1.85],
    size: [1.3, 0.9],
  })),
  blocks: [
    { size: [5.1, 5.1], high: 1.2, colour: METAL },
    { size: [2, 2], high: BUTTON_HEIGHT, colour: "#d9b44a", round: true },
  ],
};

/** All that the knob sweeps: it is 2 mm wide and moves by 2 mm. */
export const SLIDE_KNOB = { at: [0, -4.2], size: [4, 4], low: 1.3, high: 3.3, colour: BLACK } satisfies Block;
/** The knob joins the middle leg to the one that it stands over. The two lugs only hold the case. */
export const SLIDE_SWITCH: Footprint = {
  name: "OS102011MA1QN1",
  pads: [
    ...["ON", "COM", "OFF"].map((name, index) => hole(name, [2 * index - 2, 0], 1.5, 0.9)),
    ...[-4.1, 4.1].map((x, index) => hole(`LUG${index + 1}`, [x, 0], 2.2, 1.5)),
  ],
  blocks: [{ size: [8.6, 4.4], high: 4.7, colour: METAL }, SLIDE_KNOB],
};

/** Two holes for the leads, with the motor stuck on beside them. */
export const COIN_MOTOR: Footprint = {
  name: "coin-motor",
  pads: [hole("+", [-1.27, -9.4]), hole("-", [1.27, -9.4])],
  blocks: [{ size: [10, 10], high: 3.4, colour: METAL, round: true }],
};

/** Both from the USB end. A pin that the board has twice carries a B the second time. */
export const FIREBEETLE_ROWS = {
  long: "RST 3V3 NC GND EN IO18 IO23 IO19 IO22B IO21B IO2 IO13 IO14 IO0 IO26 IO25 IO1 IO3".split(" "),
  short: "VCC 3V3B GNDB IO22 IO21 IO15 IO35 IO34 IO39 IO36 IO12 IO4 IO16 IO17".split(" "),
};
/** A socket of 8.5 mm and the 2.5 mm plastic of the pin strip. */
export const FIREBEETLE_LIFT = 11;
export const FIREBEETLE_TOP = FIREBEETLE_LIFT + 1.6;
/** The ESP32 module's printed antenna lies on this block's outer face. */
export const ANTENNA = {
  at: [0, -26.9],
  size: [18, 6.2],
  low: FIREBEETLE_TOP,
  high: FIREBEETLE_TOP + 0.8,
  colour: BLACK,
} satisfies Block;
/** Espressif's hardware design guidelines ask for this much room round it, in every direction. */
export const ANTENNA_CLEARANCE = 15;

export const USB_SOCKET = {
  at: [0, 27.8],
  size: [9, 7.4],
  low: FIREBEETLE_TOP,
  high: FIREBEETLE_TOP + 3.3,
  colour: METAL,
} satisfies Block;

/** On the side of the chips, beside the USB socket. */
export const CHARGE_LAMP = {
  at: [7.3, 28.3],
  size: [0.8, 1.6],
  low: FIREBEETLE_TOP,
  high: FIREBEETLE_TOP + 0.7,
  colour: "#ff3020",
} satisfies Block;

/** With its plug, and room for the leads to bend. */
export const CELL_SOCKET = {
  at: [12.5, 15.5],
  size: [15, 8],
  low: FIREBEETLE_TOP,
  high: FIREBEETLE_TOP + 5.6,
  colour: "#f1ead2",
} satisfies Block;

/** Under the long row and the short one. */
export const SOCKETS = {
  long: { at: [-11.43, -3.19], size: [2.54, 45.72], high: FIREBEETLE_LIFT, colour: BLACK },
  short: { at: [11.43, -8.27], size: [2.54, 35.56], high: FIREBEETLE_LIFT, colour: BLACK },
} satisfies Record<keyof typeof FIREBEETLE_ROWS, Block>;

export const FIREBEETLE: Footprint = {
  name: "FireBeetle-2-ESP32-E",
  pads: [...header(FIREBEETLE_ROWS.long, -11.43, 18.4), ...header(FIREBEETLE_ROWS.short, 11.43, 8.24)],
  blocks: [
    SOCKETS.long,
    SOCKETS.short,
    { size: [25.4, 60], low: FIREBEETLE_LIFT, high: FIREBEETLE_TOP, colour: "#33343a" },
    { at: [0, -14.5], size: [16, 17.6], low: FIREBEETLE_TOP, high: FIREBEETLE_TOP + 3.2, colour: METAL },
    // Its two buttons, and the socket for a display.
    ...[-10.7, 10.7].map(
      (x): Block => ({ at: [x, 23.2], size: [3, 4.2], low: FIREBEETLE_TOP, high: FIREBEETLE_TOP + 1.8, colour: METAL }),
    ),
    { at: [0, -1.8], size: [14, 3], low: FIREBEETLE_TOP, high: FIREBEETLE_TOP + 1.2, colour: BLACK },
    CELL_SOCKET,
    ANTENNA,
    USB_SOCKET,
    CHARGE_LAMP,
  ],
};
