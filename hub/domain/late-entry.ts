// The terms on which someone enters a running tournament, or comes back to it. The page states them, and the hub holds to them.

import { LIMITS } from "../api/limits.ts";
import type { TournamentTable, TournamentView } from "../api/tournament.ts";

export interface EntryTerms {
  /** Where the player sits down now. Without one, he waits for the next draw. */
  readonly table: TournamentTable | undefined;
  /** The Striche for what was missed, by stage, and in all. */
  readonly byStage: readonly number[];
  readonly strikes: number;
}

const seatedAt = ({ players, quit }: TournamentTable) => players.length - quit.length;

/** The running stage's table with the fewest players, if it has a half to come. Nobody has two tables in one stage. */
function tableFor(tables: readonly TournamentTable[], player: string): TournamentTable | undefined {
  const own = tables.filter(({ players }) => players.includes(player));
  return (own.length > 0 ? own : tables)
    .filter((table) => !table.finished && table.losers.length + 1 < table.halves)
    .filter((table) => seatedAt(table) < LIMITS.playersAtTable)
    .sort((a, b) => seatedAt(a) - seatedAt(b) || a.losers.length - b.losers.length)[0];
}

/**
 * Missing is neither gain nor loss: each stage that was missed is made up to the average, which is the Striche a player,
 * and a stage that is joined to its table's average so far. There are no terms once nothing is left to play.
 */
export function entryTerms({ stages, setup, standings }: TournamentView, player: string): EntryTerms | undefined {
  const table = tableFor(stages.at(-1)?.tables ?? [], player);
  if (!table && stages.length >= setup.stages) return undefined;
  const had = standings.find((one) => one.player === player)?.byStage ?? [];
  const byStage = stages.map(({ tables }, at) => {
    if (tables.some(({ players, quit }) => players.includes(player) && !quit.includes(player))) return 0;
    const joins = table && tables.includes(table);
    const average = joins ? Math.round(table.losers.length / seatedAt(table)) : setup.strikesEach;
    return Math.max(0, average - (had[at] ?? 0));
  });
  return { table, byStage, strikes: byStage.reduce((sum, count) => sum + count, 0) };
}

/** The Striche that a player was given for what he missed. */
export function strikesMissed({ missed = [] }: TournamentView, player: string): number {
  return missed.flatMap((one) => (one.player === player ? one.byStage : [])).reduce((sum, count) => sum + count, 0);
}

/** Latecomers who have no table in the latest stage. They wait for the next draw, if there is one. */
export function withoutTable({ stages, missed = [] }: TournamentView): string[] {
  const tables = stages.flatMap((stage) => stage.tables);
  const hasLeft = (player: string) => tables.some(({ quit, gone }) => quit.includes(player) || gone.includes(player));
  const isSeated = (player: string) =>
    stages
      .at(-1)
      ?.tables.some(({ players, stayed = players, finished }) => (finished ? stayed : players).includes(player));
  return [...new Set(missed.map(({ player }) => player))].filter((player) => !hasLeft(player) && !isSeated(player));
}
