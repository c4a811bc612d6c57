import { startingSeat } from "../rules/begin.ts";
import { lastHolder } from "../rules/chips.ts";
import { isIn, type Position, seatOf, seatsFrom } from "../rules/position.ts";

// With these two figures the bot comes within about a point of perfect play for two (docs/odds.md).
/** One good throw can undo any lead, so the chance of losing a half grows more slowly than one's share of the chips. */
const SLOPE = 0.7;
/** What it is worth to set the next round's limit against a single rival, in chips. */
const STARTER_EDGE = 0.37;

/** An estimate of the chance that `player` loses the half, once the round that `loser` lost is paid. */
export function riskOf(position: Position, player: string, loser: string): number {
  const holder = lastHolder(position);
  if (holder !== undefined) return Number(holder === player);
  const seat = seatOf(position, player);
  if (!seat || !isIn(position, seat)) return 0;
  const playing = seatsFrom(position, startingSeat(position, loser)).filter((other) => isIn(position, other));
  const even = 1 / playing.length;
  const edge = playing.length > 2 ? 0 : playing[0] === seat ? STARTER_EDGE : -STARTER_EDGE;
  const chips = playing.reduce((sum, other) => sum + other.chips, position.stock);
  return even + SLOPE * ((seat.chips + position.stock * even - edge) / chips - even);
}
