/** Currents in milliamperes, and the cell's life. No cup has been measured: docs/battery.md names each source. */
import { FACE_BITS } from "../../firmware/board/pins.ts";
import { CELL, COMPONENTS } from "./catalogue.ts";

/** The share of the time in which the firmware works: the last line of `npm run bench:esp32`, at rest, divided by 40. */
export const PROCESSOR_LOAD = 0.12;

export const VOLTS = 3.3;
/** At about 3 mA. A lower figure means more current. */
export const LED_VOLTS = { low: 1.6, typical: 1.85, high: 2.3 };
/** Of a 74HC595's output or a GPIO, when it is high. */
export const OUTPUT_OHMS = 40;
export const MOTOR_MA = { running: 70, starting: 120 };
/** The module's data sheet. A core's share is half the span from an idle to a busy chip at 240 MHz, 30 to 68 mA. */
export const ESP32_MA = { listening: 112, sending: 239, peak: 379, busyCore: (68 - 30) / 2 };

/** At rest: the cell where the usable share ends, and where the firmware switches off (3.3 V under load). */
export const CELL_VOLTS = { full: 4.2, low: 3.65, empty: 3.4 };
/** The charge above the low voltage, and what is left of that in a cell that has aged. */
const USABLE = { charge: 0.9, aged: 0.9 };
export const USABLE_SHARE = USABLE.charge * USABLE.aged;

export const ledMilliamps = (ohms: number, ledVolts: number) => (1000 * (VOLTS - ledVolts)) / ohms;
export const LED_MA = ledMilliamps((COMPONENTS.series.ohms ?? 0) + OUTPUT_OHMS, LED_VOLTS.typical);
const MEAN_PIPS = FACE_BITS.reduce((sum: number, bits) => sum + bits.toString(2).replaceAll("0", "").length, 0) / 6;
const SENDING = 0.01;

/** Espruino 2v29 for the ESP32 never rests between timers, so there the core is busy whatever the firmware's load. */
export const budget = (coreBusy = 1): [load: string, assumption: string, milliamps: number][] => [
  ["Radio", "always listening, with both cores idle", ESP32_MA.listening],
  [
    "Sending",
    `${ESP32_MA.sending} mA for ${100 * SENDING} % of the time`,
    SENDING * (ESP32_MA.sending - ESP32_MA.listening),
  ],
  ["Processor", `one core busy for ${100 * coreBusy} % of the time`, coreBusy * ESP32_MA.busyCore],
  ["Pips", `${3 * MEAN_PIPS} lit on average, all evening, at ${LED_MA.toFixed(1)} mA`, 3 * MEAN_PIPS * LED_MA],
  ["Lamps", "two of the four lit", 2 * LED_MA],
  ["Motor", `${MOTOR_MA.running} mA for a tenth of the time`, MOTOR_MA.running / 10],
  ["Sensor, pull resistors, FireBeetle", "an allowance", 2],
];

export const totalMilliamps = (coreBusy = 1) => budget(coreBusy).reduce((sum, [, , milliamps]) => sum + milliamps, 0);
export const hours = (coreBusy = 1, mAh = CELL.mAh) => (mAh * USABLE_SHARE) / totalMilliamps(coreBusy);
