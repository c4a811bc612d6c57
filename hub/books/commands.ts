// All that changes the books. Each returns once its change is on the disk.

import { Refused } from "../../shared/words/refused.ts";
import type { TypedEvening } from "../api/by-hand.ts";
import { isPlausible } from "../api/calendar.ts";
import type { NewEntry } from "../api/cash.ts";
import type { Parsed } from "../api/contract.ts";
import type { ImportPreview, ReadSheet } from "../api/import.ts";
import { refuse } from "../api/problems.ts";
import { noonOf } from "../domain/days.ts";
import { moveBookmark } from "./bookmark.ts";
import { handEveningFor } from "./by-hand.ts";
import { importFor } from "./imports.ts";
import { eveningNumbered, type Job } from "./job.ts";
import { bookingFor, correctionsFor, marksFor, STILL_OPEN, sentBefore } from "./treasurer.ts";

type Bringing = Pick<Parsed<"POST /api/imports">, "file" | "names" | "preview"> & { readonly sheet: ReadSheet };

export const COMMANDS = {
  /** Posts the bills that only their journals hold. */
  postBills: ({ folder }, _: undefined) => folder.append(),

  acceptLoss: ({ folder }, _: undefined) => folder.acceptLoss(),

  noteClubChange: ({ folder }, changes: number) => moveBookmark(folder.data, { clubChanges: changes }),

  /** Gives the entry's id. */
  enter(books, typed: NewEntry): string {
    const earlier = sentBefore(books.history, typed);
    if (earlier) return earlier;
    const booking = bookingFor(books, typed);
    books.folder.append(booking);
    return booking.id;
  },

  strike(books, asked: Parsed<"POST /api/cash/strike">): void {
    if (asked.target === books.tonight?.header.id) throw new Refused(STILL_OPEN, "stillOpen");
    const isEvening = [...books.closed, ...books.history.bills].some(({ id }) => id === asked.target);
    books.folder.append(
      ...correctionsFor(books, asked, isEvening ? eveningNumbered(books, asked.target).uid : undefined),
    );
  },

  markPaid: (books, mark: Parsed<"POST /api/club/paid">) => books.folder.append(...marksFor(books, mark)),

  /** Gives the evening's number, which is `number` if it is new. */
  enterEvening(books, { typed, number, titles }: { typed: TypedEvening; number: string; titles: boolean }): string {
    const [entry, ...dating] = handEveningFor(books, typed, number, titles);
    books.folder.append(entry, ...dating);
    return entry.evening;
  },

  writeNote(books, { id, text }: Parsed<"POST /api/evenings/:id/note">): void {
    const { uid } = eveningNumbered(books, id);
    const value = text.replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, " ").trim() || null;
    if (value !== books.history.keepsakesOf(uid).note) books.folder.append({ kind: "note", target: uid, value });
  },

  setPhoto(books, { evening, file }: { evening: string; file: string | null }): void {
    const { uid } = eveningNumbered(books, evening);
    if (file !== books.history.keepsakesOf(uid).photo) books.folder.append({ kind: "photo", target: uid, value: file });
  },

  correctDate(books, { id, day }: Parsed<"POST /api/evenings/:id/date">): void {
    const opened = noonOf(day, books.today);
    books.folder.append({ kind: "date", target: eveningNumbered(books, id).uid, opened, byHand: true });
  },

  /** The hub has learnt the time. It cannot know how wrong its clock was before a restart, for an evening `resumed`. */
  followClock(books, { now, shiftMs, resumed }: { now: number; shiftMs: number; resumed: boolean }): void {
    const header = books.tonight?.header;
    const dating = header && books.history.datingOf(header.uid);
    if (!header || dating?.byHand) return;
    const before = (dating ?? header).opened;
    if (resumed && isPlausible(before)) return;
    const opened = new Date(resumed ? now : Date.parse(before) + shiftMs).toISOString();
    books.folder.append({ kind: "date", target: header.uid, opened, byHand: false });
  },

  bringImport(books, { file, sheet, names, preview: onlyLooking }: Bringing): ImportPreview {
    const { entry, preview } = importFor(books, file, sheet, names);
    if (onlyLooking || preview.known === preview.results) return preview;
    books.folder.append(entry);
    return { ...preview, id: books.history.imports.length + 1 };
  },

  takeImportBack({ history, folder }, { id, takenBack }: Parsed<"POST /api/imports/take-back">): void {
    const known = history.imports.find((one) => one.id === id);
    if (!known) throw refuse("unknownImport");
    if (known.takenBack !== takenBack) folder.append({ kind: "takeBack", target: known.uid, takenBack });
  },
} satisfies Record<string, Job>;
