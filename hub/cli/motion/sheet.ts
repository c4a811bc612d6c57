import { parse } from "csv-parse/sync";
import { Failure } from "../../api/failure.ts";
import { isNumber } from "./numbers.ts";

export interface Row {
  line: number;
  cells: string[];
}

/** What stands above the first sample, and everything from there on. Empty rows are left out. */
export interface Sheet {
  head: Row[];
  body: Row[];
}

/** The comma comes late, since it may be a decimal comma. */
const DELIMITERS = [";", "\t", "|", ",", " "];
const PROBED_CHARACTERS = 20_000;

const isSample = ({ cells }: Row) => cells.filter(isNumber).length >= 3;

/** A line is a row, so that a stray quote in a title cannot swallow the samples. */
function split(lines: string[], delimiter: string): Row[] {
  const cellsOf = (line: string): string[] => {
    if (delimiter === " ") return line.trim().split(/\s+/);
    if (!line.includes('"')) return line.split(delimiter);
    try {
      return parse(line, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t" })[0] ?? [];
    } catch {
      return line.split(delimiter);
    }
  };
  return lines
    .map((line, at) => ({ line: at + 1, cells: cellsOf(line).map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

export function readSheet(text: string): Sheet {
  const linesOf = (part: string) => part.split(/\r\n?|\n/);
  const probe = linesOf(text.slice(0, PROBED_CHARACTERS));
  const samples = DELIMITERS.map((delimiter) => split(probe, delimiter).filter(isSample).length);
  const most = Math.max(...samples);
  if (most === 0)
    throw new Failure({
      de: "Keine Zeile besteht aus Zahlen. Eine Aufnahme hat in jeder Zeile die Zeit, x, y und z.",
      en: "there is no row of numbers. A recording has the time, x, y and z in each row.",
    });
  const rows = split(linesOf(text), DELIMITERS[samples.indexOf(most)] as string);
  const first = rows.findIndex(isSample);
  return { head: rows.slice(0, first), body: rows.slice(first) };
}
