import { useRef, useState } from "preact/hooks";
import type { GameEvent } from "../../../shared/rules/event.ts";
import type { Fine, TableView } from "../../api/table.ts";
import { useTimeout } from "../kit/later.ts";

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

interface News<Item> {
  /** The entry that brought it. */
  readonly entry: number;
  readonly items: readonly Item[];
}

/**
 * What `between` last found from one view to the next, for `shownMs`. Later news replaces it at once, so nothing ever
 * queues up behind the game; an undo withdraws it; and a page's first view has no news.
 */
export function useNews<Item>(
  table: TableView,
  between: (before: TableView, after: TableView) => readonly Item[],
  shownMs: number,
): News<Item> | undefined {
  const seen = useRef(table);
  const latest = useRef<News<Item> | undefined>(undefined);
  const [expired, expire] = useState<News<Item> | undefined>(undefined);
  if (table !== seen.current) {
    const items = between(seen.current, table);
    if (items.length > 0) latest.current = { entry: table.entry, items };
    else if (undoneBetween(seen.current, table)) latest.current = undefined;
    seen.current = table;
  }
  const news = latest.current;
  useTimeout(() => expire(news), shownMs, [news, shownMs]);
  return news === expired ? undefined : news;
}
