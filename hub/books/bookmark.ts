// A file that is gone, or an older copy of it, looks sound by itself. The bookmark says how far each had come.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";
import { ifPossible } from "../files/safe-write.ts";
import { type ContentOf, readStored, StoredFile, storedFormat, whole } from "../files/stored.ts";
import { CASH_FILE } from "./cash-book/cash-book.ts";
import type { Entry } from "./cash-book/entry.ts";
import { CLUB_FILE, type Club } from "./club-file.ts";

/** No figure depends on it. */
export const BOOKMARK_FILE = storedFormat(
  "bookmark.json",
  v.object({ lastEntry: v.nullable(v.string()), clubChanges: whole }),
);
type Bookmark = ContentOf<typeof BOOKMARK_FILE>;
const AT_THE_START: Bookmark = { lastEntry: null, clubChanges: 0 };

/** What it marks has happened already, so a failure refuses nothing. */
export function moveBookmark(data: string, to: Partial<Bookmark>): void {
  ifPossible(() => new StoredFile(data, BOOKMARK_FILE, AT_THE_START).change(to));
}

export const bookmarkIn = (data: string) => ifPossible(() => readStored(data, BOOKMARK_FILE)) ?? AT_THE_START;

/** How far the roster on the disk has come. */
export const changesOf = (data: string, club: Club) => (existsSync(join(data, CLUB_FILE.file)) ? club.changes : 0);

export function rosterLoss(data: string, club: Club, mark = bookmarkIn(data)): Texts | null {
  return changesOf(data, club) < mark.clubChanges ? lossOf(join(data, CLUB_FILE.file)) : null;
}

/** `lastSeen` is the newest entry that this hub has read, since the bookmark may have been replaced too. */
export function cashLoss(
  data: string,
  entries: readonly Entry[],
  mark: Bookmark,
  lastSeen: string | undefined,
): Texts | null {
  const isShort = [mark.lastEntry, lastSeen].some((last) => last && !entries.findLast(({ uid }) => uid === last));
  return isShort ? lossOf(join(data, CASH_FILE)) : null;
}

function lossOf(path: string): Texts {
  return {
    de: `In ${path} fehlt, was dort schon stand: Die Datei ist weg, gekürzt oder eine ältere Kopie. Die Zahlen können falsch sein. Leg die richtige zurück, spiel eine Sicherung ein, oder bestätige auf der Seite /cash, dass es so weitergehen soll.`,
    en: `${path} lacks what it once held: the file is gone, cut short or an older copy. The figures may be wrong. Put the right one back, restore a backup, or confirm on the page /cash that it shall go on as it is.`,
  };
}

/** For what would make a wrong figure last: an entry, a bill, a change to the roster or a file to take away. */
export function refuseAt(loss: Texts | null): void {
  if (loss) throw new Refused(loss, "booksIncomplete", 409);
}
