import type { GameEvent } from "./event.ts";
import type { Kapp, Position } from "./position.ts";
import type { Rules } from "./switches.ts";

export const HONECKER = 221;
const HATTRICK = 3;

export const NO_KAPP: Kapp = { wearer: null, forEvening: false, latest: null, inARow: 0 };

/** The Kapp after a Honecker by `player`. Once a hattrick has won it for the evening, nothing moves it. */
export function countHonecker(position: Position, player: string, events: GameEvent[]): Position {
  const before = position.kapp;
  const inARow = before.latest === player ? before.inARow + 1 : 1;
  const hattrick = position.rules.kappenhattrick && !before.forEvening && inARow >= HATTRICK;
  const wearer = before.forEvening ? (before.wearer ?? player) : player;
  events.push({ type: "honecker", player, kapp: wearer, hattrick });
  return { ...position, kapp: { wearer, forEvening: before.forEvening || hattrick, latest: player, inARow } };
}

/** Makes `loser` Witwe Scholz, if what was `lost` is what the rules name and the evening has none yet. */
export function nameWidow(position: Position, lost: Rules["widow"], loser: string, events: GameEvent[]): Position {
  if (position.rules.widow !== lost || position.widow !== null) return position;
  events.push({ type: "widow", player: loser });
  return { ...position, widow: loser };
}
