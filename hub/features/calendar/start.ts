import { signal } from "@preact/signals-core";
import type { CalendarView } from "../../api/calendar.ts";
import { isPlausible, SAME_TIME_MS } from "../../api/calendar.ts";
import type { Parts } from "../../parts.ts";
import { Changes } from "../../runtime/changes.ts";
import type { Clock } from "./clock.ts";

export { Clock } from "./clock.ts";

/** No evening lasts so long, and no tournament's day. */
const LONGEST_EVENING_MS = 18 * 3600_000;

/** Gives evenings their right dates on a machine whose clock is wrong. Returns how to stop. */
export function startCalendar({ books, evenings, router, live }: Parts, clock: Clock): () => void {
  const resumed = evenings.current;
  const goesOn = signal<{ readonly evening: string; readonly since: number }>();
  const time = new Changes();
  const isLongAgo = (moment: number) => Math.abs(clock.now() - moment) > LONGEST_EVENING_MS;

  async function leftOpen(): Promise<CalendarView["leftOpen"]> {
    time.watch();
    const header = evenings.current?.header;
    if (!header || !isPlausible(clock.now())) return null;
    const evening = header.id;
    if (!isLongAgo(goesOn.value?.evening === evening ? goesOn.value.since : Date.parse(header.opened))) return null;
    const opened = (await books.dateOf(evening)) ?? header.opened;
    return Date.parse(opened) < clock.now() - LONGEST_EVENING_MS ? { evening, opened } : null;
  }

  live.channel("calendar", () => ({ view: async () => ({ leftOpen: await leftOpen() }) }));
  const timer = setInterval(time.note, SAME_TIME_MS).unref();

  router.get("/api/clock", () => ({ now: clock.now() }));
  router.post("/api/clock", async ({ now, sure }, { isOnThisMachine }) => {
    const shiftMs = clock.hear(now, { sure, isOnThisMachine });
    time.note();
    const tonight = evenings.current;
    if (tonight && Math.abs(shiftMs) > SAME_TIME_MS)
      await books.tell("followClock", { now: clock.now(), shiftMs, resumed: tonight === resumed });
    return { now: clock.now() };
  });
  router.post("/api/evening/go-on", () => {
    goesOn.value = { evening: evenings.require().header.id, since: clock.now() };
  });
  router.post("/api/evenings/:id/date", (correction) => books.tell("correctDate", correction));
  return () => clearInterval(timer);
}
