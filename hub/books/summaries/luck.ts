import { type Hand, type Hands, type Hold, handOf, holdOf } from "../../../shared/odds/hands.ts";
import type { Throw } from "../../../shared/rules/position.ts";
import type { Result } from "../../../shared/rules/result.ts";

/** A throw beside all that could have fallen with the same dice held. So it measures the dice, and not the player. */
export interface Luck {
  readonly result: Result;
  /** The share of those throws that it beats, equal ones counting half, less one half. Fair dice average 0. */
  readonly luck: number;
  readonly variance: number;
  /** The chance of a result at least as good. */
  readonly atLeast: number;
  readonly schockOutChance: number;
}

function chanceOf({ hands }: Hold, wanted: (result: Result) => boolean): number {
  return hands.reduce((sum, { result, chance }) => sum + (wanted(result) ? chance : 0), 0);
}

const known = new WeakMap<Hand, Luck>();

function weigh(hold: Hold): void {
  const rows = hold.hands.map((hand) => {
    const atLeast = chanceOf(hold, ({ rank }) => rank >= hand.result.rank);
    const equal = chanceOf(hold, ({ rank }) => rank === hand.result.rank);
    return { hand, atLeast, luck: 1 - atLeast + equal / 2 - 0.5 };
  });
  const variance = rows.reduce((sum, { hand, luck }) => sum + hand.chance * luck ** 2, 0);
  const schockOutChance = chanceOf(hold, ({ kind }) => kind === "schockOut");
  for (const { hand, atLeast, luck } of rows)
    known.set(hand, { result: hand.result, luck, variance, atLeast, schockOutChance });
}

export function luckOf(hands: Hands, lifted: Throw): Luck {
  const hand = handOf(hands, lifted);
  if (!known.has(hand)) weigh(holdOf(hands, lifted));
  return known.get(hand) as Luck;
}
