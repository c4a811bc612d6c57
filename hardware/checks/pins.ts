/** The netlist against the firmware's pin map, and the pin map against the ESP32. */
import type { PINS } from "../../firmware/board/pins.ts";
import { FIREBEETLE } from "../circuit/footprints.ts";
import { GROUND, ledsFedBy, ofKind, type Part, padsOf, padsOn, resistorsOn, SUPPLY, theOne } from "../circuit/part.ts";

type Signal = keyof typeof PINS;
type PinMap = Record<Signal, number>;

const BUTTONS: Signal[] = ["hold1", "hold2", "hold3", "stand"];
const WAKERS: Signal[] = [...BUTTONS, "sensorWake"];
const INPUTS: Signal[] = [...WAKERS, "battery"];

const RESERVED: [number[], string][] = [
  [[6, 7, 8, 9, 10, 11], "belongs to the flash memory"],
  [[1, 3], "is the serial console"],
  // 15 is a strapping pin too, but it only decides whether the ROM prints its first lines.
  [[0, 2, 5, 12], "decides how the ESP32 boots"],
];
const FIRST_INPUT_ONLY = 34;
/** The ESP32 can wake on 32 to 39 as well, but Espruino 2v29 builds its mask in 32 bits. */
const CAN_WAKE = [0, 2, 4, 12, 13, 14, 15, 25, 26, 27];
/** Espruino pulls these up at boot, or probes them for PSRAM (16 and 17). */
const HIGH_AT_BOOT = [12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 25, 26, 27];
const BATTERY_DIVIDER = 34;

const entries = (pins: PinMap) => Object.entries(pins) as [Signal, number][];

function objection(signal: Signal, gpio: number, pins: PinMap): string | undefined {
  const reserved = RESERVED.find(([gpios]) => gpios.includes(gpio));
  const rival = entries(pins).find(([other, used]) => other !== signal && used === gpio);
  if (reserved) return reserved[1];
  if (!FIREBEETLE.pads.some((pad) => pad.name === `IO${gpio}`)) return "is not on the FireBeetle's headers";
  if (rival) return `is also ${rival[0]}`;
  if (gpio >= FIRST_INPUT_ONLY && !INPUTS.includes(signal)) return "is an input only";
  if (WAKERS.includes(signal) && !CAN_WAKE.includes(gpio)) return "cannot wake Espruino 2v29";
  if (signal === "motor" && HIGH_AT_BOOT.includes(gpio)) return "may be high before the firmware starts";
  if (signal === "battery" && gpio !== BATTERY_DIVIDER) return "is not the battery's divider";
  return undefined;
}

export const checkSafePins = (pins: PinMap): string[] =>
  entries(pins).flatMap(([signal, gpio]) => {
    const reason = objection(signal, gpio, pins);
    return reason ? [`${signal} is on GPIO ${gpio}, which ${reason}.`] : [];
  });

/** Pins that do their job only when they are wired, by kind of part. Any pin of a kind that is not listed. */
const MAY_BE_OPEN: Record<string, RegExp> = {
  controller: /^(?!3V3|GND)/,
  sensor: /^(NC\d|ADC\d|INT2)$/,
  register: /^QHS$/,
  button: /^(1B|2A)$/,
  slide: /^(ON|LUG\d)$/,
};

export const checkConnected = (parts: Part[]): string[] =>
  parts.flatMap(padsOf).flatMap(({ part, name, net }) => {
    const isFine = net ? padsOn(parts, net).length > 1 : net === null && MAY_BE_OPEN[part.component.kind]?.test(name);
    return isFine ? [] : [`${part.ref}.${name} is not connected to anything.`];
  });

/** Starts at the header pin that the pin map names and sees what is there. The names of nets count for nothing. */
export function checkPinMap(parts: Part[], pins: PinMap): string[] {
  const controller = theOne(parts, "controller");
  const sensor = theOne(parts, "sensor").nets;
  const mosfet = theOne(parts, "nmos").nets;
  const motor = theOne(parts, "motor").nets;
  const registers = ofKind(parts, "register");
  // The hold buttons from left to right, then the Stand button, which lies above the dice.
  const buttons = ofKind(parts, "button")
    .filter(({ nets }) => nets["1A"] !== controller.nets.IO0)
    .sort((a, b) => Math.sign(a.at[1]) - Math.sign(b.at[1]) || a.at[0] - b.at[0]);

  const pulled = (net: string | null | undefined, rail: string) =>
    resistorsOn(parts, net).some(({ far }) => far === rail);
  const allRegisters = (pin: string, rail: string) => (net: string) =>
    registers.every((register) => register.nets[pin] === net) && pulled(net, rail);
  const isHigh = (net: string | null | undefined) => net === SUPPLY || pulled(net, SUPPLY);
  const button = (index: number) => (net: string) =>
    buttons[index]?.nets["1A"] === net && isHigh(buttons[index]?.nets["2B"]) && pulled(net, GROUND);

  const duties: Record<Exclude<Signal, "battery">, [string, (net: string) => boolean]> = {
    ledClock: ["every SRCLK, pulled down", allRegisters("SRCLK", GROUND)],
    ledLatch: ["every RCLK, pulled down", allRegisters("RCLK", GROUND)],
    ledBlank: ["every /OE, pulled up", allRegisters("OE", SUPPLY)],
    ledData: [
      "one SER, pulled down",
      (net) => registers.filter((r) => r.nets.SER === net).length === 1 && pulled(net, GROUND),
    ],
    standLamp: ["an LED", (net) => ledsFedBy(parts, net).length === 1],
    motor: [
      "the gate of the motor's switch, pulled down",
      (net) => pulled(mosfet.G, net) && pulled(mosfet.G, GROUND) && mosfet.S === GROUND && mosfet.D === motor["-"],
    ],
    hold1: ["the left button, pulled down", button(0)],
    hold2: ["the middle button, pulled down", button(1)],
    hold3: ["the right button, pulled down", button(2)],
    stand: ["the Stand button, pulled down", button(3)],
    sensorData: ["the sensor's SDA, pulled up", (net) => sensor.SDA === net && pulled(net, SUPPLY)],
    sensorClock: ["the sensor's SCL, pulled up", (net) => sensor.SCL === net && pulled(net, SUPPLY)],
    sensorWake: ["the sensor's INT1", (net) => sensor.INT1 === net],
  };

  const driven = entries(pins).flatMap(([signal, gpio]) => (signal === "battery" ? [] : [`IO${gpio}`]));
  return [
    ...entries(pins).flatMap(([signal, gpio]) => {
      if (signal === "battery") return [];
      const [target, reaches] = duties[signal];
      const net = controller.nets[`IO${gpio}`];
      return net && reaches(net) ? [] : [`The pin map has ${signal} on GPIO ${gpio}, which does not reach ${target}.`];
    }),
    ...padsOf(controller)
      .filter(({ name, net }) => net && /^IO[1-9]/.test(name) && !driven.includes(name))
      .map(({ name }) => `${name} is wired, but the pin map drives nothing there.`),
  ];
}

/** esptool's manual asks for 1 to 10 µF, without which the ESP32 leaves reset before IO0 is low. */
const RESET_FARADS = { least: 1e-6, most: 10e-6 };

/** The two ways into the bootloader: by itself, and by hand. */
export function checkFlashing(parts: Part[]): string[] {
  const { RST, IO0 } = theOne(parts, "controller").nets;
  const toGround = (net: string | null | undefined) =>
    padsOn(parts, net).flatMap(({ part }) => (Object.values(part.nets).includes(GROUND) ? [part.component] : []));
  const farads = toGround(RST).reduce((sum, component) => sum + (component.farads ?? 0), 0);
  return [
    ...(farads >= RESET_FARADS.least && farads <= RESET_FARADS.most ? [] : ["RST needs 1 to 10 µF to ground."]),
    ...(toGround(IO0).some(({ kind }) => kind === "button") ? [] : ["No button holds IO0 low."]),
  ];
}
