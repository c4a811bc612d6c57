import type { PriceList } from "../api/club.ts";

/** What the club plays for: all that its prices and fines make of a lost game. */
export function stakeOf({ prices, fines }: PriceList) {
  const own = fines.filter(({ trigger }) => trigger === "game");
  return { cents: own.reduce((sum, { cents }) => sum + cents, prices.game), round: own.some(({ round }) => round) };
}
