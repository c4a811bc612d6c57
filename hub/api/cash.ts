// What the pages see of the cash book. All sums are in cents.

import * as v from "valibot";
import { isDay } from "./calendar.ts";
import type { OwnFine } from "./catalogue.ts";
import type { Bank, Line, Soundness } from "./club.ts";

export const MAX_ENTRY_CENTS = 100_000_000;
export const MAX_ENTRY_TEXT = 80;
export const ENTRIES_A_PAGE = 40;

/** What the treasurer can enter. docs/club.md says what each does. */
export const ENTRY_KINDS = [
  "payment",
  "charge",
  "drinks",
  "dues",
  "expense",
  "income",
  "deposit",
  "opening",
  "count",
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const Day = v.pipe(v.string(), v.check(isDay, "That is no day, written as 2026-01-09"));
export const Note = v.optional(v.pipe(v.string(), v.maxLength(MAX_ENTRY_TEXT)), "");

export const NewEntrySchema = v.object({
  /** Of the sender's choosing. An entry that is sent twice with the same one counts once, and another is refused. */
  id: v.optional(v.pipe(v.string(), v.minLength(1), v.maxLength(64))),
  kind: v.picklist(ENTRY_KINDS),
  name: v.optional(v.string()),
  cents: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-MAX_ENTRY_CENTS), v.maxValue(MAX_ENTRY_CENTS)), 0),
  rounds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99)), 0),
  /** The money moved on the bank account, and not in the box. */
  bank: v.optional(v.boolean(), false),
  text: Note,
  /** By default the hub's own today. */
  day: v.optional(Day),
});
export type NewEntry = v.InferOutput<typeof NewEntrySchema>;

/** What an entry adds to a person's debts, and to the club's money. */
export interface Effect {
  readonly debt: number;
  readonly rounds: number;
  readonly box: number;
  readonly bank: number;
}

export interface EntryView extends Effect {
  readonly id: string;
  /** What to strike out for all who share the entry: the dues of one day, or an evening. */
  readonly group: string;
  readonly day: string;
  readonly kind: EntryKind | "evening" | "strike" | "restore";
  readonly name: string | null;
  readonly title: string | null;
  readonly text: string;
  /** For an evening: what was charged. */
  readonly bill?: Pick<Line, "counts" | "own"> & { readonly evening: string; readonly fines: readonly OwnFine[] };
  /** For a count: what lay in the box, and what the book says of that moment. */
  readonly count?: { readonly counted: number; readonly expected: number };
  /** For a correction: the id that it is about. */
  readonly target?: string;
  /** The correction that has struck it out. It then counts nowhere. */
  readonly struck: { readonly target: string; readonly day: string; readonly text: string } | null;
}

export interface Account {
  readonly name: string;
  readonly title: string | null;
  /** Both are negative for credit. */
  readonly debt: number;
  readonly rounds: number;
}

/** One page of one year's entries, the newest first. */
export interface EntryPage {
  readonly years: readonly number[];
  readonly year: number;
  readonly entries: readonly EntryView[];
  readonly more: boolean;
}

/** The channel `cash`. */
export interface CashView extends EntryPage, Soundness {
  readonly box: number;
  readonly bank: number;
  /** The roster, and whoever else owes or has credit. The highest debt comes first. */
  readonly accounts: readonly Account[];
}

/** The channel `statement`. */
export interface Statement extends Account, EntryPage, Soundness {
  /** Owed when the year began. */
  readonly carried: number;
  readonly payTo: Bank | null;
}

export const REPORT_SUMS = ["opening", "payment", "income", "expense", "deposit"] as const;
export type Money = Pick<Effect, "box" | "bank">;

export interface YearReport {
  readonly year: number;
  readonly money: Readonly<Record<"start" | (typeof REPORT_SUMS)[number] | "end", Money>>;
  /** `debt` and `rounds` are those at the year's end. */
  readonly people: readonly (Account & { readonly carried: number; readonly charged: number; readonly paid: number })[];
  /** Oldest first. */
  readonly entries: readonly EntryView[];
}
