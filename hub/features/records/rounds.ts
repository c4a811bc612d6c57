// A table's finished rounds, listed and laid out for a replay.
import type { Verdict } from "../../../shared/rules/event.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { labelOf } from "../../api/person.ts";
import type { Replay, ReplayThrow, RoundList, RoundSummary, Wording } from "../../api/replay.ts";
import type { Dated, TableHistory } from "../../play/evening/history.ts";

function wordingOf(rules: Rules, { people }: TableHistory): Wording {
  return { rules, labels: [...people.values()].map((person) => [person.name, labelOf(rules, person)]) };
}

function numbered({ events }: TableHistory): { verdict: Dated<Verdict>; round: RoundSummary }[] {
  let before: RoundSummary | undefined;
  return events.flatMap((verdict) => {
    if (verdict.type !== "round") return [];
    const { n: entry, game, half, final, loser, lowest } = verdict;
    const number = before?.game === game && before.half === half ? before.number + 1 : 1;
    before = { entry, number, game, half, final, loser, lowest };
    return { verdict, round: before };
  });
}

export function roundsOf(rules: Rules, table: TableHistory): RoundList {
  return { ...wordingOf(rules, table), rounds: numbered(table).map(({ round }) => round) };
}

/** A step for each throw, then one for each dark throw's lift, then the verdict. */
function stepsOf({ passes, results }: Verdict): Pick<Replay, "rows" | "lastStep"> {
  const rows = new Map<string, ReplayThrow[]>();
  let thrownAt = 0;
  let lifts = passes.flat().reduce((sum, turn) => sum + turn.throws.length, 0);
  passes.forEach((pass, passAt) => {
    pass.forEach(({ player, throws, dark }, turnAt) => {
      const shown = throws.map(({ dice, keep }, at) => {
        const last = at === throws.length - 1;
        thrownAt++;
        const result = last ? (results[passAt]?.[turnAt] ?? null) : null;
        return { dice, keep, thrownAt, liftedAt: last && dark ? ++lifts : thrownAt, result };
      });
      rows.set(player, [...(rows.get(player) ?? []), ...shown]);
    });
  });
  return { rows: [...rows].map(([player, throws]) => ({ player, throws })), lastStep: lifts + 1 };
}

/** The round that `entry` decided, or without it the latest. */
export function replayOf(rules: Rules, table: TableHistory, entry?: number): Replay | undefined {
  const found = numbered(table).findLast(({ round }) => entry === undefined || round.entry === entry);
  if (!found) return undefined;
  const { verdict, round } = found;
  const began = table.events.findLast(({ type, n }) => n < verdict.n && ["round", "draw", "calledOff"].includes(type));
  const voids = table.undone
    .filter(({ what, n }) => what === "throw" && n > (began?.n ?? 0) && n <= verdict.n)
    .map(({ player, faces }) => ({ player, faces }));
  return { ...wordingOf(rules, table), round, verdict, voids, ...stepsOf(verdict) };
}
