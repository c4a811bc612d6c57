// Finds the headings of a table. One may come again, as it does for each year, and may have two rows.

import { LIMITS } from "../../api/limits.ts";
import { countOf, isFigure, isWord } from "./counts.ts";
import { isDate } from "./days.ts";
import type { Table } from "./table.ts";
import { quote, unreadable } from "./unreadable.ts";
import { type Meaning, meaningOf, wordOf } from "./vocabulary.ts";

/** A heading with what stands under it. */
export interface Block {
  readonly table: Table;
  readonly heading: readonly number[];
  /** The rows of words just above the heading. */
  readonly titles: readonly number[];
  readonly rows: number[];
  /** The column of the dates, or -1. */
  readonly date: number;
  /** Whether a word in it says that it is a heading. */
  readonly sure: boolean;
}

const NAMES: readonly Meaning[] = ["name", "first", "last"];
export const MEASURES: readonly Meaning[] = ["games", "lost", "money"];
export const means = (cell: string, meanings: readonly Meaning[]) => meanings.includes(meaningOf(cell) as Meaning);

/** A row that says nothing but when the results under it were played. */
export function loneDate(table: Table, row: number): number | undefined {
  const [only = "", ...more] = table.filled(row).filter((cell) => meaningOf(cell) !== "date");
  return more.length === 0 && isDate(only) ? table.rows[row]?.indexOf(only) : undefined;
}

/** Beside "Datum", "Spieltag" is a number and "Tag" a weekday: so the dates themselves decide first. */
function dateColumn(table: Table, heading: readonly number[], below: readonly number[]): number {
  const scores = Array.from({ length: table.width }, (_, column) => {
    const chosen = table.chosenColumn(column, heading);
    if (chosen) return chosen === "date" ? 100 : 0;
    const words = heading.map((row) => table.text(row, column)).filter((cell) => meaningOf(cell) === "date");
    const dates = below.filter((row) => isDate(table.text(row, column)) && loneDate(table, row) === undefined).length;
    return (
      (dates > 0 ? 3 + dates / 10 : 0) +
      (words.some((cell) => /dat(um|e)$/.test(wordOf(cell))) ? 2 : Math.min(words.length, 1))
    );
  });
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** Whether two rows of words are one heading: names over "games, lost", those over names, or first names over last. */
function isPair(table: Table, upper: number, lower: number): boolean {
  const [above, below] = [table.filled(upper), table.filled(lower)];
  if (table.chosenRow(upper) || table.chosenRow(lower) || [...above, ...below].some(isDate)) return false;
  if (below.some((cell) => countOf(cell) !== "unclear")) return false;
  if (below.length === 0 || !below.every((cell) => /^\p{L}/u.test(cell) || means(cell, ["money"]))) return false;
  const isName = (cell: string) => means(cell, NAMES);
  if (above.some(isName) && below.some(isName))
    return [...above, ...below].some((cell) => meaningOf(cell) === "first") && table.found.across;
  const isWhole = below.some(isName) && below.some((cell) => means(cell, ["games", "lost"]));
  // A title begins at the left edge, and names or groups begin further in.
  const first = table.rows[lower]?.findIndex(Boolean) ?? 0;
  const isTitle = above.length === 1 && !table.rows[upper]?.slice(first + 1).some(Boolean);
  if (isWhole || isTitle) return false;
  const repeats = new Set(below.map(wordOf)).size < below.length;
  const isSure = (cells: readonly string[]) => cells.some((cell) => means(cell, ["date", ...NAMES]));
  const hasGaps = table.rows[lower]?.some((cell, column) => cell && !table.text(upper, column));
  const onlyKnown = (cells: readonly string[]) => cells.every((cell) => meaningOf(cell));
  const measures = (cells: readonly string[]) => cells.some((cell) => means(cell, MEASURES));
  if (isSure(above) && !isSure(below))
    return (measures(below) && onlyKnown(below)) || (!!hasGaps && (repeats || measures(above)));
  return repeats || (measures(below) && onlyKnown(below)) || (measures(above) && onlyKnown(above));
}

function isSureHeading(table: Table, row: number): boolean {
  const cells = table.filled(row);
  const words = cells.filter(isWord);
  if (cells.length < 2 || words.length <= cells.filter(isFigure).length || cells.some(isDate)) return false;
  const has = (meanings: readonly Meaning[]) => words.some((cell) => means(cell, meanings));
  return has(["date"]) || (has(NAMES) && (table.found.across || has(["games", "lost"])));
}

/** Many leave the corner above the dates empty, or write the year there. */
function namesOver(table: Table, row: number, below: readonly number[]): string[] {
  if (table.filled(row).some(isDate) || table.filled(row).filter(isFigure).length > 1) return [];
  const date = dateColumn(table, [], below);
  const cells = table.rows[row]?.filter((cell, column) => cell && column > date) ?? [];
  return date >= 0 && cells.every((cell) => isWord(cell) || meaningOf(cell) === "sum") ? cells : [];
}

export function blocksOf(table: Table): Block[] {
  const rows = [...table.rows.keys()].filter((row) => table.filled(row).length > 0);
  const blocks: Block[] = [];
  let loose: number[] = [];
  let taken = -1;
  for (const [at, row] of rows.entries()) {
    if (row === taken) continue;
    const block = blocks.at(-1);
    const before = block?.rows ?? loose;
    const chosen = table.chosenRow(row);
    const [previous = -1, next = -1] = [before.at(-1), rows[at + 1]];
    const below = rows.slice(at + 1, at + 6);
    const sure = chosen === "heading" || (!chosen && isSureHeading(table, row));
    const names = sure || chosen ? [] : namesOver(table, row, below);
    const old = block?.heading.flatMap(table.filled).filter(isWord) ?? [];
    const isRival = block && !block.sure && block.rows.length === 0;
    const again = names.length > 1 && names.some((name) => old.includes(name));
    if (!sure && (block ? !again && !(isRival && names.length > old.length) : names.length === 0)) {
      if (isRival && names.length > 1 && names.length === old.length)
        table.ask(
          [row, table.rows[row]?.indexOf(names[0] ?? "") ?? 0],
          { de: `Ist ${quote(names[0] ?? "")} ein Name?`, en: `Is ${quote(names[0] ?? "")} a name?` },
          [table.forRows([row], "heading"), table.forRows([row], "skip")],
        );
      before.push(row);
      continue;
    }
    const isChosenPair = chosen === "heading" && next >= 0 && table.chosenRow(next) === "heading";
    const heading =
      isChosenPair ||
      (next >= 0 && (sure || !isSureHeading(table, next) || names.length > 0) && isPair(table, row, next))
        ? [row, next]
        : previous >= 0 && isPair(table, previous, row)
          ? [before.pop() as number, row]
          : [row];
    taken = heading.at(-1) ?? -1;
    const date = dateColumn(table, heading, below);
    const day = date < 0 && loneDate(table, before.at(-1) ?? -1) !== undefined ? before.splice(-1) : [];
    const isData = (one: number) => table.filled(one).some(isFigure) && table.filled(one).length > 1;
    let titles = before.splice(before.findLastIndex(isData) + 1);
    // What looked like a heading but has nothing under it was a title.
    if (block?.rows.length === 0) titles = [...block.titles, ...(blocks.pop() as Block).heading, ...titles];
    const isSure = sure || heading.some((one) => isSureHeading(table, one));
    if (table.width > LIMITS.importColumns && date >= 0)
      throw unreadable({
        de: `Neben dem Datum gehen höchstens ${LIMITS.importColumns} Spalten oder Zeilen.`,
        en: `There may be ${LIMITS.importColumns} columns or lines beside the dates.`,
      });
    blocks.push({ table, heading, titles, rows: day, date, sure: isSure });
  }
  const isResult = (row: number) =>
    table.filled(row).some(isDate) && table.filled(row).some((cell) => typeof countOf(cell) === "number");
  const headless = loose.filter((row) => isResult(row) && !table.chosenRow(row));
  const [first] = headless;
  if (first !== undefined) {
    const above = rows[rows.indexOf(first) - 1];
    table.ask(
      [first, table.rows[first]?.findIndex(isDate) ?? 0],
      { de: "Hierzu gehört keine Überschrift mit Namen.", en: "No heading with names belongs to this." },
      [...(above === undefined ? [] : [table.forRows([above], "heading")]), table.forRows(headless, "skip")],
    );
    loose = loose.filter((row) => !isResult(row) || table.chosenRow(row));
  }
  table.leaveRows(loose, "title");
  return blocks;
}
