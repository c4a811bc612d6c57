// The cash book's lines. These shapes are a stored format.

import type { EntryKind } from "../../api/cash.ts";
import type { Bill, PriceList } from "../../api/club.ts";

/** Without a `member` number, the name means whom it meant in that evening. */
export interface Booked {
  readonly name: string;
  readonly member: number | null;
}

interface Typed {
  /** What people call it, such as `k17`. Another hub may have given the same to another entry. */
  readonly id: string;
  readonly day: string;
  readonly text: string;
  /** The uid of the evening that was opened last when it was typed, or else of the tab that it is `pinned` to. */
  readonly evening: string | null;
}

/** Money or rounds that the treasurer has entered. */
export interface Booking extends Typed {
  readonly kind: EntryKind;
  /** Several for dues. */
  readonly people: readonly Booked[];
  readonly cents: number;
  readonly rounds: number;
  readonly bank: boolean;
  /** A payment that was marked on a tab stands there, whatever its day. */
  readonly pinned?: true;
  /** The id that its sender gave it. */
  readonly sent?: string;
}

export interface Correction extends Typed {
  readonly kind: "strike" | "restore";
  /** The uid of a booking or an evening. With `parts`, only those of its people or lines, counted from 1. */
  readonly target: string;
  readonly parts?: readonly number[];
  /** What people called that, such as `0042.3`. */
  readonly targetId: string;
}

/** It bears its evening's uid, so an evening has one. */
export interface PostedBill extends Bill {
  readonly kind: "bill";
}

/** An evening without a journal. A correction is another of these, and the last one holds. */
export interface HandEvening extends Pick<Bill, "evening" | "opened" | "titles" | "lines"> {
  readonly kind: "byHand";
  /** The evening's uid. */
  readonly target: string;
  /** The whole catalogue, for a correction. */
  readonly list: PriceList;
  readonly absences: boolean;
}

/** An evening's note, or its photo's name in `media/`. Null takes it away. */
export interface Keepsake {
  readonly kind: "note" | "photo";
  readonly target: string;
  readonly value: string | null;
}

/** The date that holds for an evening in place of its journal's, which is never rewritten. */
export interface Dating {
  readonly kind: "date";
  readonly target: string;
  readonly opened: string;
  readonly byHand: boolean;
}

/** Old results from a club's spreadsheet. */
export interface Import {
  readonly kind: "import";
  readonly file: string;
  /** As the file spelt them, and whom that was taken for. */
  readonly people: readonly (Booked & { readonly spelling: string })[];
  /** `person` is a place in `people`. Null is unknown. */
  readonly results: readonly (readonly [day: string, person: number, games: number | null, lost: number | null])[];
}

export interface TakingBack {
  readonly kind: "takeBack";
  /** The uid of an import. */
  readonly target: string;
  readonly takenBack: boolean;
}

/** `uid` tells a line from every other of every hub, and is what lines refer to each other by. */
export type Stored<Body> = Body & { readonly uid: string };
export type Entry = Stored<Booking | Correction | PostedBill | HandEvening | Keepsake | Dating | Import | TakingBack>;

export function ofKind<Kind extends Entry["kind"]>(entries: readonly Entry[], ...kinds: Kind[]) {
  return entries.filter((entry): entry is Entry & { kind: Kind } => kinds.includes(entry.kind as Kind));
}
