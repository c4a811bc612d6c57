import type { GameEvent } from "../../../shared/rules/event.ts";
import type { Fine, TableView } from "../../api/table.ts";

/** What deserves a sign held up to the whole table. */
export type Moment = Extract<GameEvent, { type: "game" | "half" | "schockOut" | "honecker" | "widow" }>;

/** The first of these that a view brings is its headline. */
const WEIGHT: readonly GameEvent["type"][] = ["game", "schockOut", "half", "honecker", "widow"];

/** The events of what was decided between two views. */
export function outcomeBetween(before: TableView, { outcome }: TableView): readonly GameEvent[] {
  return outcome && outcome.entry > before.entry ? outcome.events : [];
}

export const undoneBetween = (before: TableView, after: TableView) => after.mended > before.entry;

/** The moments between two views of a table, weightiest first. An undo brings none. */
export function momentsBetween(before: TableView, after: TableView): Moment[] {
  if (undoneBetween(before, after)) return [];
  const outcome = outcomeBetween(before, after);
  const since = Math.max(before.entry, after.outcome?.entry ?? 0);
  const events = [...outcome, ...after.sightings.flatMap(({ entry, event }) => (entry > since ? event : []))];
  const weight = (moment: Moment) => (moment.type === "honecker" && moment.hattrick ? -1 : WEIGHT.indexOf(moment.type));
  return events.filter((event): event is Moment => WEIGHT.includes(event.type)).sort((a, b) => weight(a) - weight(b));
}

/** The fines that were reported, or ruled on again, between two views. */
export function finesBetween(before: TableView, after: TableView): Fine[] {
  return after.fines.filter((fine) => before.fines.find(({ id }) => id === fine.id)?.ruling !== fine.ruling);
}
