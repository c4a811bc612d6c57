import type { GameEvent } from "../../shared/rules/event.ts";

export interface Loss {
  /** A Durchmarsch is a game lost by losing all its halves, so that no final is played. */
  readonly what: "half" | "game" | "durchmarsch";
  readonly loser: string;
}

/**
 * The weightiest loss among the events of one move. `lostHalves` are the table's losers with these among them, and
 * `halves` is how many a game has.
 */
export function lossOf(
  events: readonly { readonly type: string }[],
  lostHalves: readonly string[] = [],
  halves = 1,
): Loss | undefined {
  const last = <Type extends "half" | "game">(type: Type) =>
    events.filter((event): event is GameEvent & { type: Type } => event.type === type).pop();
  const [half, game] = [last("half"), last("game")];
  if (!game) return half && { what: "half", loser: half.loser };
  const tookAll =
    halves > 1 && half?.final === false && lostHalves.slice(-halves).every((loser) => loser === game.loser);
  return { what: tookAll && !events.some(({ type }) => type === "left") ? "durchmarsch" : "game", loser: game.loser };
}
