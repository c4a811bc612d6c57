import { ticketOf } from "../proof.ts";

/** Five to a table is what the rules reckon with. */
const BEST_TABLE = 5;

export function mostTables(players: number): number {
  return Math.max(1, Math.floor(players / 2));
}

export function proposedTables(players: number): number {
  return Math.max(1, Math.round(players / BEST_TABLE));
}

/** Deals players round the tables like cards, so that sizes differ by one at most. */
export function deal<Player>(players: readonly Player[], tables: number): Player[][] {
  return Array.from({ length: tables }, (_, table) => players.filter((_player, at) => at % tables === table));
}

/**
 * The seats of draw `number`, table by table. Each player's lot is a ticket under the evening's seed, as a throw's is,
 * so the order of entry counts for nothing, and anyone can repeat the draw once the seed is public.
 */
export function drawSeats(seed: string, number: number, players: readonly string[], tables: number): string[][] {
  const lots = players.map((player) => ({ player, lot: ticketOf(seed, { table: "draw", player, number }) }));
  const order = lots.sort((a, b) => (a.lot < b.lot ? -1 : 1)).map(({ player }) => player);
  return deal(order, tables);
}
