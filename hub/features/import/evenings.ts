// From the rows under a heading to evenings, each with what its players' cells say.

import type { Reason } from "../../api/import.ts";
import { type Block, loneDate } from "./blocks.ts";
import type { Column } from "./columns.ts";
import { type Count, countOf, isFigure, isWord } from "./counts.ts";
import { isDate } from "./days.ts";
import type { At, Table } from "./table.ts";
import { CARRIED, meaningOf, SUM } from "./vocabulary.ts";

export interface Figure {
  readonly at: At;
  readonly count: Count;
}

export interface Entry {
  /** As it is typed, and where. */
  readonly who: string;
  readonly whoAt: At;
  readonly row: number;
  games?: Figure;
  lost?: Figure;
}

export interface Evening {
  readonly table: Table;
  /** As it is typed, and where. It may be no date. */
  readonly date: string;
  readonly dateAt: At;
  readonly rows: number[];
  entries: Entry[];
  /** A remark that calls it a sum, or carried over. */
  label?: At;
}

const DITTO = /^(["″〃]|-"-|dito|dto\.?|ditto)?$/i;
export const isLong = (columns: readonly Column[]) => columns.some(({ role }) => role === "name");
export const isCounted = ({ role }: Column) => ["player", "lost", "games", "shared"].includes(role ?? "");
export const lostIn = (entry: Entry | undefined) => Number(entry?.lost?.count) || 0;

/** A lone "/" is a dash among figures, but may be a stroke among strokes. So may "11" where there are only ones. */
function doubtfulIn({ table }: Block, columns: readonly Column[]): string[] {
  const cells = new Set(columns.flatMap(({ rows, at }) => rows.map((row) => table.text(row, at))));
  const positive = [...cells].filter((cell) => Number(countOf(cell)) > 0);
  return [
    ...(positive.length === 0 || positive.some((cell) => cell.includes("/")) ? ["/"] : []),
    ...(positive.every((cell) => /^1+$/.test(cell)) && cells.has("1") ? ["11"] : []),
  ];
}

function figureReader(block: Block, columns: readonly Column[]) {
  const { table } = block;
  const doubtful = doubtfulIn(block, columns);
  return (row: number, { at, role }: Column): Figure => {
    const isSpread = role === "shared" || role === "games";
    const text = isSpread ? table.shown(row, at) : table.text(row, at);
    const meant = table.found.chosen.marks.get(text);
    if (meant !== undefined) return { at: [row, at], count: /^\d{1,3}$/.test(meant) ? Number(meant) : countOf(meant) };
    // One figure in a cell that is merged over several: whose is it?
    const isMerged =
      !text && isFigure(table.covering(row, at) ?? "") && !table.found.chosen.cells.has(table.address(row, at));
    const isUnclear = doubtful.includes(text) || (isMerged && typeof countOf(table.shown(row, at)) === "number");
    return { at: [row, at], count: isUnclear ? "unclear" : countOf(text) };
  };
}

/** Why a row is no result, as far as its own cells tell. */
function reasonAgainst(
  block: Block,
  row: number,
  counted: readonly Column[],
  who: string,
  isNamed: boolean,
): Reason | undefined {
  const { table, date } = block;
  const filled = table.filled(row);
  const isDated = isDate(table.shown(row, date));
  const figures = counted.filter(({ at }) => isFigure(table.text(row, at)));
  const words = isDated ? [who] : filled.slice(0, 2);
  if (/^(#(?![A-Z/0]+[!?]|N\/?[AV])|[-=_+: ]+$)/.test(filled.join(""))) return "remark";
  if (words.some((cell) => CARRIED.test(cell))) return "carried";
  if (words.some((cell) => meaningOf(cell) === "sum") && !isNamed) return "sum";
  if (figures.length > 0 && figures.every(({ at }) => table.isSum(row, at))) return "sum";
  if (!isNamed && meaningOf(table.text(row, date)) === "other" && isWord(table.text(row, date))) return "other";
  if (figures.length > 0 || (who && (isDated || isNamed))) return undefined;
  const remarks = counted.filter(({ at }) => isWord(table.text(row, at)));
  if (isDated && remarks.length > 1) return undefined;
  return isDated && remarks.length === 0 ? "empty" : "remark";
}

/** With a row for each player, a date holds until the next, a sum or a remark. A name before the dates holds likewise. */
function readLong(block: Block, columns: readonly Column[]): Evening[] {
  const { table } = block;
  const counted = columns.filter(isCounted);
  const figure = figureReader(block, counted);
  const names = columns.filter(({ role }) => role === "name");
  names.sort((a, b) => Number(b.meaning === "first") - Number(a.meaning === "first"));
  const nameAt = names[0]?.at ?? 0;
  const nameIn = (row: number) =>
    names
      .map(({ at }) => table.shown(row, at))
      .join(" ")
      .trim();
  const players = new Set(
    block.rows.filter((row) => counted.some(({ at }) => isFigure(table.text(row, at)))).map(nameIn),
  );
  const games = counted.find(({ role }) => role === "games" || role === "shared");
  const lost = counted.find(({ role }) => role === "lost");
  const evenings = new Map<string, Evening>();
  const fromTab = block.date < 0 && isDate(table.found.sheet.tab);
  let held: { date: string; dateAt: At } | undefined = fromTab
    ? { date: table.found.sheet.tab, dateAt: [block.rows[0] ?? 0, -1] }
    : undefined;
  let [heldName, total] = ["", 0];
  for (const row of block.rows) {
    const chosen = table.chosenRow(row);
    const lone = loneDate(table, row);
    const own = table.shown(row, lone ?? block.date);
    const isCarried = nameAt < block.date && isDate(own) && DITTO.test(nameIn(row));
    const who = isCarried ? heldName : nameIn(row);
    if (!DITTO.test(own)) held = { date: own, dateAt: [row, lone ?? block.date] };
    if (lone !== undefined && chosen !== "skip") {
      table.takeFor(table.rowName(row), "result");
      table.mark(row, lone, "date");
      continue;
    }
    const isNamed = who !== "" && players.has(who) && meaningOf(who) !== "sum";
    const why = chosen ? chosen === "skip" && "chosen" : reasonAgainst(block, row, counted, who, isNamed);
    const entry: Entry = {
      who,
      whoAt: [row, nameAt],
      row,
      games: games && figure(row, games),
      lost: lost && figure(row, lost),
    };
    const { date, dateAt } = held ?? { date: "", dateAt: [row, block.date] as const };
    const evening = evenings.get(date) ?? { table, date, dateAt, rows: [], entries: [] };
    const isBareSum =
      !chosen &&
      !who &&
      (total === lostIn(entry) || evening.entries.reduce((sum, one) => sum + lostIn(one), 0) === lostIn(entry));
    if (why || isBareSum) {
      table.leaveRows([row], why || "sum");
      if (why !== "chosen" && !isDate(own) && !fromTab) held = undefined;
      continue;
    }
    [heldName, total] = [who, total + lostIn(entry)];
    evening.rows.push(row);
    evening.entries.push(entry);
    evening.label ??= labelIn(table, row);
    evenings.set(date, evening);
  }
  return [...evenings.values()];
}

const isLabel = (cell: string) =>
  cell.length > 1 && (SUM.test(cell) || cell.split(" ").some((_, at, all) => CARRIED.test(all.slice(at).join(" "))));

function labelIn(table: Table, row: number): At | undefined {
  const at = table.rows[row]?.findIndex(isLabel) ?? -1;
  return at < 0 ? undefined : [row, at];
}

/** An evening has one row, or two that are marked "games" and "lost". */
function readWide(block: Block, columns: readonly Column[]): Evening[] {
  const { table } = block;
  const counted = columns.filter(isCounted);
  const figure = figureReader(block, counted);
  const shared = counted.find(({ role }) => role === "shared");
  const owned = counted.filter((column) => column !== shared);
  const sides = columns.filter((column) => !isCounted(column) && (!column.label || column.meaning !== "other"));
  const measuresIn = (row: number) =>
    sides
      .map(({ at }) => table.text(row, at))
      .filter(isWord)
      .map(meaningOf);
  const hasPairs = block.rows.some((row) => measuresIn(row).includes("games") || table.chosenRow(row) === "games");
  const evenings: Evening[] = [];
  for (const row of block.rows) {
    const chosen = table.chosenRow(row);
    const measures = hasPairs ? measuresIn(row) : [];
    const isGames = chosen ? chosen === "games" : measures.includes("games");
    const own = table.shown(row, block.date);
    const last = evenings.at(-1);
    const goesOn =
      hasPairs &&
      last?.rows.length === 1 &&
      (own === "" || own === last.date) &&
      last.entries.every((one) => !one[isGames ? "games" : "lost"] || shared);
    const why = chosen
      ? chosen === "skip" && "chosen"
      : measures.includes("money")
        ? "money"
        : reasonAgainst(block, row, owned, "", false);
    // What is carried over goes into the sums below, so it is left out only when those are weighed.
    if (why && !(why === "carried" && owned.some(({ at }) => isFigure(table.text(row, at))))) {
      table.leaveRows([row], why);
      continue;
    }
    const evening: Evening = goesOn
      ? last
      : { table, date: own, dateAt: [row, block.date], rows: [], entries: [], label: labelIn(table, row) };
    if (!goesOn) evenings.push(evening);
    evening.rows.push(row);
    if (isGames) table.takeFor(table.rowName(row), "games");
    const entries = new Map(evening.entries.map((entry) => [entry.who, entry]));
    for (const column of owned) {
      const measure = isGames || column.role === "games" ? "games" : "lost";
      const who = column.who || column.label;
      let entry = entries.get(who);
      if (!entry || (entry[measure] && !(shared && measure === "games"))) {
        const headRow = block.heading.find((one) => table.text(one, column.at).includes(who)) ?? block.heading[0] ?? 0;
        entry = { who, whoAt: [headRow, column.at], row, games: shared && figure(row, shared) };
        entries.set(who, entry);
        evening.entries.push(entry);
      }
      entry[measure] = figure(row, column);
    }
  }
  const says = (one: Figure | undefined) =>
    one && one.at[1] !== shared?.at && !["blank", "dash", "absent"].includes(`${one.count}`);
  for (const evening of evenings)
    evening.entries = evening.entries.filter(({ games, lost }) => says(games) || says(lost));
  return evenings;
}

/** Some list everyone each time. An empty cell says nothing, and a dash or 0 for the games says "none". */
function wasAway({ games, lost }: Entry): boolean {
  const counts = [games?.count ?? "blank", lost?.count ?? "blank"];
  const isNothing = counts.every((count) => [0, "blank", "dash", "absent"].includes(count));
  return isNothing && (counts[0] === 0 || counts[0] === "dash" || counts.includes("absent"));
}

export function eveningsOf(block: Block, columns: readonly Column[]): Evening[] {
  const evenings = (isLong(columns) ? readLong : readWide)(block, columns);
  const isWideShared = !isLong(columns) && columns.some(({ role }) => role === "shared");
  if (!isWideShared)
    for (const evening of evenings) evening.entries = evening.entries.filter((entry) => !wasAway(entry));
  return evenings;
}
