import { CELL_KINDS, type Grid, type GridLine } from "../../api/import.ts";
import type { Findings } from "./findings.ts";
import { columnName } from "./sheet.ts";
import { shorten } from "./unreadable.ts";

/** As many cells of a file as a phone draws without a wait. */
const MOST_CELLS = 8000;
const UNCLEAR = CELL_KINDS.indexOf("unclear");

/** The first lines, and behind them only those that are not ordinary. */
function some(lines: readonly number[], most: number, standsOut: (line: number) => boolean): number[] {
  const kept = new Set(
    [...lines.slice(0, Math.ceil(most / 2)), ...lines.filter(standsOut), ...lines].slice(0, 100_000),
  );
  return [...kept].slice(0, most).sort((a, b) => a - b);
}

export function gridOf(found: Findings, sheets: number): Grid {
  const { sheet, rows, roles, across } = found;
  const lineOf = (name: string): GridLine => ({ name, role: roles.has(name) ? (roles.get(name) ?? null) : "skip" });
  const isOdd = (name: string) => lineOf(name).role !== "result";
  const allRows = [...rows.keys()];
  const used = new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (cell ? at : []))));
  const allColumns = [...used].sort((a, b) => a - b);
  const room = Math.max(MOST_CELLS / sheets, 200);
  const width = across ? Math.max(20, room / allRows.length) : 100;
  const hasDoubt = (column: number) => allRows.some((row) => found.kindsOf(row)[column] === UNCLEAR);
  const columns = some(allColumns, Math.floor(width), (at) => hasDoubt(at) || (across && isOdd(columnName(at))));
  const shown = some(
    allRows,
    Math.max(20, Math.floor(room / columns.length)),
    (row) => found.kindsOf(row).includes(UNCLEAR) || (!across && isOdd(`${sheet.lines[row]}`)),
  );
  return {
    name: sheet.name,
    across,
    leftOut: found.leftOut.find(({ cell }) => cell === "")?.why ?? null,
    columns: columns.map((at) => lineOf(columnName(at))),
    rows: shown.map((row) => ({
      ...lineOf(`${sheet.lines[row]}`),
      cells: columns.map((at) => shorten(rows[row]?.[at] ?? "", 80)),
      kinds: columns.map((at) => found.kindsOf(row)[at]).join(""),
    })),
    more: allRows.length - shown.length + allColumns.length - columns.length,
  };
}
