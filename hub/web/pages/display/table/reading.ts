// What a table's view means to those who look at it.
import type { GameEvent } from "../../../../../shared/rules/event.ts";
import { mustLoad, nextToLift, turnInPlay } from "../../../../../shared/rules/moves.ts";
import type { Position, Round, Turn } from "../../../../../shared/rules/position.ts";
import { type Ranked, ranking } from "../../../../../shared/rules/ranking.ts";
import type { TableView } from "../../../../table/view.ts";

export function decided<Type extends GameEvent["type"]>({ outcome }: TableView, type: Type) {
  return outcome?.events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

/** Nobody has touched a cup since the last round was decided. */
export function isUntouched(round: Round | null): boolean {
  return !round || (round.tied.length === 0 && round.turns.every((turn) => turn.step === "waiting"));
}

function hasShownDice(round: Round | null): boolean {
  return round?.turns.some((turn) => turn.throws.some(({ dice }) => dice[0] > 0)) ?? false;
}

export interface Lying {
  readonly turn: Turn;
  /** `decided`: left over from the round before. `stale`: and the next one has begun, or a tie is being broken. */
  readonly age: "live" | "decided" | "stale";
}

/**
 * The dice in front of a player. As on a real table, those of a decided round stay until their owner takes the cup or
 * the next round shows its first dice. So the last cup can be seen lifted, and yet nothing waits for the display.
 */
export function lyingBefore(table: TableView, player: string): Lying | undefined {
  const { round } = table.position;
  const latestIn = (passes: readonly (readonly Turn[])[]) =>
    passes
      .flat()
      .filter((turn) => turn.player === player)
      .pop();
  const turn = latestIn([round?.turns ?? []]);
  if (turn && turn.step !== "waiting") return { turn, age: "live" };
  const tied = latestIn(round?.tied ?? []);
  if (tied) return { turn: tied, age: turn && !hasShownDice(round) ? "decided" : "stale" };
  if (round?.tied.length || hasShownDice(round)) return undefined;
  const old = latestIn((decided(table, "round") ?? decided(table, "draw"))?.passes ?? []);
  return old && { turn: old, age: isUntouched(round) ? "decided" : "stale" };
}

/** Who would lose if the round ended now; in an opening round, all who would go to the tie-break. */
export function lowestSoFar({ rules, round }: Position): readonly Ranked[] {
  if (!round || round.kind === "draw") return [];
  const ranked = ranking(rules, round);
  if (round.kind === "regular") return ranked.slice(-1);
  return ranked.filter(({ strength }) => strength === ranked[ranked.length - 1]?.strength);
}

export interface Awaited {
  readonly for: "all" | "loads" | "turn" | "lift";
  readonly turns: readonly Turn[];
}

/** Whom the table is waiting for. */
export function awaited(position: Position, round: Round): Awaited {
  const loaders = round.turns.filter((turn) => mustLoad(position, turn));
  if (round.kind !== "regular") {
    return { for: "all", turns: loaders.length > 0 ? loaders : round.turns.filter((turn) => turn.step !== "done") };
  }
  const playing = turnInPlay(round);
  if (!playing) return { for: "lift", turns: round.turns.filter((turn) => turn === nextToLift(round)) };
  const blocked = playing === round.turns[0] && playing.step === "covered" && playing.throws.length === 1;
  return blocked && loaders.length > 0 ? { for: "loads", turns: loaders } : { for: "turn", turns: [playing] };
}
