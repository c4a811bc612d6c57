// The journal's lines. These shapes are a stored format.

import type { Format } from "../../../shared/rules/position.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import type { Person } from "../../api/person.ts";
import type { Mending, SetAside, TableAction, TableEvent } from "../table/action.ts";

export const JOURNAL_FORMAT = "knobelbecher-journal";

export interface Header {
  readonly format: typeof JOURNAL_FORMAT;
  readonly version: number;
  /** The evening's number, such as `0042`. */
  readonly id: string;
  /** Tells it from every other evening of every hub, whatever their numbers. */
  readonly uid: string;
  readonly kind: "club" | "tournament";
  /** An ISO date and time, by a clock that may be wrong. */
  readonly opened: string;
  readonly rules: Rules;
  /** Secret until the evening is closed. */
  readonly seed: string;
}

export interface OpenTable {
  readonly type: "open";
  readonly place: number;
  readonly people: readonly Person[];
  readonly format: Format;
}

export interface TableEntry {
  readonly table: string;
  readonly action: OpenTable | TableAction | Mending | SetAside;
  readonly events: readonly TableEvent[];
}

/** What a layer above the tables stores, such as a tournament's draw. */
export interface NoteEntry {
  readonly topic: string;
  readonly note: unknown;
}

/** The topic of the note that an open evening gets when it is put back from a backup. */
export const RESTORED = "restored";

export interface CloseEntry {
  readonly closed: true;
}

export type EntryBody = TableEntry | NoteEntry | CloseEntry;

/** `n` counts from 1 and gives the order. `at` is in milliseconds since 1970, by a clock that may be wrong. */
export type Entry = { readonly n: number; readonly at: number } & EntryBody;

export interface Journalled {
  readonly header: Header;
  readonly entries: readonly Entry[];
}
