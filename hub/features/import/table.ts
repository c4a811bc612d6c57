// A sheet, turned so that its dates run down. Whatever reads a table speaks of rows and columns in that sense.

import type { Texts } from "../../../shared/words/language.ts";
import type { CellKind, Choice, FieldRole, Reason, RecordRole, Role } from "../../api/import.ts";
import { FIELD_ROLES, RECORD_ROLES } from "../../api/import.ts";
import { addressOf, placeText } from "../../domain/sheet-words.ts";
import { isFigure, isWord } from "./counts.ts";
import { isDate } from "./days.ts";
import type { Findings } from "./findings.ts";
import { columnName, longestOf } from "./sheet.ts";
import { quote, shorten, unreadable } from "./unreadable.ts";
import { meaningOf } from "./vocabulary.ts";

type Rows = readonly (readonly string[])[];
export type At = readonly [row: number, column: number];

/** More are not shown. The rest come when these are settled. */
export const MOST_QUESTIONS = 20;

export class Table {
  readonly width: number;

  constructor(
    readonly found: Findings,
    readonly rows: Rows,
    /** How many columns lie before this table's first. */
    private readonly left = 0,
  ) {
    this.width = longestOf(rows);
  }

  text = (row: number, column: number) => this.rows[row]?.[column] ?? "";
  filled = (row: number) => this.rows[row]?.filter(Boolean) ?? [];
  isSum = (row: number, column: number) => this.found.sheet.sums.has(this.address(row, column));

  /** The text of the merged cell that covers this one. */
  covering(row: number, column: number): string | undefined {
    const { covered } = this.found.sheet;
    return covered.size > 0 && column >= 0 ? covered.get(this.address(row, column)) : undefined;
  }

  /** As one sees it, merged or not. */
  shown = (row: number, column: number) => this.text(row, column) || (this.covering(row, column) ?? "");

  #inSheet = (row: number, column: number): At =>
    this.found.across ? [column + this.left, row] : [row, column + this.left];

  address(row: number, column: number): string {
    const [down, along] = this.#inSheet(row, column);
    return `${columnName(along)}${this.found.sheet.lines[down]}`;
  }

  rowName = (row: number) => (this.found.across ? columnName(row) : `${this.found.sheet.lines[row]}`);
  columnName = (column: number) =>
    this.found.across ? `${this.found.sheet.lines[column + this.left]}` : columnName(column + this.left);

  /** Such as 3-5,9. */
  rowNames(rows: readonly number[]): string {
    const all = new Set(rows);
    const ends = rows.filter((row) => !all.has(row + 1));
    const starts = rows.filter((row) => !all.has(row - 1)).slice(0, 50);
    return starts.map((row, at) => [...new Set([row, ends[at] ?? row])].map(this.rowName).join("-")).join(",");
  }

  #chosen<One extends Role>(place: string, roles: readonly One[]): One | undefined {
    const role = this.found.chosen.roles.get(place);
    if (role === undefined || roles.includes(role as One)) return role as One | undefined;
    const { de, en } = placeText({ sheet: this.found.sheet.name, cell: place });
    throw unreadable({
      de: `${de} kann nicht ${quote(role)} sein, nur ${roles.join(", ")}.`,
      en: `The role of ${en} cannot be ${quote(role)}, only ${roles.join(", ")}.`,
    });
  }

  chosenRow = (row: number): RecordRole | undefined => this.#chosen(this.rowName(row), RECORD_ROLES);

  /** The cell of a heading stands for its column as far as the next heading. */
  chosenColumn = (column: number, heading: readonly number[] = []): FieldRole | undefined =>
    [...heading.map((row) => this.address(row, column)), this.columnName(column)]
      .map((place) => this.#chosen(place, FIELD_ROLES))
      .find(Boolean);

  mark(row: number, column: number, kind: CellKind): void {
    if (column >= 0) this.found.mark(...this.#inSheet(row, column), kind);
  }

  /** A line that crosses several tables shows the first role that counts. */
  takeFor(name: string, role: Role | null): void {
    const { roles } = this.found;
    if (role === null || !roles.has(name) || roles.get(name) === "skip") roles.set(name, role);
  }

  leave(cell: string, text: string, why: Reason): void {
    this.found.leftOut.push({ sheet: this.found.sheet.name, cell, text: shorten(text, 80), why });
  }

  leaveRows(rows: readonly number[], why: Reason): void {
    for (const row of rows) this.leave(this.rowName(row), this.filled(row).join(" "), why);
  }

  choice = (kind: "role" | "cell", cell: string, is = ""): Choice => ({
    kind,
    at: addressOf({ sheet: this.found.sheet.name, cell }),
    is,
  });
  forRows = (rows: readonly number[], role: RecordRole) => this.choice("role", this.rowNames(rows), role);
  forSheet = (kind: "sheet" | "year", is: string): Choice => ({ kind, at: this.found.sheet.name, is });
  retype = ([row, column]: At) => this.choice("cell", this.address(row, column));

  ask([row, column]: At, text: Texts, answers: readonly Choice[], gist?: string): void {
    const { questions, sheet } = this.found;
    const cell = this.address(row, Math.max(column, 0));
    this.mark(row, column, "unclear");
    if (questions.size < MOST_QUESTIONS && !questions.has(gist ?? cell))
      questions.set(gist ?? cell, { sheet: sheet.name, cell, text, answers });
  }
}

const turned = (rows: Rows, width: number): Rows =>
  Array.from({ length: width }, (_, column) => rows.map((cells) => cells[column] ?? ""));

/** For each column, the rows below the first in which it holds a date beside a figure. */
function datesIn(rows: Rows): Map<number, number[]> {
  const columns = new Map<number, number[]>();
  for (const [row, cells] of rows.entries()) {
    if (row === 0 || !cells.some(isFigure)) continue;
    for (const [column, cell] of cells.entries())
      if (isDate(cell) && !columns.get(column)?.push(row)) columns.set(column, [row]);
  }
  return columns;
}

/** Where a second table begins beside the first: at its dates, or at the titles before them. */
function startsOf(rows: Rows, dates: Map<number, number[]>): number[] {
  const [first, ...more] = [...dates].sort(([a], [b]) => a - b);
  if (!first) return [0];
  const hasFigures = (column: number) => first[1].some((row) => isFigure(rows[row]?.[column] ?? ""));
  const beside = new Set(first[1]);
  const starts = more.flatMap(([column, own]) => {
    const corner = rows.slice(0, own[0]).findLast((cells) => cells[column + 1]);
    const [above = "", name] = corner?.slice(column) ?? [];
    const isCorner = above === "" || /\d{4}/.test(above) || ["date", "name"].includes(meaningOf(above) ?? "");
    if (!name || isDate(name) || !isCorner || !own.some((row) => beside.has(row))) return [];
    let start = column;
    while (start > first[0] && !hasFigures(start - 1)) start--;
    return start > first[0] + 1 ? start : [];
  });
  return [...new Set([0, ...starts])];
}

/** The dates run the way in which more of them stand in a line. */
export function tablesOf(found: Findings): Table[] {
  const { chosen, sheet } = found;
  const wayOf = (rows: Rows) => ({ rows, dates: datesIn(rows) });
  const [down, across] = [wayOf(found.rows), wayOf(turned(found.rows, sheet.width))];
  const isHeading = (cells: readonly string[]) =>
    !cells.some(isDate) && cells.some((cell) => meaningOf(cell) === "date") && cells.filter(isWord).length > 1;
  const hasMoreAcross = longestOf([...across.dates.values()]) > longestOf([...down.dates.values()]);
  const seemsAcross = hasMoreAcross && !found.rows.slice(0, 20).some(isHeading);
  found.across = chosen.sheet === "across" || (chosen.sheet !== "down" && seemsAcross);
  const { rows, dates } = found.across ? across : down;
  const starts = startsOf(rows, dates);
  const columnsFrom = (start: number, end?: number) => rows.map((cells) => cells.slice(start, end));
  return starts.map((start, at) => new Table(found, columnsFrom(start, starts[at + 1]), start));
}
