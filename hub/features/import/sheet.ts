import { cleanName } from "../../../shared/rules/name.ts";

/** A sheet as text, without its empty rows. */
export interface Sheet {
  /** Empty in a file that has only one. */
  readonly name: string;
  /** What its tab says. */
  readonly tab: string;
  readonly hidden: boolean;
  readonly rows: readonly (readonly string[])[];
  /** Each row's number, from 1. */
  readonly lines: readonly number[];
  readonly width: number;
  /** By address: the text of the merged cell that covers it. */
  readonly covered: ReadonlyMap<string, string>;
  /** The addresses of cells whose formula adds up others. */
  readonly sums: ReadonlySet<string>;
}

/** Far more than a name or a date. A longer text is only ever quoted. */
const LONGEST_CELL = 200;

export const columnName = (at: number): string =>
  (at < 26 ? "" : columnName(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

export const columnIndex = (letters: string) =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

export const longestOf = (lists: readonly (readonly unknown[])[]) =>
  lists.reduce((most, { length }) => Math.max(most, length), 0);

/** The apostrophe is a spreadsheet's mark for text, and `="…"` its other way to say so. */
export const tidy = (cell: string) =>
  cell && cleanName(cell.trim().slice(0, LONGEST_CELL).replaceAll("\u001a", "")).replace(/^'|^="(.*)"$/, "$1");

export function sheetOf(all: readonly { line: number; cells: readonly string[] }[], more: Partial<Sheet> = {}): Sheet {
  const filled = all
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) }))
    .filter(({ cells }) => cells.length > 0);
  return {
    name: "",
    tab: "",
    hidden: false,
    rows: filled.map(({ cells }) => cells),
    lines: filled.map(({ line }) => line),
    width: longestOf(filled.map(({ cells }) => cells)),
    covered: new Map(),
    sums: new Set(),
    ...more,
  };
}
