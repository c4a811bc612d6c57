import type { Evenings } from "../../play/evening/evenings.ts";
import type { PlayEvents } from "../../play/events.ts";
import type { Pace } from "../../play/table/pace.ts";
import type { Table } from "../../play/table/table.ts";
import type { Log } from "../../runtime/log.ts";
import { Bots } from "./bots.ts";

interface Handed {
  readonly evenings: Evenings;
  readonly events: PlayEvents;
  readonly pace: Pace;
  readonly log: Log;
}

/** Plays for the bots and the stand-ins. Returns how to stop. */
export function startBots({ evenings, events, pace, log }: Handed): () => void {
  const bots = new Bots(pace, log);
  const watch = (table: Table) => bots.watch(table);
  const resume = () => {
    bots.stop();
    for (const table of evenings.current?.tables ?? []) watch(table);
  };
  events.on("table", watch).on("evening", resume).on("pace", resume);
  resume();
  return () => {
    events.off("table", watch).off("evening", resume).off("pace", resume);
    bots.stop();
  };
}
