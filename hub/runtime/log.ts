import { type Logger, pino } from "pino";

export type Log = Logger;

/** JSON lines on standard error. Dice, noise, tickets and keys never go into a log. */
export function createLog(level = process.env.KNOBEL_LOG ?? "warn"): Log {
  return pino({ level, base: null }, process.stderr);
}
