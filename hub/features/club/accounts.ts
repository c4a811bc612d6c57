// The cash book as people read it: balances, statements and the year's report.

import { dayOf } from "../../api/calendar.ts";
import type { Account, CashView, EntryPage, EntryView, Money, Statement, YearReport } from "../../api/cash.ts";
import { ENTRIES_A_PAGE, REPORT_SUMS } from "../../api/cash.ts";
import type { Who } from "../../api/members.ts";
import { giveWay, inSlices } from "../../files/give-way.ts";
import type { Folio, Ledger } from "./ledger.ts";
import { postingsIn } from "./ledger.ts";
import type { Balance, Posting } from "./postings.ts";
import { Sums } from "./postings.ts";

/** A few milliseconds. */
const POSTINGS_AT_ONE_GO = 1000;

const accountOf = ({ who: { name, title }, debt, rounds }: Balance): Account => ({ name, title, debt, rounds });
const moneyOf = ({ box, bank }: Money): Money => ({ box, bank });
/** Ö goes with O. A collator would do, but loading one holds up the table. */
const sortKey = ({ name }: Account) => name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
/** Most lines of a bill cost nothing. */
const isListed = (posting: Posting) =>
  !posting.void && (posting.kind !== "evening" || posting.debt !== 0 || posting.rounds !== 0);

/** Writing ten years' dates out takes longer than all the rest. */
const DAYS = new Map<string, string>();

function dayOfBill(opened: string): string {
  const day = DAYS.get(opened) ?? dayOf(opened);
  DAYS.set(opened, day);
  return day;
}

export class Accounts {
  /** By the evening's number. */
  readonly #days: Map<number, string>;
  readonly #today = dayOf(Date.now());
  /** The latest first. */
  readonly #years: readonly number[];
  readonly #byYear = new Map<number, Posting[]>();

  constructor(
    private readonly ledger: Ledger,
    correctedDate: (evening: string) => string | undefined,
  ) {
    this.#days = new Map(
      ledger.bills.map(({ evening, opened }) => [Number(evening), dayOfBill(correctedDate(evening) ?? opened)]),
    );
    this.#years = [...new Set(ledger.folios.flatMap((folio) => this.#yearsOf(folio)))].sort((a, b) => b - a);
  }

  get money(): Money {
    return moneyOf(this.ledger.sums);
  }

  of(who: Who): Account {
    return accountOf({ debt: 0, rounds: 0, ...this.ledger.sums.people.get(who.key), who });
  }

  cash(roster: readonly Who[], year = this.#latest, page = 0): CashView {
    const others = [...this.ledger.sums.people.values()].filter(
      ({ who, debt, rounds }) => (debt || rounds) && !roster.some(({ key }) => key === who.key),
    );
    const accounts = [...roster.map((who) => this.of(who)), ...others.map(accountOf)].sort(
      (a, b) => b.debt - a.debt || b.rounds - a.rounds,
    );
    return { ...this.money, accounts, ...this.#page(this.#in(year), year, page) };
  }

  statement(person: Who, year = this.#latest, page = 0): Omit<Statement, "payTo"> {
    const own = (postings: Posting[]) => postings.filter(({ who }) => who?.key === person.key);
    const account = this.of(person);
    const since = new Sums().add(own(this.#from(year))).of(person);
    return { ...account, carried: account.debt - since.debt, ...this.#page(own(this.#in(year)), year, page) };
  }

  /** The table gets turns in between, so the books may change under it. */
  async report(year = this.#latest): Promise<YearReport> {
    const during = this.#in(year);
    await giveWay();
    const start = this.ledger.sums.copy().add(this.#from(year), -1);
    const end = start.copy().add(during);
    const sums = REPORT_SUMS.map((sum) => [sum, new Sums().add(during.filter(({ kind }) => kind === sum))] as const);
    const [, payments] = sums[REPORT_SUMS.indexOf("payment")] ?? [];
    const active = new Set(during.map(({ who }) => who?.key));
    const people = [...end.people.values()]
      .filter(({ who, debt, rounds }) => debt || rounds || active.has(who.key))
      .map((balance) => {
        const [carried, paid] = [start.of(balance.who).debt, 0 - (payments?.of(balance.who).debt ?? 0)];
        return { ...accountOf(balance), carried, charged: balance.debt - carried + paid, paid };
      });
    const money = Object.fromEntries(
      [["start", start] as const, ...sums, ["end", end] as const].map(([name, sum]) => [name, moneyOf(sum)]),
    );
    people.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
    const entries: EntryView[] = [];
    await giveWay();
    for await (const [, posting] of inSlices(during, POSTINGS_AT_ONE_GO)) entries.push(this.#viewOf(posting));
    return { year, money: money as YearReport["money"], people, entries };
  }

  get #latest(): number {
    return this.#years[0] ?? Number.parseInt(this.#today, 10);
  }

  #dayOf({ entry, evening }: Pick<Posting, "entry" | "evening">): string {
    return entry?.day ?? this.#days.get(evening) ?? this.#today;
  }

  /** A folio's bill and marks come first, and bear the evening's date. */
  #yearsOf({ evening, postings, years }: Folio): number[] {
    return postings[0]?.entry
      ? [...years]
      : [...years, Number.parseInt(this.#dayOf({ entry: undefined, evening }), 10)];
  }

  /** One year's postings, oldest first. On one day, an evening's bill comes before what was paid for it. */
  #in(year: number): Posting[] {
    const known = this.#byYear.get(year);
    if (known) return known;
    const [byDay, prefix] = [new Map<string, Posting[]>(), `${year}-`];
    for (const posting of postingsIn(this.ledger.folios.filter((folio) => this.#yearsOf(folio).includes(year)))) {
      const day = this.#dayOf(posting);
      if (day.startsWith(prefix) && isListed(posting) && !byDay.get(day)?.push(posting)) byDay.set(day, [posting]);
    }
    const postings = ([] as Posting[]).concat(...[...byDay.keys()].sort().map((day) => byDay.get(day) ?? []));
    this.#byYear.set(year, postings);
    return postings;
  }

  /** That year's and all later ones, in no order. Only a folio that spans the new year needs a look at its days. */
  #from(year: number): Posting[] {
    const isSince = (posting: Posting) => Number.parseInt(this.#dayOf(posting), 10) >= year;
    const parts = this.ledger.folios.map((folio) => {
      const years = this.#yearsOf(folio);
      if (Math.max(...years) < year) return [];
      return Math.min(...years) >= year ? folio.postings : folio.postings.filter(isSince);
    });
    return ([] as Posting[]).concat(...parts);
  }

  #page(postings: readonly Posting[], year: number, page: number): EntryPage {
    const rest = postings.toReversed().slice(page * ENTRIES_A_PAGE);
    const entries = rest.slice(0, ENTRIES_A_PAGE).map((posting) => this.#viewOf(posting));
    return { years: this.#years, year, entries, more: rest.length > ENTRIES_A_PAGE };
  }

  #viewOf(posting: Posting): EntryView {
    const { id, group, kind, who, debt, rounds, box, bank, entry, bill, line, strike } = posting;
    return {
      id,
      group,
      kind,
      day: this.#dayOf(posting),
      name: who?.name ?? null,
      title: who?.title ?? null,
      text: entry?.text ?? "",
      debt,
      rounds,
      box,
      bank,
      bill: bill && line && { evening: bill.evening, counts: line.counts, own: line.own, fines: bill.fines ?? [] },
      count: entry?.expected === undefined ? undefined : { counted: entry.cents, expected: entry.expected },
      target: entry?.target,
      struck: strike ? { target: strike.target ?? id, day: strike.day, text: strike.text } : null,
    };
  }
}
