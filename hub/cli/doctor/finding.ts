import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { say } from "../language.ts";

export interface Finding {
  /** What was looked at: `data`, `journal`, `hub`, `network`, `port`, `mqtt`, `discovery`, `sound`, `cups` or `cup`. */
  check: string;
  /** A `problem` keeps the hub or a cup from playing, or is stored data that is lost; with a `warning` the evening can go ahead. */
  level: "ok" | "warning" | "problem";
  /** What was found and, unless it is fine, what to do. */
  text: string;
}

export type Found = Finding | Finding[];

const finding =
  (level: Finding["level"]) =>
  (check: string, texts: Texts): Finding => ({ check, level, text: say(texts) });

export const ok = finding("ok");
export const warning = finding("warning");
export const problem = finding("problem");

/** The hub's own failures say what to do already, so one that a check meets is its finding. */
export async function attempt(check: string, look: () => Found | Promise<Found>): Promise<Finding[]> {
  try {
    return [await look()].flat();
  } catch (error) {
    if (error instanceof Refused) return [problem(check, error.texts)];
    throw error;
  }
}
