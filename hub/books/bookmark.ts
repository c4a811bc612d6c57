// A file that is gone, or an older copy of it, looks sound by itself. The bookmark says how far each had come.

import { join } from "node:path";
import * as v from "valibot";
import type { Texts } from "../../shared/words/language.ts";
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
export function moveBookmark(data: string, move: (old: Bookmark) => Partial<Bookmark>): void {
  const file = new StoredFile(data, BOOKMARK_FILE, AT_THE_START);
  ifPossible(() => file.change(move(file.content)));
}

/** What the books once held and now lack, if anything. */
export function lossIn(data: string, entries: readonly Entry[], club: Club): Texts | null {
  let mark = AT_THE_START;
  ifPossible(() => (mark = readStored(data, BOOKMARK_FILE) ?? mark));
  const isShort = mark.lastEntry !== null && !entries.findLast(({ uid }) => uid === mark.lastEntry);
  if (!isShort && club.changes >= mark.clubChanges) return null;
  const path = join(data, isShort ? CASH_FILE : CLUB_FILE.file);
  return {
    de: `In ${path} fehlt, was dort schon stand: Die Datei ist weg, gekürzt oder eine ältere Kopie. Die Zahlen können falsch sein. Leg die richtige zurück, spiel eine Sicherung ein, oder bestätige auf der Seite /cash, dass es so weitergehen soll.`,
    en: `${path} lacks what it once held: the file is gone, cut short or an older copy. The figures may be wrong. Put the right one back, restore a backup, or confirm on the page /cash that it shall go on as it is.`,
  };
}
