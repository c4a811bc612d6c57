// The cash book as people read it: balances, statements and the year's report.

import { cleanName } from "../../../shared/rules/name.ts";
import { isPlausible } from "../../api/calendar.ts";
import type { Account, CashView, EntryPage, EntryView, Money, Statement, YearReport } from "../../api/cash.ts";
import { ENTRIES_A_PAGE, REPORT_SUMS } from "../../api/cash.ts";
import type { Who } from "../../api/members.ts";
import { refuse } from "../../api/problems.ts";
import { isSameName } from "../../domain/names.ts";
import type { ClubHistory } from "../club-history.ts";
import { membersOf } from "../identities.ts";
import { byPerson, idOf, type Posting, postingsOf, totalOf } from "../postings.ts";

/** Which entries to list. By default the year is the latest that has an entry and has begun. */
interface Leaf {
  readonly today: string;
  readonly year?: number;
  readonly page?: number;
}

const yearOf = ({ day }: { day: string }) => Number.parseInt(day, 10);

function accountOf({ name, title }: Who, own: readonly Posting[]): Account {
  const { debt, rounds } = totalOf(own);
  return { name, title, debt, rounds };
}

function moneyOf(postings: readonly Posting[]): Money {
  const { box, bank } = totalOf(postings);
  return { box, bank };
}

/** Someone in the roster or in the books. A name that nobody bears today means whoever bore it last. */
export function personCalled(history: ClubHistory, typed: string): Who {
  const { whoIs, club } = history;
  const who = whoIs(cleanName(typed));
  const known = who.member !== null ? who : postingsOf(history).find((posting) => posting.who?.key === who.key)?.who;
  const borne = club.members.flatMap(({ formerly }) => formerly.filter(({ name }) => isSameName(name, who.name)));
  if (!known && borne.length === 0) throw refuse("unknownPlayer");
  return known ?? whoIs(who.name, Math.max(...borne.map(({ until }) => until)));
}

function yearsOf(history: ClubHistory, { today, year }: Leaf) {
  const years = [...new Set(postingsOf(history).map(yearOf))].sort((a, b) => b - a);
  const now = yearOf({ day: today });
  return { years, year: year ?? years.find((one) => one <= now || !isPlausible(today)) ?? now };
}

/** Most lines of a bill cost nothing. */
const listedIn = (postings: readonly Posting[], year: number) =>
  postings.filter((one) => yearOf(one) === year && (one.kind !== "evening" || one.debt !== 0 || one.rounds !== 0));

function viewOf(history: ClubHistory, posting: Posting): EntryView {
  const postings = postingsOf(history);
  const { group, kind, day, who, debt, rounds, box, bank, entry, bill, line, strike } = posting;
  const id = idOf(posting);
  const counted = entry?.kind === "count" ? entry.cents : undefined;
  return {
    ...{ id, group, kind, day, debt, rounds, box, bank },
    name: who?.name ?? null,
    title: who?.title ?? null,
    text: entry?.text ?? posting.text ?? "",
    bill: bill && line && { evening: bill.evening, counts: line.counts, own: line.own, fines: bill.fines ?? [] },
    count:
      counted === undefined
        ? undefined
        : { counted, expected: totalOf(postings.slice(0, postings.indexOf(posting))).box },
    target: entry && "target" in entry ? entry.targetId : undefined,
    struck: strike ? { target: strike.parts ? id : group, day: strike.day, text: strike.text } : null,
  };
}

function pageOf(history: ClubHistory, postings: readonly Posting[], leaf: Leaf): EntryPage {
  const { years, year } = yearsOf(history, leaf);
  const rest = listedIn(postings, year)
    .reverse()
    .slice((leaf.page ?? 0) * ENTRIES_A_PAGE);
  const entries = rest.slice(0, ENTRIES_A_PAGE).map((posting) => viewOf(history, posting));
  return { years, year, entries, more: rest.length > ENTRIES_A_PAGE };
}

export function cashOf(history: ClubHistory, leaf: Leaf): Omit<CashView, "loss"> {
  const { club, whoIs } = history;
  const postings = postingsOf(history);
  const people = byPerson(postings);
  const roster = membersOf(club.members).map(({ name }) => whoIs(name));
  const others = [...people.values()].filter(({ who }) => !roster.some(({ key }) => key === who.key));
  const accounts = [
    ...roster.map((who) => accountOf(who, people.get(who.key)?.own ?? [])),
    ...others.map(({ who, own }) => accountOf(who, own)).filter(({ debt, rounds }) => debt || rounds),
  ].sort((a, b) => b.debt - a.debt || b.rounds - a.rounds);
  return { ...moneyOf(postings), accounts, ...pageOf(history, postings, leaf) };
}

export function statementOf(history: ClubHistory, name: string, leaf: Leaf): Omit<Statement, "loss"> {
  const person = personCalled(history, name);
  const own = postingsOf(history).filter(({ who }) => who?.key === person.key);
  const page = pageOf(history, own, leaf);
  const carried = totalOf(own.filter((posting) => yearOf(posting) < page.year)).debt;
  return { ...accountOf(person, own), carried, ...page, payTo: history.club.bank };
}

export function reportOf(history: ClubHistory, leaf: Leaf): YearReport {
  const { year } = yearsOf(history, leaf);
  const untilTheEnd = postingsOf(history).filter((posting) => yearOf(posting) <= year);
  const before = (postings: readonly Posting[]) => postings.filter((posting) => yearOf(posting) < year);
  const during = listedIn(untilTheEnd, year);
  const people = [...byPerson(untilTheEnd).values()].flatMap(({ who, own }) => {
    const [account, listed] = [accountOf(who, own), listedIn(own, year)];
    const carried = totalOf(before(own)).debt;
    const paid = 0 - totalOf(listed.filter(({ kind }) => kind === "payment")).debt;
    const matters = account.debt || account.rounds || listed.length > 0;
    return matters ? [{ ...account, carried, charged: account.debt - carried + paid, paid }] : [];
  });
  const sums = REPORT_SUMS.map((sum) => [sum, moneyOf(during.filter(({ kind }) => kind === sum))]);
  return {
    year,
    money: { start: moneyOf(before(untilTheEnd)), ...Object.fromEntries(sums), end: moneyOf(untilTheEnd) },
    people: people.sort((a, b) => a.name.localeCompare(b.name, "de")),
    entries: during.map((posting) => viewOf(history, posting)),
  };
}
