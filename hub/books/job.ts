import { refuse } from "../api/problems.ts";
import { readJournal } from "../play/journal/read.ts";
import type { BooksFolder, Reading } from "./folder.ts";

/** The books as a question or a command finds them. */
export interface Opened extends Reading {
  readonly folder: BooksFolder;
  /** By the hub's best clock. */
  readonly today: string;
}

export type Job = (books: Opened, input: never) => unknown;

/** Any evening, open or closed. One that has a bill needs no journal. */
export function eveningNumbered({ history, closed, tonight }: Opened, id: string): { uid: string; opened: string } {
  const known = tonight?.header.id === id ? tonight.header : history.bills.findLast((bill) => bill.id === id);
  const journal = closed.find((one) => one.id === id);
  if (known) return known;
  if (!journal) throw refuse("unknownEvening");
  return readJournal(journal.path, () => false).header;
}
