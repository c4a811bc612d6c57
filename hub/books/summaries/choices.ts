// What each choice cost, by the exact odds and on what the player could see: his own open dice, the open results
// before him, and of a dark throw only what was held.

import { keepFor } from "../../../shared/odds/advice.ts";
import { escapePlan, hasOdds, withinBounds } from "../../../shared/odds/escape.ts";
import { type Hands, type Hold, handOf, handsOf, holdOf } from "../../../shared/odds/hands.ts";
import { bestChoice, type Plan, worthOf } from "../../../shared/odds/plan.ts";
import type { Verdict } from "../../../shared/rules/event.ts";
import { MAX_THROWS, type Turn } from "../../../shared/rules/position.ts";
import type { Blunder, Choices } from "../../api/chronicle.ts";
import { traitsOf } from "../../api/person.ts";
import type { History } from "../../play/evening/history.ts";

/** A smaller loss is rounding. */
const NOTHING = 1e-9;
/** A smaller one is no news. */
const LEAST_BLUNDER = 0.01;

export interface Judged {
  readonly players: readonly ({ readonly name: string } & Choices)[];
  readonly blunder: Blunder | null;
}

/** The plan of the player whose turn is at `at`, as the round stood when his first throw lay open. */
function planOf(hands: Hands, played: readonly Turn[], at: number): Plan {
  const turns = played.map((turn, place): Turn => {
    if (place < at) return { ...turn, step: turn.dark ? "dark" : "done" };
    return place === at
      ? { ...turn, step: "open", throws: turn.throws.slice(0, 1) }
      : { ...turn, step: "waiting", throws: [] };
  });
  const limit = at === 0 ? null : (played[0]?.throws.length ?? MAX_THROWS);
  return escapePlan(hands, { kind: "regular", turns, tied: [], limit }, turns[at] as Turn);
}

/** `starters` remembers the starter's plan, which depends only on how many follow. */
function* choicesIn(hands: Hands, verdict: Verdict, starters: Map<number, Plan>): Generator<Blunder> {
  const { game, half, final, loser } = verdict;
  const turns = verdict.passes[0] ?? [];
  for (const [at, { player, throws, dark }] of turns.entries()) {
    const limit = at === 0 ? MAX_THROWS : (turns[0]?.throws.length ?? MAX_THROWS);
    const seen = throws.slice(0, Math.min(limit - 1, throws.length - Number(dark !== null)));
    if (seen.length === 0) continue;
    const plan = (at === 0 ? starters.get(turns.length) : undefined) ?? planOf(hands, turns, at);
    if (at === 0) starters.set(turns.length, plan);
    for (const [before, thrown] of seen.entries()) {
      const [hand, made, next] = [handOf(hands, thrown), before + 1, throws[before + 1]];
      const chanceOf = (hold: Hold | undefined) =>
        withinBounds(hold ? worthOf(plan, hold, made + 1) : plan.goal.open(hand, made));
      const best = bestChoice(plan, hand, made);
      yield {
        ...{ player, thrown, round: { game, half, final }, lost: player === loser },
        chosen: { keep: next?.keep ?? null, chance: chanceOf(next && holdOf(hands, next)) },
        best: { keep: best ? keepFor(hands, thrown, made, best) : null, chance: chanceOf(best) },
      };
    }
  }
}

/** What a stand-in or the host chose for someone who was away is not his choice. A bot's is never the worst. */
export function judgeChoices({ header, tables }: History): Judged {
  if (!hasOdds(header.rules)) return { players: [], blunder: null };
  const hands = handsOf(header.rules);
  const starters = new Map<number, Plan>();
  const players = new Map<string, Choices>();
  let blunder: Blunder | null = null;
  let worst = LEAST_BLUNDER;
  for (const { events, people } of tables) {
    const away = new Set<string>();
    /** At any moment of the round in play. */
    let wereAway = new Set<string>();
    for (const event of events) {
      if (event.type === "person" && !event.person.away) away.delete(event.person.name);
      if (event.type === "person" && event.person.away) for (const set of [away, wereAway]) set.add(event.person.name);
      if (event.type !== "round") continue;
      for (const choice of event.kind === "regular" ? choicesIn(hands, event, starters) : []) {
        const { player, best, chosen } = choice;
        if (wereAway.has(player)) continue;
        const cost = best.chance - chosen.chance > NOTHING ? best.chance - chosen.chance : 0;
        const sum = players.get(player) ?? { choices: 0, slips: 0, cost: 0 };
        players.set(player, { choices: sum.choices + 1, slips: sum.slips + Number(cost > 0), cost: sum.cost + cost });
        if (cost > worst + NOTHING && !traitsOf(people.get(player)).automatic) [blunder, worst] = [choice, cost];
      }
      wereAway = new Set(away);
    }
  }
  return { players: [...players].map(([name, sum]) => ({ name, ...sum })), blunder };
}
