/** What to buy. Prices are estimates in euros for one piece, without shipping. */
import * as footprints from "./footprints.ts";

export interface Article {
  description: string;
  maker: string;
  partNumber: string;
  euros: number;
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
    | "mosfet"
    | "switch"
    | "motor";
  value: string;
  footprint: footprints.Footprint;
  ohms?: number;
}

const article = (description: string, maker: string, partNumber: string, euros: number): Article => ({
  description,
  maker,
  partNumber,
  euros,
});

const resistor = (ohms: number, value: string, partNumber: string): Component => ({
  ...article(`Resistor ${value}, 0805`, "Yageo", partNumber, 0.02),
  kind: "resistor",
  value,
  footprint: footprints.CHIP_0805,
  ohms,
});

const capacitor = (value: string, rating: string, partNumber: string, euros: number): Component => ({
  ...article(`Ceramic capacitor ${value}F ${rating}, 0805`, "Samsung", partNumber, euros),
  kind: "capacitor",
  value,
  footprint: footprints.CHIP_0805,
});

const led = (value: string, partNumber: string): Component => ({
  ...article(`LED ${value}, 1206`, "Würth Elektronik", partNumber, 0.16),
  kind: "led",
  value,
  footprint: footprints.LED_1206,
});

export const COMPONENTS = {
  controller: {
    ...article("FireBeetle 2 ESP32-E, 4 MB, with its loose pin strips and sockets", "DFRobot", "DFR0654", 9),
    kind: "controller",
    value: "FireBeetle 2 ESP32-E",
    footprint: footprints.FIREBEETLE,
  },
  sensor: {
    ...article("LIS3DH breakout, STEMMA QT version with two rows of six pins", "Adafruit", "2809", 5),
    kind: "sensor",
    value: "LIS3DH breakout",
    footprint: footprints.LIS3DH_BREAKOUT,
  },
  register: {
    ...article("Shift register 74HC595 (not HCT), SOIC-16", "Texas Instruments", "SN74HC595DR", 0.4),
    kind: "register",
    value: "74HC595",
    footprint: footprints.SOIC_16_REGISTER,
  },
  pip: led("red", "150120RS75000"),
  lamp: led("yellow", "150120YS75000"),
  series: resistor(470, "470R", "RC0805FR-07470RL"),
  pull: resistor(10_000, "10k", "RC0805FR-0710KL"),
  bypass: capacitor("100n", "50 V X7R", "CL21B104KBCNNNC", 0.05),
  reservoir: capacitor("22u", "25 V X5R", "CL21A226MAQNNNE", 0.2),
  flyback: {
    ...article("Switching diode, SOD-123", "Diodes Incorporated", "1N4148W-7-F", 0.1),
    kind: "diode",
    value: "1N4148W",
    footprint: footprints.SOD_123,
  },
  mosfet: {
    ...article("N-channel MOSFET, logic level, SOT-23", "Alpha & Omega", "AO3400A", 0.3),
    kind: "mosfet",
    value: "AO3400A",
    footprint: footprints.SOT_23_MOSFET,
  },
  button: {
    ...article("Tactile switch, 4.3 mm high", "Omron", "B3F-1000", 0.25),
    kind: "switch",
    value: "B3F-1000",
    footprint: footprints.TACTILE_SWITCH,
  },
  motor: {
    ...article("Coin vibration motor, 3 V", "Adafruit", "1201", 2),
    kind: "motor",
    value: "coin motor",
    footprint: footprints.COIN_MOTOR,
  },
} satisfies Record<string, Component>;

/** Everything that is not soldered to the board, with how many a cup needs. */
export const LOOSE_ARTICLES: [Article, number][] = [
  [article("Protected LiPo cell, 2000 mAh, 60 x 37 x 7.5 mm, JST-PH", "Adafruit", "2011", 12), 1],
  [article("Circuit board from gerbers.zip: 2 layers, 1.6 mm; one of five", "", "", 2), 1],
  [article("Countersunk screw M3 x 12", "", "ISO 7046 M3x12", 0.05), 6],
  [article("Pan head screw M2 x 6", "", "ISO 7045 M2x6", 0.05), 8],
  [article("Hook-and-loop cable tie, up to 13 x 200 mm", "", "", 0.3), 1],
  [article("Foam tape, 1 mm thick, 60 x 36 mm", "", "", 0.2), 1],
  [article("Filament: about 110 g of dark PETG, 2 g of white, 20 g of TPU", "", "", 2.8), 1],
];
