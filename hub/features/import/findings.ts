import type { CellKind, LeftOut, Question, Role } from "../../api/import.ts";
import { CELL_KINDS } from "../../api/import.ts";
import type { Chosen } from "./choices.ts";
import { columnName, type Sheet } from "./sheet.ts";

/** A sheet with the host's corrections, and what has been made of it. */
export class Findings {
  readonly rows: readonly (readonly string[])[];
  /** By their gist, so that each is asked once. */
  readonly questions = new Map<string, Question>();
  readonly leftOut: LeftOut[] = [];
  /** By a column's letters or a row's number. */
  readonly roles = new Map<string, Role | null>();
  across = false;
  readonly #kinds: Uint8Array;

  constructor(
    readonly sheet: Sheet,
    readonly chosen: Chosen,
  ) {
    this.#kinds = new Uint8Array(sheet.rows.length * sheet.width);
    const corrected = (cells: readonly string[], row: number) =>
      Array.from(
        { length: sheet.width },
        (_, at) => chosen.cells.get(`${columnName(at)}${sheet.lines[row]}`) ?? cells[at] ?? "",
      );
    this.rows = chosen.cells.size > 0 ? sheet.rows.map(corrected) : sheet.rows;
  }

  mark(row: number, column: number, kind: CellKind): void {
    this.#kinds[row * this.sheet.width + column] = CELL_KINDS.indexOf(kind);
  }

  kindsOf(row: number): Uint8Array {
    return this.#kinds.subarray(row * this.sheet.width, (row + 1) * this.sheet.width);
  }

  /** Takes back all that was found, for a sheet of which nothing counts. */
  drop(why: LeftOut["why"]): void {
    this.questions.clear();
    this.roles.clear();
    this.#kinds.fill(0);
    this.leftOut.splice(0, Number.POSITIVE_INFINITY, { sheet: this.sheet.name, cell: "", text: this.sheet.tab, why });
  }
}
