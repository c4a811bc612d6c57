import { type Dice, diceOf, lastThrow, type Turn } from "./position.ts";
import type { Rules } from "./switches.ts";

export type ResultKind = "schockOut" | "top221" | "jule" | "schock" | "general" | "strasse" | "number";

export interface Result {
  readonly kind: ResultKind;
  /** The dice read highest first. */
  readonly digits: number;
  /** A higher rank beats a lower one. */
  readonly rank: number;
  /** What the lowest takes if this is the round's best. */
  readonly chips: number;
  readonly byHand: boolean;
}

export function digitsOf(dice: Dice): number {
  const high = Math.max(dice[0], dice[1], dice[2]);
  const low = Math.min(dice[0], dice[1], dice[2]);
  return high * 100 + (dice[0] + dice[1] + dice[2] - high - low) * 10 + low;
}

export function sumOf(digits: number): number {
  return Math.floor(digits / 100) + (Math.floor(digits / 10) % 10) + (digits % 10);
}

export function isGeneral(digits: number): boolean {
  return digits % 111 === 0;
}

/** 321, 432, 543 and 654 lie 111 apart. */
export function isStrasse(digits: number): boolean {
  return digits % 111 === 321 % 111;
}

/** What three open dice are worth. */
export function resultOf(rules: Rules, dice: Dice, byHand: boolean): Result {
  const digits = digitsOf(dice);
  const high = Math.floor(digits / 100);
  const result = (kind: ResultKind, tier: number, chips: number): Result => ({
    kind,
    digits,
    rank: tier * 1000 + digits,
    chips,
    byHand,
  });
  if (digits === 111) return result("schockOut", 7, rules.schockOut === "sharp" ? rules.chips : rules.schockOut);
  if (digits === 221 && rules.top221 > 0) return result("top221", 6, rules.top221);
  if (digits === 421 && rules.jule421 > 0 && (byHand || !rules.jule421ByHand))
    return result("jule", rules.jule421Top ? 8 : 5, rules.jule421);
  if (digits % 100 === 11) return result("schock", high > 2 || rules.schock2BeatsGeneral ? 4 : 2, high);
  if (isGeneral(digits) && (byHand || !rules.generalByHand)) return result("general", 3, 3);
  if (isStrasse(digits) && (byHand || !rules.strasseByHand)) return result("strasse", 1, 2);
  return rules.plainBySum ? { ...result("number", 0, 1), rank: sumOf(digits) } : result("number", 0, 1);
}

/** The result of a turn whose last throw has been lifted. */
export function resultOfTurn(rules: Rules, turn: Turn): Result {
  return resultOf(rules, diceOf(turn), lastThrow(turn)?.keep === "---");
}
