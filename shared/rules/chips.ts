import type { Transfer } from "./event.ts";
import { type Position, seatOf } from "./position.ts";
import type { Result } from "./result.ts";

/** A position, and the chips that moved to reach it. */
export interface Paid {
  readonly position: Position;
  readonly transfers: readonly Transfer[];
}

function move(paid: Paid, from: string | null, to: string | null, wanted: number, why: Transfer["why"]): Paid {
  const { position } = paid;
  const count = Math.min(wanted, from === null ? position.stock : (seatOf(position, from)?.chips ?? 0));
  if (count <= 0 || (from !== null && from === to)) return paid;
  const seats = position.seats.map((seat) => {
    const change = seat.name === to ? count : seat.name === from ? -count : 0;
    return change === 0 ? seat : { ...seat, chips: seat.chips + change };
  });
  const stock = position.stock - (from === null ? count : 0);
  const discarded = position.discarded + (to === null ? count : 0);
  return {
    position: { ...position, seats, stock, discarded },
    transfers: [...paid.transfers, { from, to, count, why }],
  };
}

/** Gives `player` every chip, the discarded ones too: a lost half always shows all of them. */
function giveAll(paid: Paid, player: string, why: Transfer["why"]): Paid {
  const { stock, discarded, seats } = paid.position;
  const restocked = {
    position: { ...paid.position, seats, stock: stock + discarded, discarded: 0 },
    transfers: paid.transfers,
  };
  const holders = [null, ...seats.filter((seat) => seat.chips > 0).map((seat) => seat.name)];
  return holders.reduce((sum, from) => move(sum, from, player, Number.POSITIVE_INFINITY, why), restocked);
}

/** The player who has lost the half by being the only one left with chips. */
export function lastHolder(position: Position): string | undefined {
  if (position.stock > 0) return undefined;
  const holders = position.seats.filter((seat) => seat.chips > 0);
  return holders.length === 1 ? holders[0]?.name : undefined;
}

function payLoser(position: Position, winner: string, loser: string, best: Result): Paid {
  const { rules, stock } = position;
  const start = { position, transfers: [] };
  if (best.kind === "schockOut" && rules.schockOut === "sharp") return giveAll(start, loser, "schockOut");
  if (stock === 0) return move(start, winner, rules.emptyStock === "pass" ? loser : null, best.chips, "lowest");
  const fromStock = move(start, null, loser, best.chips, "lowest");
  return rules.shortStock === "capped" ? fromStock : move(fromStock, winner, loser, best.chips - stock, "lowest");
}

/** From the stock, or else from the highest pile; but never a player's last chip, which would put them out. */
function payLustwurf(paid: Paid, player: string): Paid {
  const { stock, seats } = paid.position;
  if (stock > 0) return move(paid, null, player, 1, "lustwurf");
  const [richest] = seats.filter((seat) => seat.name !== player && seat.chips > 1).sort((a, b) => b.chips - a.chips);
  return richest ? move(paid, richest.name, player, 1, "lustwurf") : paid;
}

/** Moves the chips of a finished round. */
export function payRound(position: Position, winner: string, loser: string, best: Result): Paid {
  let paid = payLoser(position, winner, loser, best);
  if (position.rules.lustwurf === "chip" && lastHolder(paid.position) === undefined) {
    for (const turn of position.round?.tied[0] ?? position.round?.turns ?? [])
      if (turn.lustwurf) paid = payLustwurf(paid, turn.player);
  }
  const holder = lastHolder(paid.position);
  return holder === undefined ? paid : giveAll(paid, holder, "lastHolder");
}
