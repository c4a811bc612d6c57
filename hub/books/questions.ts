// All that can be asked of the books.

import { type Position, seatOf } from "../../shared/rules/position.ts";
import type { Language } from "../../shared/words/language.ts";
import type { TypedEvening } from "../api/by-hand.ts";
import type { CashView, Statement } from "../api/cash.ts";
import type { ChoicesView, NewspaperView, SpansView } from "../api/chronicle.ts";
import type { LeavingCost, Tab } from "../api/club.ts";
import type { Parsed } from "../api/contract.ts";
import type { LeagueView } from "../api/league.ts";
import { refuse } from "../api/problems.ts";
import type { Season } from "../api/yearbook.ts";
import { isSameName } from "../domain/names.ts";
import { readHistory } from "../play/evening/history.ts";
import { billedTable, forfeitsCost } from "./bill.ts";
import { refuseAt } from "./bookmark.ts";
import { checkHandEvening, handFormOf } from "./by-hand.ts";
import { clubEveningsOf, type Span, within } from "./club-evenings.ts";
import { importLines } from "./imports.ts";
import { eveningNumbered, type Job, type Opened } from "./job.ts";
import { postingsOf } from "./postings.ts";
import { cashOf, reportOf, statementOf } from "./reports/accounts.ts";
import { chronicleOf, spansOf } from "./reports/chronicle.ts";
import { reportCsv, tabCsv } from "./reports/csv.ts";
import { leagueOf } from "./reports/league.ts";
import { newspaperByHand, newspaperOf } from "./reports/newspaper.ts";
import { seasonOf } from "./reports/season.ts";
import { skillOf } from "./reports/skill.ts";
import { billNumbered, tabOf } from "./reports/tab.ts";

function forfeitsOf({ history, tonight }: Opened, position: Position, name: string) {
  const table = tonight && billedTable(tonight);
  if (!table) throw refuse("noTable");
  return forfeitsCost(position, name, table, history.club);
}

/** Null if there is none. `position` is that of the club's table, if it is playing. */
function tab(books: Opened, { evening, position }: { evening?: string; position?: Position }): Tab | null {
  const { history, gone, loss } = books;
  const bill = billNumbered(history, evening);
  if (!bill) return null;
  const whole = tabOf(history, bill);
  const rows = whole.rows.map((row) => {
    const left = row.names.find((name) => position?.coasters.includes(name) && !seatOf(position, name));
    if (bill.closed || !position || left === undefined) return row;
    const { more, rounds } = forfeitsOf(books, position, left);
    return { ...row, toCome: more, roundsToCome: rounds };
  });
  return { ...whole, rows, loss, missing: history.bills.flatMap(({ id, byHand }) => (byHand ? [] : gone(id))) };
}

/** The evening that is asked for is counted first, and then the newest. */
function clubEveningsFor({ history, folder, closed, tonight }: Opened, { evening }: Span = {}) {
  const asked = closed.filter(({ id }) => id === evening);
  const isOther = evening === tonight?.header.id || billNumbered(history, evening)?.byHand;
  if (evening !== undefined && asked.length === 0 && !isOther) throw refuse("unknownEvening");
  const { counted, ...rest } = folder.summaries.count(
    [...closed.filter(({ id }) => id !== evening), ...asked],
    tonight,
  );
  return { clubEvenings: clubEveningsOf(history, counted), ...rest };
}

function newspaper(books: Opened, { id: asked, season }: { id: string; season?: string }): NewspaperView {
  const span = season === "all" ? {} : { season };
  const latest = () => within(clubEveningsFor(books).clubEvenings, span).findLast(({ line }) => line?.closed)?.id;
  const id = asked === "latest" ? latest() : asked;
  if (id === undefined && span.season && !books.tonight) throw refuse("noPaper");
  if (id === undefined || id === books.tonight?.header.id) throw refuse("notClosed");
  const { history, folder, closed } = books;
  const journal = closed.find((one) => one.id === id);
  const counted = journal ? [{ id, closed: true, summary: folder.summaries.figures.of(journal) }] : [];
  const [clubEvening] = within(clubEveningsOf(history, counted), { evening: id });
  if (!clubEvening?.line) throw refuse("unknownEvening");
  const bill = tab(books, { evening: id });
  const { uid } = eveningNumbered(books, id);
  return {
    evening: clubEvening.line,
    ...(journal
      ? newspaperOf(readHistory(journal), clubEvening)
      : newspaperByHand(clubEvening, { titles: !!history.byHand.get(uid)?.titles, rows: bill?.rows ?? [] })),
    blunder: journal ? folder.summaries.choices.of(journal).blunder : null,
    tab: bill,
    ...history.keepsakesOf(uid),
  };
}

export const QUESTIONS = {
  tab,
  newspaper,

  tabCsv(books, { evening, language }: { evening?: string; language: Language }) {
    refuseAt(books.loss);
    const found = tab(books, { evening });
    if (!found) throw refuse("unknownEvening");
    return { evening: found.evening, text: tabCsv(found, language) };
  },

  leaving(books, { name, position }: { name: string; position: Position }): LeavingCost {
    const forfeits = forfeitsOf(books, position, name);
    const row = tab(books, {})?.rows.find(({ names }) => names.includes(name));
    // A bot has no row, and pays nothing.
    return row ? { ...forfeits, due: row.due } : { ...forfeits, due: 0, more: 0, rounds: 0 };
  },

  cash: ({ history, today, loss }, leaf: Parsed<"WS /live/cash">): CashView => ({
    ...cashOf(history, { ...leaf, today }),
    loss,
  }),

  statement: ({ history, today, loss }, { name, ...leaf }: Parsed<"WS /live/statement">): Statement => ({
    ...statementOf(history, name, { ...leaf, today }),
    loss,
  }),

  report: ({ history, today, loss }, year: number | undefined) => ({ ...reportOf(history, { year, today }), loss }),

  /** For a file, which could not take back what it says. */
  soundReport({ history, today, loss }, year: number) {
    refuseAt(loss);
    return reportOf(history, { year, today });
  },

  reportCsv({ history, today, loss }, { year, language }: Parsed<"GET /api/cash/report.csv">) {
    refuseAt(loss);
    const report = reportOf(history, { year, today });
    return { year: report.year, text: reportCsv(report, language) };
  },

  chronicle(books, span: Span) {
    const { clubEvenings, ...rest } = clubEveningsFor(books, span);
    return { ...rest, ...chronicleOf(clubEvenings, span) };
  },

  spans(books, _: undefined): SpansView {
    const { clubEvenings, ...rest } = clubEveningsFor(books);
    return { ...rest, ...spansOf(clubEvenings) };
  },

  /** Null while evenings are still being read. */
  season(books, year: number): Season | null {
    const { clubEvenings, pending, damaged } = clubEveningsFor(books);
    return pending > 0 ? null : { ...seasonOf(books.history, clubEvenings, year), damaged: damaged.length };
  },

  choices(books, span: Span): ChoicesView {
    const { clubEvenings, pending } = clubEveningsFor(books, span);
    const chosen = within(clubEvenings, span).filter(({ line }) => line?.closed);
    const ids = new Set(chosen.map(({ id }) => id));
    const judged = books.folder.summaries.judge(books.closed.filter(({ id }) => ids.has(id)));
    return { pending: pending + judged.pending, players: skillOf(chosen, judged.found) };
  },

  league(books, asked: Parsed<"GET /api/chronicle/league">): LeagueView {
    const { clubEvenings, pending, damaged } = clubEveningsFor(books, asked);
    return { pending, damaged, ...leagueOf(clubEvenings, books.history.club.league, { ...asked, today: books.today }) };
  },

  summary: ({ folder, closed }, id: string) =>
    closed.filter((one) => one.id === id).map((journal) => folder.summaries.figures.of(journal))[0],

  checkHandEvening(books, typed: TypedEvening) {
    refuseAt(books.loss);
    return checkHandEvening(books, typed);
  },

  handForm: ({ history }, id: string) => handFormOf(history, id),

  photos: ({ history }, _: undefined) => history.photos,

  imports: ({ history }, _: undefined) => importLines(history),

  opened(books, id: string): string {
    const { uid, opened } = eveningNumbered(books, id);
    return books.history.datingOf(uid)?.opened ?? opened;
  },

  eveningsByHand: ({ history }) => [...history.byHand.values()].map(({ evening }) => evening),

  eveningsThatCount: ({ history }) => history.bills.filter(({ struck }) => !struck).length,

  /** Whether someone has played, owed or paid. While an evening is uncounted, or something is lost, they may have. */
  hasHistory(books, name: string): boolean {
    const { key } = books.history.whoIs(name);
    const { clubEvenings, pending, damaged } = clubEveningsFor(books);
    const parts = clubEvenings.flatMap(({ seats }) => [...seats.values()]).filter(({ who }) => who.key === key);
    return (
      pending > 0 ||
      damaged.length > 0 ||
      books.loss !== null ||
      parts.some(({ seen }) => !seen || Object.values(seen.tally).some(Boolean)) ||
      postingsOf(books.history).some(({ who, entry, debt, rounds }) => who?.key === key && (entry || debt || rounds))
    );
  },

  /** The number of the last evening under which the books may know someone by this name alone. */
  lastSpelt({ history: { bills, entries } }, name: string): number {
    const isSpelt = (uid: string) =>
      entries.some(
        (entry) =>
          "day" in entry &&
          "people" in entry &&
          entry.evening === uid &&
          entry.people.some((one) => one.member === null && isSameName(one.name, name)),
      );
    return Math.max(
      0,
      ...bills.filter(({ closed, uid, byHand }) => !byHand && (closed || isSpelt(uid))).map(({ id }) => Number(id)),
    );
  },
} satisfies Record<string, Job>;
