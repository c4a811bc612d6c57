// The least that any player can lose against the rule of thumb: every spread of the chips is solved exactly.
import { ruleOfThumb } from "../../shared/bots/rule-of-thumb.ts";
import { handsOf, holdOf, levelOf } from "../../shared/odds/hands.ts";
import { forEachEnding, planFor, spreadOfHold, spreadOfPolicy, worthOf } from "../../shared/odds/plan.ts";
import { startingSeat, startPosition } from "../../shared/rules/begin.ts";
import { lastHolder, payRound } from "../../shared/rules/chips.ts";
import type { Rules } from "../../shared/rules/switches.ts";

/** With an empty stock chips go to and fro, so those positions are solved again until they have settled. */
const SWEEPS = 40;

const remember = (work) => {
  const known = new Map();
  return (...inputs) => known.get(`${inputs}`) ?? known.set(`${inputs}`, work(...inputs)).get(`${inputs}`);
};

/** For rules in which every half opens alike and a game is the best of three halves, as `dementia` and `classic`. */
export function leastLost(rules: Rules): number {
  const hands = handsOf(rules);
  const [nothing] = hands.holds;
  const start = startPosition(
    rules,
    ["me", "you"].map((name) => ({ name, loads: true })),
  );
  const reply = remember((limit, lowest) => spreadOfPolicy(hands, ruleOfThumb(hands, { limit, lowest }), limit));

  const openings = new Map();
  forEachEnding(hands, ruleOfThumb(hands, { limit: null, lowest: undefined }), 3, (hand, limit, chance) => {
    const hold = limit === 3 && rules.dark ? holdOf(hands, hand.last) : undefined;
    const level = levelOf(hand, limit, limit);
    const key = hold ?? `${limit} ${level}`;
    const spread = hold ? spreadOfHold(hands, hold, 3, 3) : hands.ladder.map((_, at) => Number(at === level));
    openings.set(key, { limit, spread, chance: chance + (openings.get(key)?.chance ?? 0) });
  });

  const risks = new Map();
  function riskAfter(position, winner, loser, best): number {
    const paid = payRound(position, winner, loser, best).position;
    const holder = lastHolder(paid);
    if (holder) return Number(holder === "me");
    return risks.get(`${paid.seats.map(({ chips }) => chips)} ${startingSeat(paid, loser)}`) ?? 0.5;
  }

  function solve(chips: number[]): void {
    const seats = start.seats.map((seat, at) => ({ ...seat, chips: chips[at] }));
    const position = { ...start, seats, stock: rules.chips - chips[0] - chips[1] };
    const ifLost = hands.ladder.map((best) => riskAfter(position, "you", "me", best));
    const ifWon = hands.ladder.map((best) => riskAfter(position, "me", "you", best));
    const against = (spread, mine, beatenFrom) =>
      spread.reduce((sum, chance, level) => sum + chance * (level >= beatenFrom ? ifLost[level] : ifWon[mine]), 0);
    const least = (limit, risk) => {
      const plan = planFor(hands, { limit, mayStopEarly: true, open: (hand, throws) => -risk(hand, throws) });
      return -worthOf(plan, nothing, 1);
    };
    const starting = remember((mine, limit) =>
      against(reply(limit, limit === 3 && rules.dark ? undefined : mine), mine, mine + 1),
    );
    risks.set(
      `${chips} me`,
      least(3, (hand, throws) => starting(levelOf(hand, throws, throws), throws)),
    );
    let following = 0;
    for (const { limit, spread, chance } of openings.values()) {
      const known = [];
      const risk = (mine) => (known[mine] ??= against(spread, mine, mine));
      following += chance * least(limit, (hand, throws) => risk(levelOf(hand, throws, limit)));
    }
    risks.set(`${chips} you`, following);
  }

  for (let out = rules.chips; out > 0; out--) {
    for (let sweep = 0; sweep < (out === rules.chips ? SWEEPS : 1); sweep++) {
      for (let mine = 0; mine <= out; mine++) solve([mine, out - mine]);
    }
  }

  let half = 0;
  for (const mine of nothing.hands) {
    for (const yours of nothing.hands) {
      const lost = (1 + Math.sign(yours.result.rank - mine.result.rank)) / 2;
      const risk = lost * riskAfter(start, "you", "me", yours.result);
      half += mine.chance * yours.chance * (risk + (1 - lost) * riskAfter(start, "me", "you", mine.result));
    }
  }
  return half ** 2 * (3 - 2 * half);
}
