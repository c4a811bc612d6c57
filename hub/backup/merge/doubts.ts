// What a merge cannot know, and asks the host.

import type { Answer } from "../../api/merge.ts";
import type { Booking, Entry, Stored } from "../../books/cash-book/entry.ts";
import type { Evening } from "./side.ts";

interface Pair<One> {
  readonly here: One;
  readonly file: One;
}

interface Copies {
  /** Each laptop has struck out one of the two. The answer `both` leaves it at that. */
  readonly areStruck?: true;
}

export type Doubt =
  /** Both have changed a setting, a member or a cup. */
  | ({ readonly kind: "fact"; readonly key: string } & Pair<unknown>)
  /** Both have given an evening another date, note or photo, or corrected one by hand. */
  | ({ readonly kind: "revision" } & Pair<Entry>)
  /** Both have played on in one evening. The figures count its moves. */
  | ({ readonly kind: "play"; readonly evening: Evening } & Pair<number>)
  /** The members' uids. */
  | ({ readonly kind: "title"; readonly title: string } & Pair<string>)
  | { readonly kind: "name"; readonly name: string; readonly other: string }
  /** One has charged dues that the other has made standing ones. */
  | { readonly kind: "duesTwice"; readonly entry: Stored<Booking> }
  /** If it counts once, the `other` does. */
  | ({ readonly kind: "entryTwice"; readonly entry: Stored<Booking>; readonly other: Stored<Booking> } & Copies)
  | ({ readonly kind: "eveningTwice" } & Pair<Evening> & Copies);

/** `id` is the same each time that these two clubs are joined. `usual` holds where nobody is there to ask. */
export type Ask = (id: string, doubt: Doubt, usual: Answer) => Answer;
