import type { Tab, TabRow } from "../../../api/club.ts";
import { Table } from "../../books/table.tsx";
import { euros } from "../../kit/figures.ts";
import { words } from "./words.ts";

/** A full table. Beyond it, the smallest sums share a line. */
export const MOST_BILL_ROWS = 24;

export function Bill({ tab, withDue }: { tab: Tab; withDue: boolean }) {
  const t = words.value;
  const rows = tab.rows
    .filter(({ cents, due }) => cents > 0 || (withDue && due > 0))
    .sort((a, b) => b.cents - a.cents || (withDue ? b.due - a.due : a.shown.localeCompare(b.shown, "de")));
  if (rows.length === 0 && !withDue) return null;
  const rest = rows.length > MOST_BILL_ROWS ? rows.slice(MOST_BILL_ROWS - 1) : [];
  const columns = t.tabColumns.slice(0, withDue ? 3 : 2);
  function sumOf(label: string, some: readonly TabRow[]): string[] {
    const cents = some.reduce((sum, row) => sum + row.cents, 0);
    const due = some.reduce((sum, row) => sum + Math.max(0, row.due), 0);
    return [label, euros(cents), euros(due)].slice(0, columns.length);
  }
  const lines = [
    ...rows.filter((row) => !rest.includes(row)).map((row) => sumOf(row.label, [row])),
    ...(rest.length > 0 ? [sumOf(t.others(rest.length), rest)] : []),
    sumOf(t.total, rows),
  ];
  const classOf = (row: number) => (row === lines.length - 1 ? "total" : "");
  return (
    <section class="bill">
      <h2>{t.tab}</h2>
      {rows.length > 0 && <Table class="ledger" columns={columns} rows={lines} classOf={classOf} />}
      {withDue && <p class="small">{rows.length > 0 ? t.tabNote : t.nothingOwed}</p>}
    </section>
  );
}
