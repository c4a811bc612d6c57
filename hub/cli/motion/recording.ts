import { Refused } from "../../../shared/words/refused.ts";
import { DAY_MS } from "../../api/calendar.ts";
import type { Row } from "../../files/text/rows.ts";
import { type Column, findColumns } from "./columns.ts";
import { decimalMark, isNumber, parseClock, parseNumber } from "./numbers.ts";
import { readSheet } from "./sheet.ts";
import { ACCEL_UNITS, type AccelUnit, accelUnitOf, TIME_UNITS, type TimeUnit, timeUnitOf } from "./units.ts";

/** The first is at 0 ms. Gravity is included. */
export type Sample = [tMs: number, xMg: number, yMg: number, zMg: number];

/** What the user knows about a file that does not say. */
export interface Hints {
  columns?: number[];
  timeUnit?: TimeUnit;
  unit?: AccelUnit;
  /** Samples a second. The file's own times are then ignored. */
  rate?: number;
}

const cellsOf = (rows: Row[], { at }: Column) => rows.map(({ cells }) => cells[at] ?? "");

function valuesOf(rows: Row[], column: Column, parse: (cell: string) => number): number[] {
  return cellsOf(rows, column).map((cell, at) => {
    const value = parse(cell);
    if (Number.isFinite(value)) return value;
    const [line, shown] = [rows[at]?.line, JSON.stringify(cell.slice(0, 30))];
    throw new Refused({
      de: `Zeile ${line}, Spalte ${column.at + 1} ${cell ? `enthält ${shown}, und das ist keine Zahl` : "ist leer"}.`,
      en: `line ${line}, column ${column.at + 1} ${cell ? `has ${shown}, which is not a number` : "is empty"}.`,
    });
  });
}

/** In milliseconds, rising or falling throughout. */
function timesOf(rows: Row[], column: Column, parse: (cell: string) => number, given?: TimeUnit): number[] {
  const clock = cellsOf(rows, column)[0]?.includes(":");
  const read = valuesOf(rows, column, clock ? parseClock : parse);
  const start = read[0] as number;
  // A pub evening goes past midnight.
  const times = clock ? read.map((ms) => (ms < start - DAY_MS / 2 ? ms + DAY_MS : ms)) : read;
  const steps = times.slice(1).map((time, at) => time - (times[at] as number));
  const median = steps.toSorted((a, b) => a - b)[steps.length >> 1];
  if (median === undefined) return [0];
  if (median === 0)
    throw new Refused({
      de: "Die meisten Messwerte haben dieselbe Zeit wie ihr Vorgänger. Gib --rate an.",
      en: "most of its samples have the same time as the one before. Give --rate.",
    });
  const back = steps.findIndex((step) => step * median < 0);
  if (back >= 0)
    throw new Refused({
      de: `In Zeile ${rows[back + 1]?.line} springt die Zeit zurück. Sind das zwei Aufnahmen in einer?`,
      en: `the time jumps back in line ${rows[back + 1]?.line}. Is it two recordings in one?`,
    });
  const unit = timeUnitOf(column.words, Math.abs(median), clock ? "ms" : given);
  return times.map((time) => (time - start) * TIME_UNITS[unit]);
}

/** Reads CSV as people export it. What is ambiguous is refused, with the hint that would settle it. */
export function parseRecording(text: string, hints: Hints = {}): Sample[] {
  const sheet = readSheet(text);
  const { time, axes } = findColumns(sheet, hints.columns);
  // Notes, repeated headings, and the rows of other sensors in the same log.
  const rows = sheet.body.filter(({ cells }) => axes.some(({ at }) => isNumber(cells[at] ?? "")));
  if (rows.length === 0)
    throw new Refused({
      de: "In den Spalten für x, y und z stehen keine Zahlen.",
      en: "there are no numbers in the columns of x, y and z.",
    });

  const mark = decimalMark(axes.flatMap((axis) => cellsOf(rows, axis)));
  const [xs = [], ys = [], zs = []] = axes.map((axis) => valuesOf(rows, axis, (cell) => parseNumber(cell, mark)));
  const vectors = xs.map((x, at) => [x, ys[at] as number, zs[at] as number] as const);
  const words = axes.flatMap((axis) => axis.words);
  const lengths = vectors.map((vector) => Math.hypot(...vector));
  const mg = ACCEL_UNITS[hints.unit ?? accelUnitOf(words, lengths)];

  const { rate } = hints;
  let times: number[];
  if (rate) times = rows.map((_, at) => (at * 1000) / rate);
  else if (time) {
    const timeMark = decimalMark(cellsOf(rows, time)) ?? mark;
    times = timesOf(rows, time, (cell) => parseNumber(cell, timeMark), hints.timeUnit);
  } else
    throw new Refused({
      de: "Es fehlt die Spalte der Zeiten. Nenn die Messwerte pro Sekunde mit --rate, oder nimm --columns.",
      en: "it has no column of times. Give the samples a second with --rate, or use --columns.",
    });

  const earliest = Math.min(0, times.at(-1) as number);
  const samples = vectors.map(([x, y, z], at): Sample => [(times[at] as number) - earliest, x * mg, y * mg, z * mg]);
  return earliest < 0 ? samples.reverse() : samples;
}
