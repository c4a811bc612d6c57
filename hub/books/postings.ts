// Bills and bookings in one shape, a posting for each person that they touch. Every balance is a sum of these.

import { DAY_MS, dayOf, EARLIEST_DAY, isPlausible } from "../api/calendar.ts";
import type { Effect, EntryKind, EntryView } from "../api/cash.ts";
import type { Bill, Line } from "../api/club.ts";
import type { Who } from "../api/members.ts";
import type { Booking, Correction, Stored } from "./cash-book/entry.ts";
import { byDay, type ClubHistory, type DatedBill } from "./club-history.ts";
import { duesUid, type StandingDues, standingDues } from "./dues.ts";

export interface Posting extends Effect {
  /** Of the booking or the evening. */
  readonly uid: string;
  /** What people call that: `k17`, or `0042`. */
  readonly group: string;
  /** Its place among the people of a bill or of dues, from 1. */
  readonly part?: number;
  /** Those that are struck out with it, since they mean one person. */
  readonly parts?: readonly number[];
  readonly kind: EntryView["kind"];
  readonly day: string;
  readonly who: Who | null;
  /** The place among the bills of the one on whose tab it stands, and -1 before the first. */
  readonly tab: number;
  readonly strike: Correction | undefined;
  /** What standing dues are for. They have no entry. */
  readonly text?: string;
  readonly entry?: Booking | Correction;
  readonly bill?: Bill;
  readonly line?: Line;
}

export const idOf = ({ group, part }: Posting) => (part === undefined ? group : `${group}.${part}`);

const NOTHING: Effect = { debt: 0, rounds: 0, box: 0, bank: 0 };

const owed = ({ cents, rounds }: Booking) => ({ debt: cents, rounds });
const money = ({ bank }: Booking, cents: number) => (bank ? { bank: cents } : { box: cents });

/** What each kind books. Sums are taken from 0, since a page would print the minus of a negated zero. */
const EFFECTS: Record<EntryKind, (booking: Booking) => Partial<Effect>> = {
  charge: owed,
  dues: owed,
  payment: (booking) => ({ debt: 0 - booking.cents, ...money(booking, booking.cents) }),
  drinks: ({ rounds }) => ({ rounds: 0 - rounds }),
  income: (booking) => money(booking, booking.cents),
  expense: (booking) => money(booking, 0 - booking.cents),
  deposit: ({ cents }) => ({ box: 0 - cents, bank: cents }),
  opening: (booking) => (booking.people.length > 0 ? owed(booking) : money(booking, booking.cents)),
  count: () => ({}),
};

/** Someone who came under one name was not absent under another, and is absent only once. */
function postingsOfBill(history: ClubHistory, bill: DatedBill, tab: number): Posting[] {
  const { uid, id: group } = bill;
  const day = dayOf(bill.opened);
  const billed = new Set(bill.lines.flatMap((line) => (line.absent ? [] : history.payerOf(line, bill).key)));
  return bill.lines.flatMap((line, at): Posting[] => {
    const who = history.payerOf(line, bill);
    if (line.absent && (!line.own || billed.has(who.key))) return [];
    billed.add(who.key);
    const strike = history.strikeOf(uid) ?? history.strikeOf(uid, at + 1);
    const [debt, rounds] = [line.cents, line.rounds ?? 0];
    return [
      { uid, group, part: at + 1, kind: "evening", day, who, tab, strike, bill, line, debt, rounds, box: 0, bank: 0 },
    ];
  });
}

/** Duplicates that have been merged since pay their dues once. */
function postingsOfBooking(history: ClubHistory, entry: Stored<Booking>, evening: number, tab: number): Posting[] {
  const { uid, id: group, kind, day } = entry;
  const { debt = 0, rounds = 0, box = 0, bank = 0 } = EFFECTS[kind](entry);
  const people = entry.people.map((person) => history.personOf(person, evening));
  const all = (people.length > 0 ? people : [null]).map((who, at): Posting => {
    const part = people.length > 1 ? at + 1 : undefined;
    const strike = history.strikeOf(uid) ?? history.strikeOf(uid, part);
    const parts = people.flatMap((other, place) => (other.key === who?.key ? place + 1 : []));
    return { uid, group, part, parts, kind, day, who, tab, strike, entry, debt, rounds, box, bank };
  });
  return all.filter((posting) => {
    const own = all.filter(({ who }) => who?.key === posting.who?.key);
    return posting === (own.find(({ strike }) => !strike) ?? own[0]);
  });
}

function postingOfDues(history: ClubHistory, { period, day, cents, member, numbers }: StandingDues): Posting {
  const [uid, group] = [duesUid(period), `b${period}`];
  const strikes = numbers.map((number) => history.strikeOf(uid, number));
  return {
    ...{ ...NOTHING, uid, group, part: numbers[0], parts: numbers, kind: "dues", day, debt: cents },
    who: history.whoIs(member.name),
    tab: history.bills.findLastIndex((bill) => bill.day < day),
    strike: history.strikeOf(uid) ?? (strikes.every(Boolean) ? strikes[0] : undefined),
    text: period.split("-").reverse().join("/"),
  };
}

/** A Raspberry Pi's clock may be unset or behind, but not behind what the books have seen. Entries may be a day ahead. */
function latestDayOf({ today, entries, bills }: ClubHistory): string {
  const days = [...entries, ...bills].flatMap((one) => ("day" in one && isPlausible(one.day) ? one.day : []));
  const seen = dayOf(Date.parse(`${days.sort().at(-1) ?? EARLIEST_DAY}T12:00:00`) - DAY_MS);
  return isPlausible(today) && today > seen ? today : seen;
}

const KNOWN = new WeakMap<ClubHistory, readonly Posting[]>();

/** Oldest first. They are made once for each state of the books. */
export function postingsOf(history: ClubHistory): readonly Posting[] {
  const postings = KNOWN.get(history) ?? post(history);
  KNOWN.set(history, postings);
  return postings;
}

/** In the order of their days. Within a day, the order of typing says what came before an evening and what after. */
function post(history: ClubHistory): Posting[] {
  const { bills } = history;
  const places = new Map(bills.map(({ uid }, at) => [uid, at]));
  const byUid = new Map(bills.map((bill, at) => [bill.uid, postingsOfBill(history, bill, at)]));
  const typed: { day: string; after: number; postings: Posting[] }[] = [];
  for (const dues of standingDues(history.club, latestDayOf(history))) {
    const posting = postingOfDues(history, dues);
    if (!byUid.get(posting.uid)?.push(posting)) byUid.set(posting.uid, [posting]);
    typed.push({ day: dues.day, after: 0, postings: [posting] });
  }
  let after = 0;
  for (const entry of history.entries) {
    if (entry.kind === "bill" || entry.kind === "byHand") after = Math.max(after, Number(entry.evening));
    if (!("day" in entry)) continue;
    const { uid, id: group, day } = entry;
    const place = places.get(entry.evening ?? "");
    const evening = place === undefined ? after : Number(bills[place]?.id);
    after = Math.max(after, evening);
    const byItsDay = () =>
      bills.findLastIndex((bill) => bill.day < day || (bill.day === day && Number(bill.id) <= after));
    const tab = "pinned" in entry && place !== undefined ? place : byItsDay();
    let postings: Posting[];
    if ("people" in entry) postings = postingsOfBooking(history, entry, evening, tab);
    else {
      // A correction stands on the statement that it corrects.
      const targets = byUid.get(entry.target) ?? [];
      const who = targets.find(({ part }) => part === undefined || entry.parts?.includes(part))?.who ?? null;
      postings = [{ uid, group, kind: entry.kind, day, who, tab, strike: undefined, entry, ...NOTHING }];
    }
    byUid.set(uid, postings);
    typed.push({ day, after, postings });
  }
  const billed = bills.map(({ uid, day, id }) => ({ day, after: Number(id), postings: byUid.get(uid) ?? [] }));
  return [...billed, ...typed].sort((a, b) => byDay(a, b) || a.after - b.after).flatMap(({ postings }) => postings);
}

/** What those of them that are not struck out come to. */
export function totalOf(postings: readonly Posting[]): Effect {
  const total = { ...NOTHING };
  for (const { strike, debt, rounds, box, bank } of postings) {
    if (strike) continue;
    total.debt += debt;
    total.rounds += rounds;
    total.box += box;
    total.bank += bank;
  }
  return total;
}

/** Everyone whom they name, with their own, by key. */
export function byPerson(postings: readonly Posting[]): Map<string, { who: Who; own: Posting[] }> {
  const people = new Map<string, { who: Who; own: Posting[] }>();
  for (const posting of postings) {
    const { who } = posting;
    if (who && !people.get(who.key)?.own.push(posting)) people.set(who.key, { who, own: [posting] });
  }
  return people;
}
