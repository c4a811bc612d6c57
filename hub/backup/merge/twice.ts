// One payment or one evening that was written down on both laptops. A visible correction makes it count once.

import { type Booking, ofKind } from "../../books/cash-book/entry.ts";
import type { Club } from "../../books/club-file.ts";
import { ClubHistory, type DatedBill } from "../../books/club-history.ts";
import { isDuesUid, standingDues } from "../../books/dues.ts";
import { postingsOf, totalOf } from "../../books/postings.ts";
import { nextEntryId } from "../../books/treasurer.ts";
import { byText } from "../../files/lineage.ts";
import { uidOf } from "../../files/readable-id.ts";
import type { Ask, Doubt } from "./doubts.ts";
import { afterAll, onlyIn } from "./entries.ts";
import { type Evening, type Placed, type Side, uidsIn } from "./side.ts";

/** It is stored, and must be the same on both laptops. */
const REASON = "doppelt / twice";

interface Copy {
  readonly uid: string;
  readonly id: string;
  readonly day: string;
  /** Only these of its people, counted from 1. */
  readonly parts?: readonly number[];
}

/** If it counts once, the `first` does. */
interface Double {
  readonly first: Copy;
  readonly second: Copy;
  readonly doubt: Extract<Doubt, { kind: "entryTwice" | "eveningTwice" }>;
  readonly isSure: boolean;
}

/** Whether the booking or evening of that uid is to be compared with those of the `other` side. */
type IsCompared = (uid: string, other: Side) => boolean;

/** Whether a side lacks the entry or evening of that uid. */
type IsNewTo = (side: Side, uid: string) => boolean;

/** Each of ours with one of theirs at most. */
function pairs<One>(ours: readonly One[], theirs: readonly One[], areAlike: (a: One, b: One) => boolean): [One, One][] {
  const left = new Set(theirs);
  return ours.flatMap((here): [One, One][] => {
    const file = [...left].find((one) => areAlike(here, one));
    return file && left.delete(file) ? [[here, file]] : [];
  });
}

function bookingsTwice(
  history: ClubHistory,
  ours: Side,
  theirs: Side,
  isCompared: IsCompared,
  isNewTo: IsNewTo,
): Double[] {
  const bookingsBeside = (other: Side) =>
    history.entries.flatMap((entry) => {
      if (!("cents" in entry) || entry.kind === "count" || !isCompared(entry.uid, other)) return [];
      const people = entry.people.map((one) => history.personOf(one, Number.POSITIVE_INFINITY).key).sort();
      return { entry, people, what: JSON.stringify([entry.kind, people, entry.rounds]) };
    });
  const isCommon = (uid: string) => !isNewTo(ours, uid) && !isNewTo(theirs, uid);
  const areMarks = (a: Booking, b: Booking) => !!a.pinned && !!b.pinned;
  const isOneMark = (a: Booking, b: Booking) => areMarks(a, b) && a.evening === b.evening;
  const timeOf = ({ kind, day }: Booking) => (kind === "dues" ? day.slice(0, 7) : day);
  /** Both laptops knew of a debt that was open when the first was marked, so each mark has paid it. */
  function shareDebt([key]: string[], a: Booking, b: Booking): boolean {
    const known = postingsOf(history).filter(
      ({ uid, who, day }) => who?.key === key && day <= a.day && day <= b.day && (isDuesUid(uid) || isCommon(uid)),
    );
    return totalOf(known).debt > 0;
  }
  const [own, others] = [bookingsBeside(theirs), bookingsBeside(ours)];
  const alike = pairs(
    own,
    others,
    ({ what, entry: a }, { entry: b, ...other }) =>
      what === other.what && a.cents === b.cents && (isOneMark(a, b) || timeOf(a) === timeOf(b)),
  );
  // One laptop may have known of more debts when the tab was marked, or have marked a later tab that carried them over.
  const [ownLeft = [], othersLeft = []] = [own, others].map((all) => all.filter((one) => !alike.flat().includes(one)));
  const marks = pairs(
    ownLeft,
    othersLeft,
    ({ what, people, entry: a }, { entry: b, ...other }) =>
      what === other.what && (isOneMark(a, b) || (areMarks(a, b) && shareDebt(people, a, b))),
  );
  return [...alike, ...marks].map(([{ entry: here }, { entry: file }]) => {
    const [second, first] = (file.cents - here.cents || byText(here.uid, file.uid)) > 0 ? [here, file] : [file, here];
    const isSure = isOneMark(here, file) && here.cents === file.cents;
    return { first, second, isSure, doubt: { kind: "entryTwice", entry: second, other: first } };
  });
}

/** An evening that was refereed outranks its copy by hand. */
function eveningsTwice(history: ClubHistory, ours: Side, theirs: Side, isCompared: IsCompared): Double[] {
  const billsOf = (side: Side, other: Side) =>
    history.bills.filter(({ uid }) => side.evenings.has(uid) && isCompared(uid, other));
  const playersOf = (bill: DatedBill) =>
    bill.lines.flatMap((line) => (line.absent ? [] : history.payerOf(line, bill).key));
  const found = pairs(
    billsOf(ours, theirs),
    billsOf(theirs, ours),
    (a, b) => a.day === b.day && !!(a.byHand || b.byHand) && playersOf(a).some((key) => playersOf(b).includes(key)),
  );
  return found.map(([here, file]) => {
    const [second, first] = here.byHand && (!file.byHand || here.uid > file.uid) ? [here, file] : [file, here];
    const both = { here: ours.evenings.get(here.uid) as Evening, file: theirs.evenings.get(file.uid) as Evening };
    return { first, second, isSure: true, doubt: { kind: "eveningTwice", ...both } };
  });
}

/** Dues that one laptop has charged, not knowing that the other had made the same sum fall due by itself. */
function duesTwice(history: ClubHistory, entries: readonly Placed[], side: Side, other: Side) {
  const payersIn = (club: Club, { day, cents }: Booking) =>
    standingDues(club, day).flatMap((dues) =>
      day.startsWith(dues.period) && dues.cents === cents ? dues.member.uid : [],
    );
  return ofKind(onlyIn(side, other, entries), "dues").flatMap((entry) => {
    const [now, before] = [payersIn(history.club, entry), payersIn(side.history.club, entry)];
    const parts = entry.people.flatMap((person, at) => {
      const { member } = history.personOf(person, Number.POSITIVE_INFINITY);
      const uid = history.club.members.find(({ id }) => id === member)?.uid ?? "";
      return now.includes(uid) && !before.includes(uid) && !history.strikeOf(entry.uid, at + 1) ? at + 1 : [];
    });
    if (parts.length === 0 || history.strikeOf(entry.uid)) return [];
    const people = entry.people.filter((_, at) => parts.includes(at + 1));
    return people.length === entry.people.length ? entry : { ...entry, people, parts };
  });
}

export function settleDoubles(entries: Placed[], club: Club, ours: Side, theirs: Side, ask: Ask): void {
  const history = new ClubHistory(club, entries, undefined, "");
  const known = new Map([ours, theirs].map((side) => [side, uidsIn(side)]));
  const isNewTo: IsNewTo = (side, uid) => !known.get(side)?.has(uid);
  const doubles = (isCompared: IsCompared) => [
    ...eveningsTwice(history, ours, theirs, isCompared),
    ...bookingsTwice(history, ours, theirs, isCompared, isNewTo),
  ];
  const isOnce = (uid: string, doubt: Doubt, isSure: boolean) =>
    ask(`twice ${uid}`, doubt, isSure ? "once" : "both") === "once";

  const counting = doubles((uid, other) => !history.strikeOf(uid) && isNewTo(other, uid));
  const seconds = counting.flatMap(({ second, doubt, isSure }) => (isOnce(second.uid, doubt, isSure) ? second : []));
  const charged = [...duesTwice(history, entries, ours, theirs), ...duesTwice(history, entries, theirs, ours)];
  for (const entry of charged) {
    if (seconds.some(({ uid }) => uid === entry.uid)) continue;
    if (isOnce(`dues ${entry.uid}`, { kind: "duesTwice", entry }, false)) seconds.push(entry);
  }

  // Each host may have struck out another copy, and left the one that the other has struck out to count.
  const struck = doubles((uid, other) => {
    const strike = history.strikeOf(uid);
    return !!strike && isNewTo(other, strike.uid);
  });
  const firsts = struck.flatMap(({ first, second, doubt }) => {
    const wasSettled = [first, second].some(({ uid }) => history.strikeOf(uid)?.text === REASON);
    return isOnce(first.uid, { ...doubt, areStruck: true }, wasSettled) ? first : [];
  });

  const corrected = [...seconds, ...firsts].sort((a, b) => byText(a.uid, b.uid));
  for (const { uid: target, id: targetId, day, parts } of corrected) {
    const strike = history.strikeOf(target);
    const typed = { id: nextEntryId(entries), day, text: REASON, evening: null, target, targetId, parts };
    const uid = uidOf("twice", strike?.uid ?? target);
    entries.push({ uid, kind: strike ? "restore" : "strike", ...typed, place: afterAll(entries) });
  }
}
