// Old results from a club's spreadsheet.

import type { Texts } from "../../shared/words/language.ts";

/** Whether 01/02/2024 is in February or in January. */
export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a column is where the dates run down, and a row where they run across. `shared` are the evening's games. */
export const FIELD_ROLES = ["date", "name", "player", "lost", "games", "shared", "skip"] as const;
export type FieldRole = (typeof FIELD_ROLES)[number];

/** What a line is that crosses those. In a line of `games`, the players' cells are the games they played. */
export const RECORD_ROLES = ["heading", "result", "games", "skip"] as const;
export type RecordRole = (typeof RECORD_ROLES)[number];

export type Role = FieldRole | RecordRole;

/** `down` and `across` say how the dates run. */
export const SHEET_ROLES = ["use", "skip", "down", "across"] as const;
export type SheetRole = (typeof SHEET_ROLES)[number];

export const CHOICE_KINDS = ["sheet", "role", "cell", "mark", "year", "twice", "dates"] as const;

/** What the host says about a file. The command spells it `--kind at=is`. Of two about one thing, the later holds. */
export interface Choice {
  readonly kind: (typeof CHOICE_KINDS)[number];
  /** A sheet's name, a mark, or places such as `D`, `3-5,9` and `2019!B4`. Empty for the whole file. */
  readonly at: string;
  readonly is: string;
}

/** `cell` is written as B4. `sheet` is empty in a file that has only one. */
export interface Place {
  readonly sheet: string;
  readonly cell: string;
}

export interface Question extends Place {
  readonly text: Texts;
  /** Each settles it. Where `is` is empty, the host types it. */
  readonly answers: readonly Choice[];
}

export type Reason = "chosen" | "title" | "remark" | "sum" | "carried" | "money" | "other" | "empty" | "noResults";

/** Here `cell` may also be a column or rows, and is empty for a whole sheet. */
export interface LeftOut extends Place {
  readonly text: string;
  readonly why: Reason;
}

/** What a cell was taken for. A grid's row has the index of one for each of its cells. */
export const CELL_KINDS = ["unused", "heading", "date", "name", "games", "lost", "unclear"] as const;
export type CellKind = (typeof CELL_KINDS)[number];

export interface GridLine {
  /** A column's letters or a row's number. */
  readonly name: string;
  /** Null while it is in question. */
  readonly role: Role | null;
}

/** A sheet as the page shows it, without its empty lines. */
export interface Grid {
  readonly name: string;
  readonly across: boolean;
  /** Why nothing of it counts. */
  readonly leftOut: Reason | null;
  readonly columns: readonly GridLine[];
  readonly rows: readonly (GridLine & { readonly cells: readonly string[]; readonly kinds: string })[];
  /** Rows and columns of a large sheet that are read but not shown. */
  readonly more: number;
}

/** What an import would bring, or has brought. */
export interface ImportPreview {
  readonly evenings: number;
  readonly from: string;
  readonly to: string;
  /** One for each player and evening. Of them, `known` were imported before, and `changed` replace other figures. */
  readonly results: number;
  readonly known: number;
  readonly changed: number;
  readonly people: readonly {
    readonly spelling: string;
    /** Whom it is taken for, and whether the roster has that name. */
    readonly name: string;
    readonly inRoster: boolean;
    /** Near spellings, the nearest first. They count only if they are chosen. */
    readonly suggestions: readonly string[];
    readonly evenings: number;
    /** Null is unknown. */
    readonly games: number | null;
    readonly lost: number | null;
  }[];
  readonly leftOut: readonly LeftOut[];
  /** The texts of `leftOut`. */
  readonly skipped: readonly string[];
  /** Null for a preview, and if nothing in the file was new. */
  readonly id: number | null;
}

/** A file as it is understood so far. The preview holds what is clear. */
export interface ImportLook {
  readonly grids: readonly Grid[];
  readonly questions: readonly Question[];
  readonly preview: ImportPreview;
}

export interface ImportLine extends Pick<ImportPreview, "evenings" | "from" | "to" | "results"> {
  readonly id: number;
  readonly file: string;
  readonly takenBack: boolean;
}

/** A sheet as it was read, on its way to the books. */
export interface ReadSheet {
  readonly spellings: readonly { readonly spelling: string; readonly suggestions: readonly string[] }[];
  readonly leftOut: readonly LeftOut[];
  /** As JSON, which passes through the table's thread in a fraction of the time that its many rows would. */
  readonly results: string;
}
