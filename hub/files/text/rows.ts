import { CsvError, parse } from "csv-parse/sync";

export interface Row {
  /** Where it begins, counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The comma comes late, since it may be a decimal comma. */
export const DELIMITERS = [";", "\t", "|", ","];

export const linesOf = (text: string) => text.split(/\r\n?|\n/);

/** The first of those that split a text best. Only the caller knows what a good split looks like. */
export function bestDelimiter(score: (delimiter: string) => number, delimiters = DELIMITERS): string {
  const scores = delimiters.map(score);
  return delimiters[scores.indexOf(Math.max(...scores))] as string;
}

/** The rows of a CSV text, whose cells may hold line breaks. Nothing if a quote is never closed. */
export function readRows(text: string, delimiter: string): Row[] | undefined {
  const rows: Row[] = [];
  try {
    parse(linesOf(text).join("\n"), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      on_record(cells: string[], { lines }) {
        rows.push({ cells, line: lines - linesOf(cells.join("")).length + 1 });
        return null;
      },
    });
    // A stray quote pairs up with one in a later line, and would take all lines between into one cell.
    return rows.some(({ cells }) => cells.some((cell) => /^"[^"]*\n/.test(cell))) ? undefined : rows;
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** A row for each line, so that a stray quote swallows nothing. A space as delimiter stands for any run of blanks. */
export function readLines(text: string, delimiter: string): Row[] {
  return linesOf(text).map((line, at) => {
    const quoted = delimiter !== " " && line.includes('"') ? readRows(line, delimiter)?.[0]?.cells : undefined;
    return { line: at + 1, cells: quoted ?? (delimiter === " " ? line.trim().split(/\s+/) : line.split(delimiter)) };
  });
}
