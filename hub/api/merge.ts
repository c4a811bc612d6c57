// What the host is shown of another laptop's backup, before it is taken in or restored.

import type { Texts } from "../../shared/words/language.ts";

export const CHANGE_KINDS = [
  "evenings",
  "entries",
  "corrections",
  "keepsakes",
  "imports",
  "members",
  "cups",
  "settings",
  "renumbered",
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export const MOST_LISTED = 50;

/** Of each kind that has any: how many, and the latest of them. */
export type Changes = readonly {
  readonly kind: ChangeKind;
  readonly count: number;
  readonly listed: readonly Texts[];
}[];

/** A question takes the first two, or the last two. */
export const ANSWERS = ["here", "file", "once", "both"] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Question {
  readonly id: string;
  readonly subject: Texts;
  readonly answers: readonly { readonly answer: Answer; readonly text: Texts }[];
  /** What the changes assume while it has no answer. */
  readonly usual: Answer;
}

export interface MergeReport {
  readonly changes: Changes;
  /** An answer may raise another. */
  readonly questions: readonly Question[];
  /** An evening that is still open in the file. */
  readonly leftOut: Texts | null;
  readonly nothingNew: boolean;
  /** False for a preview, with nothing new, and while a question has no answer. */
  readonly done: boolean;
}

export interface FileReport {
  readonly club: string | null;
  readonly made: string;
  readonly evenings: number;
  /** The club that is here, with what the file is `lacking` of it. Null if it cannot be read. */
  readonly here: { readonly club: string | null; readonly sameClub: boolean; readonly lacking: Changes } | null;
}
