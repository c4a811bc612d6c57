import { Refused } from "../../../shared/words/refused.ts";
import { bestDelimiter, DELIMITERS, type Row, readLines } from "../../files/text/rows.ts";
import { isNumber } from "./numbers.ts";

/** What stands above the first sample, and everything from there on. Empty rows are left out. */
export interface Sheet {
  head: Row[];
  body: Row[];
}

const PROBED_CHARACTERS = 20_000;

const isSample = ({ cells }: Row) => cells.filter(isNumber).length >= 3;

const rowsOf = (text: string, delimiter: string) =>
  readLines(text, delimiter)
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));

export function readSheet(text: string): Sheet {
  const samples = (delimiter: string) => rowsOf(text.slice(0, PROBED_CHARACTERS), delimiter).filter(isSample).length;
  const delimiter = bestDelimiter(samples, [...DELIMITERS, " "]);
  if (samples(delimiter) === 0)
    throw new Refused({
      de: "Keine Zeile besteht aus Zahlen. Eine Aufnahme hat in jeder Zeile die Zeit, x, y und z.",
      en: "there is no row of numbers. A recording has the time, x, y and z in each row.",
    });
  const rows = rowsOf(text, delimiter);
  const first = rows.findIndex(isSample);
  return { head: rows.slice(0, first), body: rows.slice(first) };
}
