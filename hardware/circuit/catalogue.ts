/** What to buy. Prices are in euros for one piece, without shipping. docs/hardware.md names the lists that were read. */
import * as footprints from "./footprints.ts";

export interface Article {
  description: string;
  maker: string;
  partNumber: string;
  euros: number;
  /** How many the smallest pack holds. */
  pack?: number;
}

export interface Component extends Article {
  kind:
    | "controller"
    | "sensor"
    | "register"
    | "led"
    | "resistor"
    | "capacitor"
    | "diode"
    | "nmos"
    | "button"
    | "slide"
    | "motor";
  value: string;
  footprint: footprints.Footprint;
  /** The order number at JLCPCB and LCSC. */
  lcsc?: string;
  ohms?: number;
  farads?: number;
}

export const EUROS_PER_DOLLAR = 0.9;

const estimated = (description: string, maker: string, partNumber: string, euros: number): Article => ({
  description,
  maker,
  partNumber,
  euros,
});

/** The price is from JLCPCB's parts list. */
const listed = (description: string, maker: string, partNumber: string, lcsc: string, dollars: number) => ({
  ...estimated(description, maker, partNumber, dollars * EUROS_PER_DOLLAR),
  lcsc,
});

const resistor = (ohms: number, value: string, partNumber: string, lcsc: string): Component => ({
  ...listed(`Resistor ${value}, 1 %`, "Uniroyal", partNumber, lcsc, 0.005),
  kind: "resistor",
  value,
  footprint: footprints.R_0603,
  ohms,
});

export const COMPONENTS = {
  controller: {
    ...estimated("FireBeetle 2 ESP32-E, 4 MB, with its loose pin strips", "DFRobot", "DFR0654", 11),
    kind: "controller",
    value: "FireBeetle 2 ESP32-E",
    footprint: footprints.FIREBEETLE,
  },
  sensor: {
    ...estimated("Accelerometer", "STMicroelectronics", "LIS3DHTR", 1),
    lcsc: "C15134",
    kind: "sensor",
    value: "LIS3DH",
    footprint: footprints.LGA_16_SENSOR,
  },
  register: {
    ...listed("Shift register", "Nexperia", "74HC595D,118", "C5947", 0.254),
    kind: "register",
    value: "74HC595",
    footprint: footprints.SOIC_16_REGISTER,
  },
  pip: {
    ...listed("LED, red", "NationStar", "NCD0805R1", "C84256", 0.016),
    kind: "led",
    value: "red",
    footprint: footprints.LED_0805,
  },
  lamp: {
    ...listed("LED, yellow", "Kento", "KT-0805Y", "C2296", 0.017),
    kind: "led",
    value: "yellow",
    footprint: footprints.LED_0805,
  },
  series: resistor(470, "470R", "0603WAF4700T5E", "C23179"),
  pull: resistor(10_000, "10k", "0603WAF1002T5E", "C25804"),
  bypass: {
    ...listed("Capacitor 100 nF, 50 V, X7R", "Yageo", "CC0603KRX7R9BB104", "C14663", 0.006),
    kind: "capacitor",
    value: "100n",
    footprint: footprints.C_0603,
    farads: 100e-9,
  },
  delay: {
    ...listed("Capacitor 1 uF, 50 V, X5R", "Samsung", "CL10A105KB8NNNC", "C15849", 0.011),
    kind: "capacitor",
    value: "1u",
    footprint: footprints.C_0603,
    farads: 1e-6,
  },
  reservoir: {
    ...listed("Capacitor 47 uF, 10 V, X5R", "Samsung", "CL31A476MPHNNNE", "C96123", 0.081),
    kind: "capacitor",
    value: "47u",
    footprint: footprints.C_1206,
    farads: 47e-6,
  },
  flyback: {
    ...listed("Switching diode", "Semtech Electronics", "1N4148W", "C81598", 0.014),
    kind: "diode",
    value: "1N4148W",
    footprint: footprints.SOD_123,
  },
  nmos: {
    ...listed("N-channel MOSFET", "Alpha & Omega", "AO3400A", "C20917", 0.079),
    kind: "nmos",
    value: "AO3400A",
    footprint: footprints.SOT_23_MOSFET,
  },
  button: {
    ...estimated("Tactile switch, 2.6 N, 1.5 mm high", "XKB", "TS-1187A-C-A-B", 0.05),
    lcsc: "C480267",
    kind: "button",
    value: "2.6N",
    footprint: footprints.TACTILE_SWITCH,
  },
  slide: {
    ...estimated("Slide switch, angled", "C&K", "OS102011MA1QN1", 0.6),
    lcsc: "C226259",
    kind: "slide",
    value: "power",
    footprint: footprints.SLIDE_SWITCH,
  },
  motor: {
    ...estimated("Coin vibration motor, 10 mm, 3 V", "Adafruit", "1201", 2),
    kind: "motor",
    value: "coin motor",
    footprint: footprints.COIN_MOTOR,
  },
} satisfies Record<string, Component>;

/** What the FireBeetle is plugged into. */
export const SOCKET_ARTICLES = {
  long: { ...estimated("Socket, 18 pins, 8.5 mm high", "Kinghelm", "KH-2.54FH-1X18P-H8.5", 0.2), lcsc: "C2905422" },
  short: { ...estimated("Socket, 14 pins, 8.5 mm high", "Kinghelm", "KH-2.54FH-1X14P-H8.5", 0.15), lcsc: "C2905420" },
};

export const CELL = {
  ...estimated("Protected LiPo cell, 2500 mAh, 50 x 40 x 10 mm, JST-PH", "Eremit", "104050", 9),
  mAh: 2500,
};

/** Everything that is not soldered to the board, with how many a cup needs. */
export const LOOSE_ARTICLES: [Article, number][] = [
  [CELL, 1],
  [estimated("JST-PH extension cable, two wires, 15 cm or longer", "Adafruit", "1131", 2), 1],
  [
    {
      ...estimated("Countersunk screw M3 x 8, zinc-plated steel, which a magnet holds", "", "ISO 7046", 0.04),
      pack: 100,
    },
    10,
  ],
  [{ ...estimated("Heat-set insert M3, 3 mm long, for a 4 mm hole", "", "", 0.09), pack: 100 }, 8],
  [{ ...estimated("Double-sided foam tape, 1 mm thick, 50 x 40 mm", "", "", 0.2), pack: 10 }, 1],
  [{ ...estimated("Soft self-adhesive foam, 3 mm thick, 50 x 40 mm", "", "", 0.2), pack: 10 }, 1],
  [{ ...estimated("Die of 12 mm, for the chamber", "", "", 0.1), pack: 12 }, 3],
];

/** What a cup weighs beside its prints. */
export const ESTIMATED_GRAMS: [what: string, grams: number][] = [
  ["The cell", 45],
  ["The board with its parts and the motor", 20],
  ["The FireBeetle with its pins", 10],
  ["Screws, inserts, cable and foam", 11],
];
