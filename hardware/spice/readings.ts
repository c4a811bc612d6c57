/** What ngspice is asked, and between which limits each answer must lie. */
import { ofKind, type Part, theOne } from "../circuit/part.ts";
import { CELL_VOLTS, ESP32_MA, LED_MA, LED_VOLTS } from "../circuit/power.ts";
import { type Conditions, node, simulate, type Wave } from "./deck.ts";

export interface Reading {
  what: string;
  value: number;
  unit: keyof typeof PER_UNIT;
  limits: { least?: number; most?: number };
}

const PER_UNIT = { V: 1, mV: 1e3, mA: 1e3, µA: 1e6 };
/** The module's least supply, and where the chip resets itself. */
const ESP32_VOLTS = { least: 3, brownOut: 2.43 };

const reading = (
  what: string,
  value: number | undefined,
  unit: Reading["unit"],
  limits: Reading["limits"],
): Reading => ({
  what,
  value: (value ?? Number.NaN) * PER_UNIT[unit],
  unit,
  limits,
});

const pulse = (from: number, to: number, idle = 0, level = 1): Wave => [
  [0, idle],
  [from, idle],
  [from + 1e-6, level],
  [to, level],
  [to + 1e-6, idle],
];

type Run = (conditions: Conditions, ...measures: string[]) => number[];

function lamps(parts: Part[], run: Run): Reading[] {
  const currents = (ledVolts: number) => run({ ledVolts }, ...ofKind(parts, "led").map(({ ref }) => `avg i(V${ref})`));
  return [
    reading("The dimmest of the 25 LEDs, all typical", Math.min(...currents(LED_VOLTS.typical)), "mA", {
      least: 0.95 * LED_MA,
      most: 1.05 * LED_MA,
    }),
    reading(`The brightest, at a low ${LED_VOLTS.low} V forward`, Math.max(...currents(LED_VOLTS.low)), "mA", {
      most: 6,
    }),
    reading(`The dimmest, at a high ${LED_VOLTS.high} V forward`, Math.min(...currents(LED_VOLTS.high)), "mA", {
      least: 1.5,
    }),
  ];
}

function motor(parts: Part[], run: Run): Reading[] {
  const drain = `v(${node(theOne(parts, "nmos").nets.D)})`;
  const [starting, lost, spike] = run(
    { motor: pulse(0.01, 0.08) },
    "max i(Vmotor)",
    `max ${drain} from=0.011 to=0.079`,
    `max ${drain} from=0.08`,
  );
  return [
    reading("The motor's starting current", starting, "mA", { least: 100, most: 150 }),
    reading("Lost in its transistor", lost, "mV", { most: 50 }),
    reading("On that transistor as it switches off", spike, "V", { most: 4.5 }),
    reading("The motor while its GPIO floats", run({}, "max i(Vmotor)")[0], "µA", { most: 1 }),
  ];
}

/** The worst moment: every LED is lit, the motor starts, and the radio sends at its peak for 5 ms. */
function dip(run: Run): Reading[] {
  const lowest = (cellVolts: number) =>
    run(
      {
        cellVolts,
        motor: pulse(0.01, 0.08),
        esp32Milliamps: pulse(0.01, 0.015, ESP32_MA.listening + ESP32_MA.busyCore, ESP32_MA.peak),
      },
      "min v(rail)",
    )[0];
  return [
    reading(`The supply's dip on a low cell (${CELL_VOLTS.low} V)`, lowest(CELL_VOLTS.low), "V", {
      least: ESP32_VOLTS.least,
    }),
    reading(`The same on an empty one (${CELL_VOLTS.empty} V)`, lowest(CELL_VOLTS.empty), "V", {
      least: ESP32_VOLTS.brownOut,
    }),
  ];
}

export function readings(parts: Part[]): Reading[] {
  const run: Run = (conditions, ...measures) => simulate(parts, conditions, measures);
  const off = reading("The supply, switched off", run({ isSwitchedOff: true }, "max v(rail)")[0], "V", { most: 0.1 });
  return [...lamps(parts, run), ...motor(parts, run), ...dip(run), off];
}

export const shown = (value: number) => `${Number(value.toFixed(Math.abs(value) < 10 ? 2 : 0))}`;

export const limitsOf = ({ limits: { least, most }, unit }: Reading) =>
  `${[least !== undefined && `at least ${shown(least)}`, most !== undefined && `at most ${shown(most)}`].filter(Boolean).join(", ")} ${unit}`;

export const checkReadings = (all: Reading[]): string[] =>
  all
    .filter(({ value, limits: { least = -Infinity, most = Infinity } }) => !(value >= least && value <= most))
    .map(
      (fault) => `${fault.what}: ngspice gives ${shown(fault.value)} ${fault.unit}, and it must be ${limitsOf(fault)}.`,
    );
