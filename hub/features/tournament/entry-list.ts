import { cleanName } from "../../../shared/rules/name.ts";
import type { ReadList } from "../../api/tournament.ts";
import { bestDelimiter, linesOf, readLines, readRows } from "../../files/text/rows.ts";

const FIRST_NAME = /^(vorname|first ?name|given name)n?$/i;
const LAST_NAME = /^(nachname|familienname|last ?name|surname|family name)n?$/i;
const WHOLE_NAME =
  /^(namen?|names|spitzname|nickname|mitglied(er)?|members?|vor- und nachname|name, vorname|(spieler|teilnehmer)(\W?in(nen)?|\W?name)?|(player|entrant|participant)(s| name)?)$/i;
/** "Dein Name", "Vor- und Nachname", "Name, Vorname". Among other headings only, since a person can be called that too. */
const SOME_NAME = /\b(vor|nach)?name\b/i;
/** Numbers, dates, sums of money, ticks and addresses. */
const NO_NAME =
  /^([\d\s.,:/€$%+()-]*|ja|nein|yes|no|x|wahr|falsch|true|false|bezahlt|paid|offen|[✓✔✅☐☑]\uFE0F?|\S+@\S+\.\S+)$/iu;
/** "Turnier-Toni" is somebody. */
const TITLE = /(turnier|tournament)(?!-)|teilnehmer|liste\b|\blist\b|anmeldung|\b(19|20)\d\d\b|:$|^sep=|^#\D/i;
/** The lines that a chat or a Markdown table draws round a list. */
const RULE = /^([-=_*~:–— ]{3,}|```\w*)$/;
const SUM = /^(summe|gesamt|insgesamt|anzahl|total|sum)\b/i;
/** "3." or "3)" or a bullet, as chats and word processors put them. */
const MARKER = /^(\d{1,3}\s*[.):-]\s*|\d{1,3}\s+|[-–*]\s+|[•·▪◦]\s*)(?=\D)/;

type Row = readonly string[];

/** The mark that the most lines have; a remark may hold any of the others. */
function delimiterOf(text: string): string {
  const lines = linesOf(text.replace(/"[^"]*"/g, ""));
  return bestDelimiter((mark) => lines.filter((line) => line.includes(mark)).length, ["\t", ";", "|", ","]);
}

const width = (row: Row) => row.filter(Boolean).length;
const shown = (row: Row) => row.filter(Boolean).join(" ");

/** If this row is a heading: for each name in a row below it, the columns that make it up. */
function nameColumns(row: Row): number[][] {
  const all = (heading: RegExp) => row.flatMap((cell, at) => (heading.test(cell.replace(/\s*:$/, "")) ? at : []));
  const [[first], [last], whole] = [all(FIRST_NAME), all(LAST_NAME), all(WHOLE_NAME)];
  // Beside "Vorname", a German "Name" is the surname.
  if (first !== undefined) return [[first, last ?? whole[0] ?? -1]];
  const twins = whole.filter((at) => row[at] === row[whole[0] ?? 0]);
  const [other] = last !== undefined ? [last] : width(row) > 1 ? all(SOME_NAME) : [];
  return (twins.length > 0 || other === undefined ? twins : [other]).map((at) => [at]);
}

/** "Meier, Anna" is Anna Meier. */
function nameOf(parts: Row): string {
  const name = shown(parts).replace(MARKER, "");
  const [, last, first] = /^([^,]+), ?([^,]+)$/.exec(name) ?? [];
  return first ? `${first} ${last}` : name;
}

/** Rows without a heading: a row of several texts may be one person, a person and a club, or several people. */
function readingsOf(rows: readonly Row[], delimiter: string): string[][] {
  const cells =
    rows.length === 1
      ? rows.flat().flatMap((cell) => cell.replace(/^[^:]*:\s*/, "").split(/ (?:und|and|&) /))
      : rows.flat();
  const eachCell = cells.map((cell) => nameOf([cell])).filter(Boolean);
  const [lone] = rows.length === 1 && delimiter === "," ? rows : [];
  // "Anna, Ben" is two people and "Meier, Anna" is one, and only the organiser knows which.
  if (lone?.length === 2 && cells.length === 2 && !lone[0]?.includes(":"))
    return [eachCell, [nameOf([lone.join(", ")])]];
  const widths = new Set(rows.map(width));
  const widest = Math.max(0, ...widths);
  if (widest < 2 || rows.length < 2 || (delimiter === "," && widest > 2 && widths.size > 1)) return [eachCell];
  const joined = (row: Row) => nameOf(delimiter === "," && widest === 2 ? [row.join(", ")] : row.slice(0, 2));
  return [rows.map(joined), rows.map((row) => nameOf(row.slice(0, 1))), eachCell];
}

/** Finds the names in a list as people have them: typed in a row, numbered in a chat, or copied from a spreadsheet. */
export function readEntryList(text: string): ReadList {
  const delimiter = delimiterOf(text);
  // A sheet's cell may hold a line break. In a typed list a stray quote must not swallow the names after it.
  const all = (readRows(text, delimiter) ?? readLines(text, delimiter))
    .map(({ cells }) => cells.map(cleanName))
    .filter((row) => width(row) > 0 && !RULE.test(row.join("")));
  const headings = all.slice(0, 10).filter((row) => nameColumns(row).length > 0);
  const heading = headings.find((row) => width(row) > 1) ?? headings[0];
  const isTitle = (row: Row) => all.length > 1 && TITLE.test(shown(row)) && !MARKER.test(shown(row));
  const start = Math.max(
    0,
    all.findIndex((row) => !isTitle(row)),
  );
  const headingAt = heading ? all.indexOf(heading) : -1;
  // One text above a heading is a title. Several above a lone "Name" are names, from a list that was pasted before.
  const namesAbove =
    heading && width(heading) === 1 && all.slice(start, Math.max(start, headingAt)).flat().filter(Boolean).length > 1;
  const first = heading && !namesAbove ? headingAt + 1 : start;

  const columns = heading && width(heading) > 1 ? nameColumns(heading) : undefined;
  const textsIn = (row: Row): Row =>
    columns?.map((parts) => nameOf(parts.map((at) => row[at] ?? ""))).filter(Boolean) ??
    row.filter((cell) => !NO_NAME.test(cell));
  const texts = all.map((row, at) => (at < first || at === headingAt || SUM.test(shown(row)) ? [] : textsIn(row)));
  const found = texts.filter(width);
  return {
    readings: columns ? [found.flat()] : readingsOf(found, delimiter),
    skipped: all.filter((_, at) => texts[at]?.length === 0).map(shown),
  };
}
