import type { Stint } from "../../api/chronicle.ts";
import type { TableHistory } from "../../play/evening/history.ts";

/** A longer silence is a break, or a clock that was set; it counts as this long. */
const LONGEST_GAP_MS = 15 * 60_000;

/** Who wore the Kapp in turn, and how long the table played. A wearer's time stops while they have left the table. */
export function kappTravels({ events }: TableHistory): { stints: Stint[]; playedMs: number } {
  const stints: { player: string; fromMs: number; ms: number }[] = [];
  const gone = new Set<string>();
  let playedMs = 0;
  let clock = events[0]?.at ?? 0;
  for (const event of events) {
    const gap = Math.min(LONGEST_GAP_MS, Math.max(0, event.at - clock));
    const stint = stints.at(-1);
    clock = event.at;
    playedMs += gap;
    if (stint && !gone.has(stint.player)) stint.ms += gap;
    if (event.type === "left") gone.add(event.player);
    if (event.type === "seated") gone.delete(event.player);
    if (event.type === "honecker" && event.kapp !== stint?.player)
      stints.push({ player: event.kapp, fromMs: playedMs, ms: 0 });
  }
  return { stints, playedMs };
}
