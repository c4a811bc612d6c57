// What the figures themselves give away: sums, amounts carried over, running numbers and money.
// Strong evidence leaves a line out, weaker evidence asks, and whatever the host has chosen stands.

import type { Texts } from "../../../shared/words/language.ts";
import type { Block } from "./blocks.ts";
import { askColumn, type Column, type IsMember, leaveColumn } from "./columns.ts";
import { isFigure } from "./counts.ts";
import { isDate, readDay, withoutYear } from "./days.ts";
import { type Entry, type Evening, isLong, lostIn } from "./evenings.ts";
import type { At } from "./table.ts";
import { quote } from "./unreadable.ts";
import { CARRIED, CURRENCY, LOSING, MONEY, SUM } from "./vocabulary.ts";

/**
 * A sum that comes out weighs as many figures as went into it, at most three. In all, STRONG is too much for chance,
 * and WEAK too much to pass over.
 */
const [WEAK, STRONG] = [3, 6];
const weightOf = (figures: number) => Math.min(figures, 3);
const sum = (figures: readonly number[]) => figures.reduce((all, one) => all + one, 0);
const totalOf = ({ entries }: Evening) => sum(entries.map(lostIn));
const hasCents = (cell: string) => /^-?\d+[.,](\d\d|[1-9]|-+)$/.test(cell);

interface Seen {
  readonly entry: Entry;
  readonly own: number;
  /** What the others lost that evening, how many of them lost any, and how many were there. */
  readonly rest: number;
  readonly losers: number;
  readonly present: number;
}

const MAY_BE = {
  sum: { de: "die Summe der anderen", en: "the sum of the others" },
  money: { de: "Geld", en: "money" },
  number: { de: "eine laufende Nummer", en: "a running number" },
  present: { de: "die Zahl der Anwesenden", en: "the number of those present" },
  large: { de: "zu viel für verlorene Spiele", en: "too much for games lost" },
};

type Suspicion = [kind: keyof typeof MAY_BE, sure: boolean];

function suspicionOf(seen: readonly Seen[], evenings: number, atEdge: boolean): Suspicion | undefined {
  const weight = (all: readonly Seen[]) => sum(all.map(({ losers }) => weightOf(losers)));
  const matching = seen.filter(({ own, rest }) => own === rest);
  const addsUp = matching.some(({ losers }) => losers > 1) && seen.length * 2 > evenings;
  if (addsUp && matching.length === seen.length && weight(seen) >= (atEdge ? WEAK : STRONG))
    return ["sum", atEdge && weight(seen) >= STRONG && seen.length > 2];
  if (addsUp && matching.length >= 0.65 * seen.length && weight(matching) >= (atEdge ? STRONG : 2 * STRONG))
    return ["sum", false];
  if (seen.length < evenings || seen.length < 2) return undefined;
  const steps = seen.slice(1).map((one, at) => ({ ...one, step: one.own - (seen[at]?.own ?? 0) }));
  if (steps.every(({ step, rest }) => step === rest) && weight(steps) > WEAK) return ["sum", weight(steps) >= STRONG];
  if (seen.length > 4 && steps.every(({ step }) => step === 1)) return ["number", seen.length > 7];
  const [{ own: first, rest: firstRest }] = seen as [Seen];
  if (first > firstRest && weight(seen) >= STRONG && seen.every(({ own, rest }) => own * firstRest === rest * first))
    return ["money", false];
  if (atEdge && seen.length > 2 && seen.every(({ own, present }) => own === present && own > 2))
    return ["present", false];
  const isLarge = ({ own, rest, present }: Seen) => own >= 10 && present > 1 && own > 2 * rest;
  return seen.every(isLarge) ? ["large", false] : undefined;
}

/** Takes out each "player" who is none. */
export function weighPlayers(
  block: Block,
  columns: readonly Column[],
  evenings: readonly Evening[],
  isMember: IsMember,
): void {
  const { table } = block;
  const dated = evenings.filter(({ date, entries }) => isDate(date) && entries.length > 0);
  const cellsOf = (seen: readonly Seen[]) => seen.map(({ entry: { lost } }) => (lost ? table.text(...lost.at) : ""));
  const isMoney = (seen: readonly Seen[]) => cellsOf(seen).filter(hasCents).length * 2 >= seen.length;
  for (let again = true; again; ) {
    const people = new Map<string, Seen[]>();
    for (const evening of dated) {
      const [total, losers] = [totalOf(evening), evening.entries.filter(lostIn).length];
      const present = evening.entries.length - 1;
      for (const entry of evening.entries) {
        const own = lostIn(entry);
        const seen = { entry, own, rest: total - own, losers: losers - Math.sign(own), present };
        if (!people.get(entry.who)?.push(seen)) people.set(entry.who, [seen]);
      }
    }
    const order = [...people].sort(([, [a]], [, [b]]) => (a?.entry.whoAt[1] ?? 0) - (b?.entry.whoAt[1] ?? 0));
    const allMoney = isLong(columns) || order.every(([, seen]) => isMoney(seen));
    again = order.toReversed().some(([who, seen], fromEnd) => {
      const own = isLong(columns) ? [] : columns.filter((one) => one.role !== "skip" && (one.who || one.label) === who);
      const rows = seen.map(({ entry }) => entry.row);
      if (!who || isMember(who) || own.some(({ chosen }) => chosen) || (own.length === 0 && rows.some(table.chosenRow)))
        return false;
      const countsUp = seen.length > 1 && seen.every((one, at) => one.own === (seen[0]?.own ?? 0) + at);
      let suspicion = suspicionOf(
        seen,
        dated.length,
        fromEnd === 0 || (fromEnd === order.length - 1 && seen.length > 2),
      );
      if (countsUp && own.some(({ at }) => at < block.date)) suspicion = ["number", seen.length > 2];
      if (!allMoney && isMoney(seen)) suspicion = ["money", false];
      const [kind, sure] = suspicion ?? [];
      if (!kind || (own.length === 0 && kind !== "sum")) return false;
      const text: Texts = {
        de: `${quote(who)} könnte ${MAY_BE[kind].de} sein. Ist das ein Spieler?`,
        en: `${quote(who)} may be ${MAY_BE[kind].en}. Is it a player?`,
      };
      for (const column of own) {
        if (sure) leaveColumn(block, column, kind === "sum" ? "sum" : "other");
        else askColumn(block, column, text, [column.role ?? "player"]);
      }
      if (own.length === 0 && sure) table.leaveRows(rows, "sum");
      else if (own.length === 0)
        table.ask(seen[0]?.entry.whoAt as At, text, [table.forRows(rows, "result"), table.forRows(rows, "skip")]);
      for (const evening of evenings) evening.entries = evening.entries.filter((entry) => entry.who !== who);
      return true;
    });
  }
}

/** What each player has lost over some evenings, and in how many of them. */
class Totals extends Map<string, { lost: number; times: number }> {
  evenings = 0;

  add({ entries }: Evening): this {
    this.evenings++;
    for (const entry of entries) {
      const { lost = 0, times = 0 } = this.get(entry.who) ?? {};
      this.set(entry.who, { lost: lost + lostIn(entry), times: times + Math.sign(lostIn(entry)) });
    }
    return this;
  }

  /** How much speaks for an evening being these totals; -1 if it is not. */
  weigh({ entries }: Evening): number {
    if (!entries.every((entry) => lostIn(entry) === (this.get(entry.who)?.lost ?? 0))) return -1;
    const losers = [...this.values()].filter(({ lost }) => lost > 0);
    return losers.length === entries.filter(lostIn).length ? sum(losers.map(({ times }) => weightOf(times))) : -1;
  }
}

/** Nobody plays on New Year's Day or Eve, but that is where sheets have their sums. */
const isAtYearsEdge = ({ date }: Evening) => /(01-01|12-31)$/.test(readDay(date).dmy ?? withoutYear(date) ?? "");
const labelOf = ({ table, label }: Evening) => (label ? table.text(...label) : "");
const isSettled = ({ table, rows, entries }: Evening) => entries.length === 0 || rows.some(table.chosenRow);
/** "Summe 2019" says what its row is. "Summe stimmt nicht" is a remark. */
const isBare = (label: string) => (label.match(/\p{L}{3,}/gu)?.length ?? 0) <= (CARRIED.test(label) ? 3 : 1);

/** Takes out what surely is a sum or carried over. Each of the rest comes with how much speaks for its being a sum. */
function withoutSums(evenings: readonly Evening[]): [Evening, number][] {
  const plain = evenings.filter(({ date, label }) => isDate(date) && !label);
  const whole = plain.reduce((totals, evening) => totals.add(evening), new Totals());
  const [all, withCarried] = [new Totals(), new Totals()];
  let recent = new Totals();
  return evenings.flatMap((evening, at): [Evening, number][] => {
    const { table, rows, date, label } = evening;
    const [word, isDated] = [labelOf(evening), isDate(date)];
    const candidates = [all, withCarried, recent, ...(isDated ? [] : [whole])];
    const weight = Math.max(...candidates.map((one) => (one.evenings > (label ? 0 : 1) ? one.weigh(evening) : -1)));
    const mayBeSum = isDated ? !!label : !/\d[./-]\d/.test(date);
    const isSum = mayBeSum ? weight >= 0 : isDated && weight > STRONG && at === evenings.length - 1;
    const isCarried = CARRIED.test(word) && (!isDated || (isBare(word) && (at === 0 || weight >= 0)));
    if (isSettled(evening) || !(isSum || isCarried)) {
      for (const totals of [all, withCarried, recent]) totals.add(evening);
      return [[evening, weight]];
    }
    table.leaveRows(rows, isCarried ? "carried" : "sum");
    if (isCarried && weight < 0) withCarried.add(evening);
    recent = isCarried ? new Totals().add(evening) : new Totals();
    return [];
  });
}

/** Leaves the evenings that are evenings. */
export function weighEvenings(evenings: readonly Evening[]): Evening[] {
  const rest = withoutSums(evenings);
  const totals = rest.flatMap(([one]) => (isDate(one.date) && !isAtYearsEdge(one) && totalOf(one)) || []);
  const [largest = 0, second = 0] = totals.sort((a, b) => b - a);
  return rest.flatMap(([evening, weight], at) => {
    const { table, rows, date, label, dateAt } = evening;
    const [word, total, isEdge] = [labelOf(evening), totalOf(evening), isAtYearsEdge(evening)];
    const usual = total === largest && !isEdge ? second : largest;
    const isLarge = usual > 0 && total >= (isEdge || label ? 2 : totals.length > 2 ? 3 : 5) * usual;
    const isDoubtful =
      (label && (isBare(word) || (at === 0 && !SUM.test(word)))) ||
      (isLarge && total >= (isEdge || label ? 10 : 15)) ||
      weight >= (isEdge ? 2 : at === rest.length - 1 ? WEAK + 1 : STRONG);
    if (isSettled(evening) || !isDoubtful || !isDate(date)) return evening;
    for (const row of rows) table.takeFor(table.rowName(row), null);
    const text = {
      de: `${quote(word || date)} sieht nach einer Summe oder einem Übertrag aus. Ist das ein Abend?`,
      en: `${quote(word || date)} looks like a sum, or like something carried over. Is it an evening?`,
    };
    table.ask(label ?? dateAt, text, [table.forRows(rows, "result"), table.forRows(rows, "skip")]);
    return [];
  });
}

/** Whether a table with a column for each player holds something other than each evening's lost games. */
export function doubtAbout(block: Block, columns: readonly Column[], evenings: readonly Evening[]) {
  const { table, titles, heading } = block;
  if (isLong(columns) || columns.some(({ role, chosen }) => role === "lost" || (chosen && role === "player")))
    return undefined;
  const dated = evenings.filter(({ date, entries }) => isDate(date) && entries.length > 0);
  const figures = dated.flatMap(({ entries }) => entries.flatMap(({ lost }) => lost ?? []));
  const [first] = figures;
  if (!first) return undefined;
  const cells = figures.map(({ at }) => table.text(...at)).filter(isFigure);
  const paid = figures.map(({ count }) => Number(count)).filter((count) => count > 0);
  const isSame = new Set(paid).size === 1 && paid.length === cells.length && paid.length * ((paid[0] ?? 0) - 1) > 5;
  const isRound = paid.length > 5 && paid.every((count) => count % 5 === 0);
  const isFlat = paid.length > 3 && (isSame || isRound || paid.filter((count) => count >= 20).length * 2 > paid.length);
  const byFigures = isFlat || cells.filter(hasCents).length * 2 > cells.length;
  const corners = columns.filter(({ at, rows }) => at <= block.date || rows.length === 0);
  const words = [
    ...titles.flatMap((row) => (table.rows[row] ?? []).map((_, at): At => [row, at])),
    ...heading.flatMap((row) => corners.map(({ at }): At => [row, at])),
  ].map((at) => ({ at, text: table.text(...at) }));
  for (const row of block.rows) {
    const at = table.rows[row]?.findIndex((cell) => /\bin (€|euro?\b)/i.test(cell)) ?? -1;
    if (at >= 0 && table.filled(row).length === 1) words.push({ at: [row, at], text: table.text(row, at) });
  }
  words.push({ at: first.at, text: table.found.sheet.tab });
  if (words.some(({ text }) => LOSING.test(text))) return undefined;
  const title = words.find(({ text }) => MONEY.test(text) || CURRENCY.test(text));
  if (title || byFigures) {
    const { at, text } = title ?? { at: first.at, text: table.text(...first.at) };
    const question = {
      de: `${quote(text)} sieht nach Geld aus. Sind das verlorene Spiele?`,
      en: `${quote(text)} looks like money. Are these games lost?`,
    };
    return { at, question, sure: !!title && byFigures };
  }
  const before = new Map<string, number>();
  let rises = 0;
  for (const entry of dated.flatMap(({ entries }) => entries)) {
    const step = lostIn(entry) - (before.get(entry.who) ?? lostIn(entry));
    if (step < 0) return undefined;
    rises += Math.sign(step);
    before.set(entry.who, lostIn(entry));
  }
  const question = {
    de: "Die Zahlen steigen nur, wie ein laufender Stand. Gilt jede für einen Abend?",
    en: "The figures only ever rise, like running totals. Is each of them for one evening?",
  };
  return dated.length > 3 && before.size > 1 && rises >= STRONG ? { at: first.at, question, sure: false } : undefined;
}

/** Some write the number of games only beside an evening's first player. */
export function shareGames(block: Block, columns: readonly Column[], evenings: readonly Evening[]): void {
  const column = columns.find(({ role }) => role === "games" || role === "shared");
  if (!isLong(columns) || !column) return;
  const given = ({ entries }: Evening) => entries.filter(({ games }) => games?.count !== "blank");
  const addsUp = (evening: Evening) => given(evening)[0]?.games?.count === totalOf(evening);
  if (!column.chosen) {
    const full = evenings.filter((evening) => evening.entries.length > 1 && given(evening).length > 0);
    const once = full.filter((evening) => given(evening).length === 1 && given(evening)[0] === evening.entries[0]);
    if (once.length * 2 <= full.length) return;
    const isDatedOnce = ({ rows }: Evening) => !rows.slice(1).some((row) => isDate(block.table.text(row, block.date)));
    if (once.length === full.length && (once.every(addsUp) || (once.length > 1 && once.every(isDatedOnce))))
      column.role = "shared";
    else if (once.length > 1 || once.every(isDatedOnce)) {
      const text = {
        de: `${quote(column.label)} steht nur beim Ersten eines Abends. Gilt die Zahl für alle?`,
        en: `${quote(column.label)} is filled in only for an evening's first player. Does it hold for all?`,
      };
      askColumn(block, column, text, ["shared", "games"]);
    }
  }
  if (column.role !== "shared") return;
  for (const evening of evenings) {
    const [games, isAll] = [given(evening)[0]?.games, addsUp(evening)];
    for (const entry of evening.entries) {
      if (entry.games?.count === "blank" && games) entry.games = games;
      // Each game has one loser, so the others have lost them all.
      if (isAll && entry.lost?.count === "blank") entry.lost = { ...entry.lost, count: 0 };
    }
  }
}
