import type { Trigger } from "../api/catalogue.ts";
import type { TableEvent } from "../play/table/action.ts";

export type Triggered = Partial<Record<Trigger, number>>;

/** A game of a single half has no Durchmarsch. */
const FEWEST_HALVES = 2;

/** How often each trigger fell on each player. `players` sat down when the table opened. */
export function triggersAt(players: readonly string[], events: readonly TableEvent[]): Map<string, Triggered> {
  const all = new Map<string, Triggered>();
  function count(player: string, trigger: Trigger, times = 1): void {
    const own = all.get(player) ?? {};
    own[trigger] = (own[trigger] ?? 0) + times;
    all.set(player, own);
  }
  const seated = new Set(players);
  let halves: string[] = [];
  for (const event of events) {
    if (event.type === "seated") seated.add(event.player);
    else if (event.type === "left") seated.delete(event.player);
    else if (event.type === "honecker") count(event.player, "honecker");
    else if (event.type === "schockOut") {
      for (const other of seated) if (other !== event.player) count(other, "schockOut");
    } else if (event.type === "round") {
      for (const { from, to, count: chips } of event.transfers)
        if (to !== null && to !== from) count(to, "chip", chips);
    } else if (event.type === "half") {
      count(event.loser, event.final ? "final" : "half");
      halves.push(event.loser);
    } else if (event.type === "game") {
      count(event.loser, "game");
      if (halves.length >= FEWEST_HALVES && halves.every((loser) => loser === event.loser))
        count(event.loser, "durchmarsch");
      halves = [];
    }
  }
  return all;
}
