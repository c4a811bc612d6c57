// The books' way to the disk. It looks at the data folder anew for each question, so nothing here can be out of date.

import type { Bill } from "../api/club.ts";
import { newUid } from "../files/readable-id.ts";
import { ifPossible } from "../files/safe-write.ts";
import { stampOf } from "../files/sealed-file.ts";
import { type History, historyOf, type JournalSource, tellsSomething } from "../play/evening/history.ts";
import { JournalFiles } from "../play/evening/journal-files.ts";
import { readJournal } from "../play/journal/read.ts";
import { BILL_NOTE, billedTable, billOf } from "./bill.ts";
import { bookmarkIn, cashLoss, changesOf, moveBookmark, refuseAt, rosterLoss } from "./bookmark.ts";
import { CashBook } from "./cash-book/cash-book.ts";
import { type Entry, ofKind, type PostedBill, type Stored } from "./cash-book/entry.ts";
import { ClubFile } from "./club-file.ts";
import { ClubHistory } from "./club-history.ts";
import { Summaries } from "./summaries/summaries.ts";

type Unstamped<Body> = Body extends unknown ? Omit<Body, "uid"> : never;

/** What was last read of each file, for as long as the file stays the same. */
function whileUnchanged<Content>(read: (path: string) => Content | undefined) {
  const known = new Map<string, { stamp: string; content?: Content }>();
  return (path: string): Content | undefined => {
    const stamp = stampOf(path);
    // The display, the chronicle and the doctor name a journal that cannot be read.
    if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, content: ifPossible(() => read(path)) });
    return known.get(path)?.content;
  };
}

const readEvening = (path: string) => historyOf(readJournal(path, (_, text) => tellsSomething(text)));

function billNotedIn({ header, notes, closed }: History): Stored<PostedBill> | undefined {
  const bill = notes.findLast(({ topic }) => topic === BILL_NOTE)?.note as Bill | undefined;
  return closed && bill ? { uid: header.uid, kind: "bill", ...bill } : undefined;
}

export class BooksFolder {
  readonly summaries: Summaries;
  readonly #club: ClubFile;
  readonly #eveningAt = whileUnchanged(readEvening);
  readonly #billAt = whileUnchanged((path) => billNotedIn(readEvening(path)));
  #cashBook: CashBook | undefined;
  #lastSeen: string | undefined;
  #last: { key: readonly unknown[]; history: ClubHistory } | undefined;

  constructor(readonly data: string) {
    this.#club = new ClubFile(data);
    this.summaries = new Summaries(data);
  }

  /** The books as they stand now, with standing dues up to `today`. It changes no file, and throws `Damaged`. */
  read(today = "") {
    const { closed, tonight, gone } = this.#journals();
    const { entries } = this.#book;
    const club = this.#club.load().content;
    const posted = ofKind(entries, "bill");
    const numbers = new Set(posted.map(({ evening }) => evening));
    // The newest could bear the number of an older one, if both its journal and the list of numbers were lost.
    const unposted = closed
      .flatMap((one) => (numbers.has(one.id) && one !== closed.at(-1) ? [] : (this.#billAt(one.path) ?? [])))
      .filter(({ uid }) => !posted.some((bill) => bill.uid === uid));
    const table = tonight && billedTable(tonight);
    const open = table && { uid: tonight.header.uid, ...billOf(tonight, table, club) };
    const key = [club, today, entries, entries.length, JSON.stringify([unposted, open])];
    if (!this.#last?.key.every((part, at) => part === key[at]))
      this.#last = { key, history: new ClubHistory(club, [...entries, ...unposted], open, today) };
    const mark = bookmarkIn(this.data);
    const short = cashLoss(this.data, entries, mark, this.#lastSeen);
    if (!short) this.#lastSeen = entries.at(-1)?.uid;
    const loss = short ?? rosterLoss(this.data, club, mark);
    return { history: this.#last.history, closed, tonight, gone, unposted, loss };
  }

  /** Bills that only their journals hold, since the hub was stopped or the disk refused, come first. */
  append(...bodies: Unstamped<Entry>[]): void {
    const { unposted, loss } = this.read();
    const entries: Entry[] = [...unposted, ...bodies.map((body) => ({ uid: newUid(), ...body }))];
    if (entries.length > 0) refuseAt(loss);
    for (const entry of entries) {
      this.#book.append(entry);
      this.#lastSeen = entry.uid;
      moveBookmark(this.data, { lastEntry: entry.uid });
    }
  }

  /** The host has said that what is missing will not come back. */
  acceptLoss(): void {
    const lastEntry = this.#book.entries.at(-1)?.uid ?? null;
    moveBookmark(this.data, { lastEntry, clubChanges: changesOf(this.data, this.#club.load().content) });
    this.#lastSeen = undefined;
    this.append();
  }

  get #book(): CashBook {
    if (!this.#cashBook?.isCurrent) this.#cashBook = new CashBook(this.data);
    return this.#cashBook;
  }

  /** Tonight's is read first, so that one which is filed meanwhile is met twice rather than never. */
  #journals() {
    const files = new JournalFiles(this.data);
    const latest = this.#eveningAt(files.tonight);
    const filed = new Set(files.filedIds());
    const id = latest?.header.id ?? "";
    const unfiled = latest?.closed && !filed.has(id) ? id : undefined;
    const ids = new Set([...files.closedIds(), ...(unfiled ? [unfiled] : [])]);
    const pathOf = (one: string) => (one === unfiled ? files.tonight : files.closedPath(one));
    return {
      /** Oldest first, also those whose journal is gone. */
      closed: [...ids].map((one): JournalSource => ({ id: one, path: pathOf(one), entries: null })),
      tonight: ids.has(id) ? undefined : latest,
      /** Where an evening's journal belongs, if it is not there. */
      gone: (one: string) => (filed.has(one) || one === id ? [] : [pathOf(one)]),
    };
  }
}

export type Reading = ReturnType<BooksFolder["read"]>;
