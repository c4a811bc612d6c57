/** Currents in milliamperes. All are estimates: no cup has been measured. */
import { FACE_BITS } from "../../firmware/board/pins.ts";
import { COMPONENTS } from "./catalogue.ts";

export const VOLTS = 3.3;
/** At about 3 mA. A lower figure means more current, so the load check takes the low one. */
export const LED_VOLTS = { typical: 1.85, low: 1.6 };
export const MOTOR_MA = { running: 70, starting: 120 };
export const RADIO_MA = { average: 100, sending: 380 };

export const ledMilliamps = (ohms: number, ledVolts: number) => (1000 * (VOLTS - ledVolts)) / ohms;

const CELL_MAH = 2000;
/** The regulator drops out before the cell is empty, and cells age. */
const USABLE = 0.8;

const LED_MA = ledMilliamps(COMPONENTS.series.ohms ?? 0, LED_VOLTS.typical);
const MEAN_PIPS = FACE_BITS.reduce((sum: number, bits) => sum + bits.toString(2).replaceAll("0", "").length, 0) / 6;

export const BUDGET: [load: string, assumption: string, milliamps: number][] = [
  ["ESP32", "Wi-Fi always listening", RADIO_MA.average],
  ["Pips", `${3 * MEAN_PIPS} lit on average, all evening, at ${LED_MA.toFixed(1)} mA`, 3 * MEAN_PIPS * LED_MA],
  ["Lamps", "two of the four lit", 2 * LED_MA],
  ["Motor", `${MOTOR_MA.running} mA for a tenth of the time`, MOTOR_MA.running / 10],
  ["Sensor, pull resistors, FireBeetle", "low-power pad not cut", 2],
];

export const TOTAL_MA = BUDGET.reduce((sum, [, , milliamps]) => sum + milliamps, 0);
export const HOURS = (CELL_MAH * USABLE) / TOTAL_MA;
