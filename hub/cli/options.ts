import { homedir } from "node:os";
import { join } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { say } from "./language.ts";

/** A parser for a whole-number option. Anything else is wrong usage. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      say({
        de: `Das muss eine ganze Zahl von ${min} bis ${max} sein.`,
        en: `It must be a whole number from ${min} to ${max}.`,
      }),
    );
  };
}

export const portNumber = wholeNumber(0, 65535);

export function dataOption(): Option {
  return new Option("--data <dir>", say({ de: "der Datenordner des Hubs", en: "the hub's data folder" }))
    .env("KNOBEL_DATA")
    .default(join(homedir(), ".knobelbecher"), "~/.knobelbecher");
}
