/** The breadboard version: the same signals, to parts with legs. */
import { PINS } from "../../firmware/board/pins.ts";

export type Wired = Exclude<keyof typeof PINS, "battery">;

interface Wire {
  colour: keyof typeof WIRE_COLOURS;
  to: string;
  /** A 10 kΩ resistor from the wire to this rail. */
  pull?: "GND" | "3V3";
}

export const WIRE_COLOURS = {
  yellow: "#d9a400",
  green: "#1c9a48",
  blue: "#1f63d6",
  violet: "#8a45c9",
  orange: "#ee7518",
  brown: "#87542c",
  grey: "#7c828c",
};

export const WIRES: Record<Wired, Wire> = {
  ledClock: { colour: "yellow", to: "Pin 11 (SRCLK) of all three registers", pull: "GND" },
  ledData: { colour: "green", to: "Pin 14 (SER) of the left register", pull: "GND" },
  ledLatch: { colour: "blue", to: "Pin 12 (RCLK) of all three registers", pull: "GND" },
  ledBlank: { colour: "violet", to: "Pin 13 (/OE) of all three registers", pull: "3V3" },
  standLamp: { colour: "orange", to: "470 Ω, then the yellow LED's long leg; its short leg to GND" },
  motor: { colour: "brown", to: "The motor module's signal pin", pull: "GND" },
  hold1: { colour: "grey", to: "Left button; its opposite corner to 3V3", pull: "GND" },
  hold2: { colour: "grey", to: "Middle button; its opposite corner to 3V3", pull: "GND" },
  hold3: { colour: "grey", to: "Right button; its opposite corner to 3V3", pull: "GND" },
  stand: { colour: "grey", to: "Stand button; its opposite corner to 3V3", pull: "GND" },
  sensorData: { colour: "blue", to: "The sensor's SDA" },
  sensorClock: { colour: "yellow", to: "The sensor's SCL" },
  sensorWake: { colour: "green", to: "The sensor's INT" },
};

export const wiringTable = (): string[][] => [
  ["FireBeetle pin", "Signal", "Wire", "Goes to", "10 kΩ to"],
  ["3V3", "", "red", "Pins 16 and 10 of each register, the sensor's VIN, the motor module's plus", ""],
  ["GND", "", "black", "Pin 8 of each register, every LED's short leg, the sensor's and the motor module's GND", ""],
  ...(Object.entries(WIRES) as [Wired, Wire][]).map(([signal, { colour, to, pull }]) => [
    `${PINS[signal]}`,
    signal,
    colour,
    to,
    pull ?? "",
  ]),
];
