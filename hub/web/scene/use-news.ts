import { useEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../api/table.ts";
import { undoneBetween } from "./news.ts";

export interface News<Item> {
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
  useEffect(() => {
    const timer = setTimeout(() => expire(news), shownMs);
    return () => clearTimeout(timer);
  }, [news, shownMs]);
  return news === expired ? undefined : news;
}
