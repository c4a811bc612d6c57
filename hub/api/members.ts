import * as v from "valibot";
import type { Rate, Term } from "./dues.ts";

// Who is who. Journals hold spellings, and the roster says whom each of them means.

/** A person as the club knows them today. */
export interface Who {
  /** The same for all of one person's spellings. */
  readonly key: string;
  /** The roster's number, which is never given twice. Null for someone who is not in it. */
  readonly member: number | null;
  readonly name: string;
  readonly title: string | null;
  readonly guest: boolean;
}

/** A name as it stood in the evening of that number, or else as it stands today. A `member` number outranks both. */
export type WhoIs = (name: string, evening?: number, member?: number | null) => Who;

export interface RosterEntry {
  readonly name: string;
  readonly title: string | null;
  readonly guest: boolean;
  readonly retired: boolean;
  /** Earlier names, and the duplicates that were merged into this one and can be split off again. */
  readonly formerly: readonly string[];
  readonly merged: readonly string[];
  /** Their latest time as a member, and the dues that they pay in place of the club's. */
  readonly term: Term | null;
  readonly dues: readonly Rate[];
}

/** The roster's number. There is none for someone who was not yet in it. */
export const MemberNumber = v.optional(v.number());

export interface Owned {
  /** Null for what belongs to everyone. */
  readonly name: string | null;
  readonly member?: number;
}
