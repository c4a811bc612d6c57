// One payment or one evening that was written down on both laptops. The second is struck out, visibly.

import type { Booking } from "../../books/cash-book/entry.ts";
import type { Club } from "../../books/club-file.ts";
import { ClubHistory, type DatedBill } from "../../books/club-history.ts";
import { nextEntryId } from "../../books/treasurer.ts";
import { byText } from "../../files/lineage.ts";
import { uidOf } from "../../files/readable-id.ts";
import type { Ask } from "./doubts.ts";
import { afterAll, onlyIn } from "./entries.ts";
import type { Evening, Placed, Side } from "./side.ts";

/** It is stored, and must be the same on both laptops. */
const REASON = "doppelt / twice";

interface Second {
  readonly uid: string;
  readonly id: string;
  readonly day: string;
}

/** Each of ours with one of theirs at most. */
function pairs<One>(ours: readonly One[], theirs: readonly One[], areAlike: (a: One, b: One) => boolean): [One, One][] {
  const left = new Set(theirs);
  return ours.flatMap((here): [One, One][] => {
    const file = [...left].find((one) => areAlike(here, one));
    return file && left.delete(file) ? [[here, file]] : [];
  });
}

function bookingsTwice(history: ClubHistory, entries: readonly Placed[], ours: Side, theirs: Side, ask: Ask): Second[] {
  const bookingsOf = (side: Side, other: Side) =>
    onlyIn(side, other, entries).flatMap((entry) => {
      if (!("cents" in entry) || entry.kind === "count" || history.strikeOf(entry.uid)) return [];
      const people = entry.people.map((one) => history.personOf(one, Number.POSITIVE_INFINITY).key).sort();
      return { entry, what: JSON.stringify([entry.kind, people, entry.rounds]) };
    });
  const isOneMark = (a: Booking, b: Booking) => !!a.pinned && !!b.pinned && a.evening === b.evening;
  const timeOf = ({ kind, day }: Booking) => (kind === "dues" ? day.slice(0, 7) : day);
  const [own, others] = [bookingsOf(ours, theirs), bookingsOf(theirs, ours)];
  const alike = pairs(
    own,
    others,
    ({ what, entry: a }, { entry: b, ...other }) =>
      what === other.what && a.cents === b.cents && (isOneMark(a, b) || timeOf(a) === timeOf(b)),
  );
  // One laptop may have known of more debts when the tab was marked.
  const [ownLeft = [], othersLeft = []] = [own, others].map((all) => all.filter((one) => !alike.flat().includes(one)));
  const marks = pairs(ownLeft, othersLeft, (a, b) => a.what === b.what && isOneMark(a.entry, b.entry));
  return [...alike, ...marks].flatMap(([{ entry: here }, { entry: file }]) => {
    const [entry, other] = (file.cents - here.cents || byText(here.uid, file.uid)) > 0 ? [here, file] : [file, here];
    const isSure = isOneMark(here, file) && here.cents === file.cents;
    return ask(`twice ${entry.uid}`, { kind: "entryTwice", entry, other }, isSure ? "once" : "both") === "once"
      ? entry
      : [];
  });
}

/** An evening that was refereed outranks its copy by hand. */
function eveningsTwice(history: ClubHistory, ours: Side, theirs: Side, ask: Ask): Second[] {
  const billsOf = (side: Side, other: Side) =>
    history.bills.filter(({ uid, struck }) => !struck && side.evenings.has(uid) && !other.evenings.has(uid));
  const playersOf = (bill: DatedBill) =>
    bill.lines.flatMap((line) => (line.absent ? [] : history.payerOf(line, bill).key));
  const found = pairs(
    billsOf(ours, theirs),
    billsOf(theirs, ours),
    (a, b) => a.day === b.day && !!(a.byHand || b.byHand) && playersOf(a).some((key) => playersOf(b).includes(key)),
  );
  return found.flatMap(([here, file]) => {
    const second = here.byHand && (!file.byHand || here.uid > file.uid) ? here : file;
    const doubt = { here: ours.evenings.get(here.uid) as Evening, file: theirs.evenings.get(file.uid) as Evening };
    return ask(`twice ${second.uid}`, { kind: "eveningTwice", ...doubt }, "once") === "once" ? second : [];
  });
}

export function strikeSeconds(entries: Placed[], club: Club, ours: Side, theirs: Side, ask: Ask): void {
  const history = new ClubHistory(club, entries, undefined, "");
  const seconds = [...eveningsTwice(history, ours, theirs, ask), ...bookingsTwice(history, entries, ours, theirs, ask)];
  for (const { uid: target, id: targetId, day } of seconds.sort((a, b) => byText(a.uid, b.uid))) {
    const typed = { id: nextEntryId(entries), day, text: REASON, evening: null };
    entries.push({ uid: uidOf("twice", target), kind: "strike", ...typed, target, targetId, place: afterAll(entries) });
  }
}
