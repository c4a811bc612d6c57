/** Pads and bodies in millimetres, seen from the part's own side with y up. docs/hardware.md names each source. */
import type { Point } from "../layout.ts";

export interface Pad {
  name: string;
  at: Point;
  size: Point;
  /** With a drill, the pad is round and goes through the board. */
  drill?: number;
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
  pads: Pad[];
  blocks: Block[];
}

const BLACK = "#222226";
const METAL = "#c4c7cc";

const hole = (name: string, at: Point): Pad => ({ name, at, size: [1.7, 1.7], drill: 1 });
const header = (names: string[], x: number, firstY: number) =>
  names.map((name, index) => hole(name, [x, firstY - index * 2.54]));

function twoPads(name: string, pins: [string, string], x: number, size: Point, block: Block): Footprint {
  return { name, pads: pins.map((pin, index) => ({ name: pin, at: [index ? x : -x, 0], size })), blocks: [block] };
}

export const CHIP_0805 = twoPads("0805", ["1", "2"], 1, [1.2, 1.4], { size: [2, 1.25], high: 1.45, colour: BLACK });
export const LED_1206 = twoPads("1206", ["K", "A"], 1.4875, [1.425, 1.75], {
  size: [3.2, 1.6],
  high: 1.1,
  colour: "#f4ecd8",
});
export const SOD_123 = twoPads("SOD-123", ["K", "A"], 1.65, [0.9, 1.2], {
  size: [2.8, 1.8],
  high: 1.35,
  colour: BLACK,
});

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
};

export const SWITCH_HEIGHT = 4.3;
/** Legs 1A and 1B are one piece of metal, and so are 2A and 2B. */
export const TACTILE_SWITCH: Footprint = {
  name: "6 x 6 mm, through-hole",
  pads: [hole("1A", [-3.25, 2.25]), hole("1B", [3.25, 2.25]), hole("2A", [-3.25, -2.25]), hole("2B", [3.25, -2.25])],
  blocks: [
    { size: [6.2, 6.2], high: 3.4, colour: METAL },
    { size: [3.5, 3.5], high: SWITCH_HEIGHT, colour: "#e8e2d0", round: true },
  ],
};

/** Two holes for the leads, with the motor stuck on beside them. */
export const COIN_MOTOR: Footprint = {
  name: "10 mm coin",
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
const FIREBEETLE_TOP = FIREBEETLE_LIFT + 1.6;
export const FIREBEETLE_HOLES = [-11.1, 11.1].flatMap((x) => [-28.4, 28.4].map((y): Point => [x, y]));
export const USB_SOCKET = {
  at: [0, 27.6],
  size: [9, 7.4],
  low: FIREBEETLE_TOP,
  high: FIREBEETLE_TOP + 3.3,
  colour: METAL,
} satisfies Block;

export const FIREBEETLE: Footprint = {
  name: "module in sockets",
  pads: [...header(FIREBEETLE_ROWS.long, -11.43, 18.4), ...header(FIREBEETLE_ROWS.short, 11.43, 8.24)],
  blocks: [
    { at: [-11.43, -3.19], size: [2.54, 45.72], high: FIREBEETLE_LIFT, colour: BLACK },
    { at: [11.43, -8.27], size: [2.54, 35.56], high: FIREBEETLE_LIFT, colour: BLACK },
    { size: [25.4, 60], low: FIREBEETLE_LIFT, high: FIREBEETLE_TOP, colour: "#33343a" },
    { at: [0, -14.5], size: [16, 17.6], low: FIREBEETLE_TOP, high: FIREBEETLE_TOP + 3.2, colour: METAL },
    // The cell's socket, with its plug and room for the leads to bend.
    { at: [12.5, 15.5], size: [15, 8], low: FIREBEETLE_TOP, high: FIREBEETLE_TOP + 5.6, colour: "#f1ead2" },
    USB_SOCKET,
  ],
};

/** As on the breakout's two edges, both from the same end. */
export const SENSOR_ROWS = { used: "INT SDA SCL GND 3VO VIN".split(" "), spare: "CS SDO A1 A2 A3 I2".split(" ") };

export const LIS3DH_BREAKOUT: Footprint = {
  name: "module on pin strips",
  pads: [...header(SENSOR_ROWS.used, 6.35, 6.35), ...header(SENSOR_ROWS.spare, -6.35, 6.35)],
  blocks: [
    ...[-6.35, 6.35].map((x): Block => ({ at: [x, 0], size: [2.54, 15.24], high: 2.5, colour: BLACK })),
    { size: [17.78, 25.4], low: 2.5, high: 4.1, colour: "#1c4f9c" },
    ...[-10.16, 10.16].map((y): Block => ({ at: [0, y], size: [6, 4.3], low: 4.1, high: 7.1, colour: BLACK })),
  ],
};
