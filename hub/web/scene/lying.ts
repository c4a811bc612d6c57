// What a table has decided last, and which dice lie in front of whom.

import type { GameEvent } from "../../../shared/rules/event.ts";
import { type Round, type Turn, throwsAllowed } from "../../../shared/rules/position.ts";
import { limitOf } from "../../../shared/rules/progress.ts";
import type { TableView } from "../../api/table.ts";

export function decided<Type extends GameEvent["type"]>({ outcome }: TableView, type: Type) {
  return outcome?.events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

function hasShownDice(round: Round | null): boolean {
  return round?.turns.some((turn) => turn.throws.some(({ dice }) => dice[0] > 0)) ?? false;
}

/**
 * Whether the decided round still lies on the table: for the moments in which it is `fresh`, and within a half until
 * someone takes a cup. It makes way for the next round's first open dice, so the last cup can be seen lifted and yet
 * nothing waits for the display.
 */
export function lingers(table: TableView, fresh: boolean): boolean {
  const { round } = table.position;
  if (round?.tied.length || hasShownDice(round)) return false;
  return fresh || (!decided(table, "half") && (round?.turns.every(({ step }) => step === "waiting") ?? true));
}

export interface Lying {
  readonly turn: Turn;
  /** `decided`: left over from the round or the tie before. `aside`: others are breaking a tie. */
  readonly age: "live" | "decided" | "aside";
  /** The throws that the round allowed; none where everyone throws once. */
  readonly limit?: number;
}

/** The dice in front of a player. */
export function lyingBefore(table: TableView, player: string, lingering: boolean): Lying | undefined {
  const { round } = table.position;
  const latestIn = (passes: readonly (readonly Turn[])[] = []) =>
    passes
      .flat()
      .reverse()
      .find((turn) => turn.player === player);
  const turn = latestIn([round?.turns ?? []]);
  if (turn && turn.step !== "waiting") {
    return { turn, age: "live", limit: round?.kind === "regular" ? throwsAllowed(round) : undefined };
  }
  const tied = latestIn(round?.tied);
  if (tied && !turn) return { turn: tied, age: "aside" };
  if (tied) return hasShownDice(round) ? undefined : { turn: tied, age: "decided" };
  const verdict = decided(table, "round");
  const old = lingering ? latestIn((verdict ?? decided(table, "draw"))?.passes) : undefined;
  const limit = verdict && limitOf(verdict);
  return old && { turn: old, age: "decided", limit };
}
