// What each column under a heading is, by its words and by the kind of cells in it.

import type { Texts } from "../../../shared/words/language.ts";
import type { FieldRole, Reason } from "../../api/import.ts";
import { type Block, MEASURES, means } from "./blocks.ts";
import { countOf, isFigure, isWord } from "./counts.ts";
import { isDate } from "./days.ts";
import type { At } from "./table.ts";
import { quote } from "./unreadable.ts";
import { CURRENCY, type Meaning, MONEY, meaningOf, THING, TREAT, wordOf } from "./vocabulary.ts";

export interface Column {
  readonly at: number;
  /** The heading's words. */
  readonly label: string;
  readonly meaning: Meaning | undefined;
  /** The person whom the heading names. */
  readonly who: string;
  /** Whether the heading has a second word beside that person. */
  readonly twofold: boolean;
  /** The rows in which it is filled. */
  readonly rows: readonly number[];
  readonly chosen: boolean;
  /** Null while it is in question. */
  role: FieldRole | null;
}

export type IsMember = (name: string) => boolean;

/** The heading's one or two words for each column. A word in the upper row reaches as far as the next. */
function labelsOf({ table, heading: [upper = 0, lower], date }: Block): string[][] {
  const columns = Array.from({ length: table.width }, (_, at) => at);
  if (lower !== undefined) {
    let reaching = "";
    return columns.map((at) => {
      const [above, below] = [table.shown(upper, at), table.text(lower, at)];
      const isMerged = table.covering(upper, at - 1) !== undefined && table.covering(upper, at) === undefined;
      if (above || isMerged || at === date + 1 || !below) reaching = above;
      return [...new Set([reaching, below])].filter(Boolean);
    });
  }
  // "Anna Spiele" beside "Anna verloren" is two words in one cell.
  const halves = columns.map((at) => {
    const cell = table.shown(upper, at);
    const cuts = [/^(.+?)[\s_:([-]+([^\s_()[\]]+)[)\]]?$/, /^([^\s_:]+)[\s_:-]+(.+)$/].map((form) =>
      form.exec(cell)?.slice(1),
    );
    return meaningOf(cell) ? undefined : cuts.find((parts) => parts?.some((part) => means(part, MEASURES)));
  });
  const isCommon = halves.filter(Boolean).length > 1;
  return columns.map((at) => (isCommon && halves[at]) || [table.shown(upper, at)].filter(Boolean));
}

function columnAt(block: Block, at: number, labels: readonly string[][], isLong: boolean, isMember: IsMember): Column {
  const { table, heading } = block;
  const words = labels[at] ?? [];
  const label = words.join(" ");
  const meanings = words.map((word) => (!isLong && isMember(word) ? undefined : meaningOf(word)));
  const unknown = words.filter((_, part) => !meanings[part]);
  const isFullName = labels[block.date]?.some((word) => meaningOf(word) === "first");
  const isLastFirst = meaningOf(labels[block.date]?.[1] ?? "") === "first";
  const isRepeated = (word: string, part: number) => labels.filter((other) => other[part] === word).length > 1;
  // Of two unknown words, the name is the upper, unless it is a group's and the lower ones differ.
  const name = unknown.length < 2 || isRepeated(unknown[1] ?? "", 1) ? unknown[0] : unknown[1];
  const whole = isLong && words.length > 1 ? meaningOf(label) : undefined;
  const strongest =
    whole === "games" || whole === "lost" ? whole : (["sum", "money"] as const).find((one) => meanings.includes(one));
  const chosen = table.chosenColumn(at, heading);
  return {
    at,
    label,
    meaning: strongest ?? meanings.findLast(Boolean),
    who: (isFullName && !meanings.some(Boolean) ? (isLastFirst ? words.toReversed() : words).join(" ") : name) ?? "",
    twofold: words.length > 1 && !isFullName,
    rows: block.rows.filter((row) => table.text(row, at) && table.chosenRow(row) !== "skip"),
    chosen: chosen !== undefined,
    role: chosen ?? (at === block.date ? "date" : null),
  };
}

function headOf({ table, heading }: Block, { at }: Column): At {
  return [heading.findLast((row) => table.text(row, at)) ?? heading[0] ?? 0, at];
}

export function leaveColumn({ table }: Block, column: Column, why: Reason): void {
  column.role = "skip";
  const text = column.label || table.text(column.rows[0] ?? -1, column.at);
  if (text) table.leave(table.columnName(column.at), text, why);
}

export function askColumn(block: Block, column: Column, text: Texts, roles: readonly FieldRole[]): void {
  const { table } = block;
  const head = column.label ? headOf(block, column) : ([column.rows[0] ?? 0, column.at] as const);
  const answers = [...roles, "skip"].map((role) => table.choice("role", table.address(...headOf(block, column)), role));
  column.role = null;
  table.takeFor(table.columnName(column.at), null);
  table.ask(head, text, column.label ? answers : [table.retype(headOf(block, column)), ...answers.slice(-1)]);
}

const whatIs = ({ label }: Column): Texts => ({
  de: `Was steht unter ${quote(label)}?`,
  en: `What is under ${quote(label)}?`,
});
const noHeading = (cell: string): Texts => ({
  de: `Über ${quote(cell)} steht keine Überschrift.`,
  en: `There is no heading above ${quote(cell)}.`,
});

/** Its cells beside a date, or in a table with a row for each player, all. Sums and averages would blur what it holds. */
function cellsOf({ table, date }: Block, { rows, at }: Column, isLong: boolean): string[] {
  const own = rows.filter((row) => isLong || isDate(table.shown(row, date)));
  return (own.length > 0 ? own : rows).map((row) => table.text(row, at));
}

/** A row for each player and evening. Beside games and games lost, nothing else can be a result. */
function settleLong(block: Block, columns: readonly Column[]): void {
  const open = () => columns.filter(({ role }) => role === null);
  const holder = (role: FieldRole) => columns.find((one) => one.role === role);
  for (const role of ["games", "lost"] as const) {
    const rivals =
      holder(role) || (role === "games" && holder("shared")) ? [] : open().filter(({ meaning }) => meaning === role);
    const [first, second] = rivals.length > 1 ? rivals.filter(({ rows }) => rows.length > 0) : rivals;
    if (first && second) {
      const text = {
        de: `Zwei Spalten bedeuten ${quote(second.label)}.`,
        en: `Two columns mean ${quote(second.label)}.`,
      };
      askColumn(block, second, text, [role]);
      return;
    }
    if (first) first.role = role;
  }
  const lost = holder("lost");
  const count = (row: number, at = -1) => Number(countOf(block.table.text(row, at))) || 0;
  for (const column of open()) {
    const cells = cellsOf(block, column, true);
    const isMoney = column.meaning === "money" || cells.some((cell) => CURRENCY.test(cell));
    const hasCounts = cells.some((cell) => typeof countOf(cell) === "number");
    const mayCount = hasCounts && !isMoney && !["other", "date"].includes(column.meaning ?? "");
    const mayBeGames = () =>
      !TREAT.test(column.label) &&
      !holder("games") &&
      !holder("shared") &&
      column.rows.every((row) => count(row, column.at) >= Math.max(1, count(row, lost?.at)));
    const isBeyond = !column.label && column.at > (columns.findLast(({ label }) => label)?.at ?? 0);
    if (isBeyond && cells.some(isFigure)) askColumn(block, column, noHeading(cells.find(isFigure) ?? ""), []);
    else if (mayCount && column.label && (!lost || mayBeGames()))
      askColumn(block, column, whatIs(column), lost ? ["games"] : holder("games") ? ["lost"] : ["lost", "games"]);
    else if (mayCount && !lost) askColumn(block, column, noHeading(cells.find(isFigure) ?? ""), []);
    else leaveColumn(block, column, isMoney ? "money" : cells.length === 0 ? "empty" : hasCounts ? "other" : "remark");
  }
}

type Verdict = FieldRole | { readonly why: Reason } | { readonly ask: Texts; readonly roles: readonly FieldRole[] };

/** With a column, or a pair of them, for each player. */
function verdictOn(block: Block, column: Column, columns: readonly Column[], isMember: IsMember): Verdict {
  const { meaning, who, label, at } = column;
  const cells = cellsOf(block, column, false);
  const isKnown = isMember(who) && !column.twofold;
  if (cells.length === 0) return { why: "empty" };
  if (cells.every((cell) => means(cell, MEASURES) && isWord(cell))) return "skip";
  if (!label) {
    const stray = at > block.date && cells.find((cell) => typeof countOf(cell) === "number");
    return stray ? { ask: noHeading(stray), roles: [] } : { why: "remark" };
  }
  const amounts = cells.filter((cell) => CURRENCY.test(cell) && !isWord(cell));
  if (meaning === "money" || amounts.length * 2 > cells.length) return { why: "money" };
  if (who && (meaning === "games" || meaning === "lost")) return meaning;
  if (meaning === "games" && !columns.some(({ role }) => role === "shared")) return "shared";
  if (meaning === "sum" || (!isKnown && column.rows.every((row) => block.table.isSum(row, at)))) return { why: "sum" };
  if (!isKnown && cells.every((cell) => isWord(cell) || isDate(cell) || /^\d\d?:\d\d/.test(cell)))
    return { why: "remark" };
  if (meaning && !(meaning === "figure" && who)) return { why: "other" };
  const beside = columns.filter((other) => other !== column && other.who === who && other.rows.length > 0);
  if (column.twofold && (beside.length > 0 || meaning)) {
    const has = (one: Meaning) => beside.some((other) => other.meaning === one);
    return has("lost") && has("games") ? { why: "other" } : { ask: whatIs(column), roles: ["lost", "games"] };
  }
  if (isKnown || ![THING, TREAT, MONEY].some((words) => words.test(label))) return "player";
  return { ask: { de: `Ist ${quote(label)} ein Spieler?`, en: `Is ${quote(label)} a player?` }, roles: ["player"] };
}

export function columnsOf(block: Block, isMember: IsMember): Column[] {
  const labels = labelsOf(block);
  const isLong = labels.some((words, at) => at !== block.date && words.some((word) => means(word, ["name", "first"])));
  const columns = labels.map((_, at) => columnAt(block, at, labels, isLong, isMember));
  const open = () => columns.filter(({ role, chosen }) => role === null && !chosen);
  for (const column of columns) if (column.role === "skip") leaveColumn(block, column, "chosen");
  const hasWords = (column: Column) =>
    cellsOf(block, column, true).some((cell) => /\p{L}/u.test(cell) && !means(cell, MEASURES));
  if (!columns.some(({ role }) => role === "name" || role === "player")) {
    const named = (meaning: Meaning) => open().find((one) => one.meaning === meaning && hasWords(one));
    // Beside "Vorname", a German "Name" is the surname.
    for (const column of [named("first"), named("last") ?? named("name")]) if (column) column.role = "name";
  }
  if (columns.some(({ role }) => role === "name")) {
    settleLong(block, columns);
    return columns;
  }
  const isUnowned = (one: Column) =>
    one.role === "lost" ? !one.who : one.meaning === "lost" && !one.who && !one.chosen;
  const [names] = open().filter(
    (one) => wordOf(one.label) && !one.meaning && cellsOf(block, one, true).every(isWord) && hasWords(one),
  );
  if (names && columns.some(isUnowned)) {
    askColumn(block, names, whatIs(names), ["name"]);
    return columns;
  }
  for (const column of open()) {
    const verdict = verdictOn(block, column, columns, isMember);
    if (typeof verdict === "string") column.role = verdict;
    else if ("why" in verdict) leaveColumn(block, column, verdict.why);
    else askColumn(block, column, verdict.ask, verdict.roles);
  }
  return columns;
}
