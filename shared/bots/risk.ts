import { lastHolder } from "../rules/chips.ts";
import { isIn, type Position, seatOf } from "../rules/position.ts";

/**
 * One good throw can undo any lead, so the chance of losing a half grows more slowly than one's share of the chips.
 * With this slope the bot comes within a point of perfect play for two (docs/odds.md).
 */
const SLOPE = 0.7;

/** An estimate of the chance that `player` loses the half, from the chips alone. */
export function riskOf(position: Position, player: string): number {
  const holder = lastHolder(position);
  if (holder !== undefined) return Number(holder === player);
  const seat = seatOf(position, player);
  if (!seat || !isIn(position, seat)) return 0;
  const playing = position.seats.filter((other) => isIn(position, other));
  const even = 1 / playing.length;
  const chips = playing.reduce((sum, other) => sum + other.chips, position.stock);
  return even + SLOPE * ((seat.chips + position.stock * even) / chips - even);
}
