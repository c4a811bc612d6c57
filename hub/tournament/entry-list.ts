import { parse } from "csv-parse/sync";
import { cleanName } from "../../shared/rules/name.ts";
import type { ReadList } from "./view.ts";

const FIRST_NAME = /^(vorname|first ?name|given name)n?$/i;
const LAST_NAME = /^(nachname|familienname|last ?name|surname|family name)n?$/i;
const WHOLE_NAME =
  /^(namen?|names|spitzname|nickname|(spieler|teilnehmer)(\W?in(nen)?|\W?name)?|(player|entrant|participant)(s| name)?)$/i;
/** Numbers, dates, sums of money, ticks and addresses. */
const NO_NAME =
  /^([\d\s.,:/€$%+()-]*|ja|nein|yes|no|x|wahr|falsch|true|false|bezahlt|paid|offen|[✓✔✅☐☑]\uFE0F?|\S+@\S+\.\S+)$/iu;
const TITLE = /turnier|tournament|liste\b|\blist\b|anmeldung|\b(19|20)\d\d\b|:$|^sep=|^#\D/i;
const SUM = /^(summe|gesamt|insgesamt|anzahl|total|sum)\b/i;
/** "3." or "3)" or a bullet, as chats and word processors put them. */
const MARKER = /^(\d{1,3}\s*[.):-]\s*|\d{1,3}\s+|[-–*]\s+|[•·▪◦]\s*)(?=\D)/;

type Row = readonly string[];

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parse(line, { delimiter, relax_quotes: true })[0] ?? [];
  } catch {
    // A quote that is never closed is part of a name.
    return line.split(delimiter);
  }
}

/** Line by line, so that a stray quote cannot swallow the names after it. */
function rowsOf(text: string): { rows: Row[]; delimiter: string } {
  const delimiter = ["\t", ";", "|"].find((mark) => text.includes(mark)) ?? ",";
  const rows = text.split(/[\r\n]+/).map((line) => cellsOf(line, delimiter).map(cleanName));
  return { rows: rows.filter((row) => row.some(Boolean)), delimiter };
}

/** The columns that make up a name, if this row is a heading. */
function nameColumns(row: Row): number[] {
  const find = (heading: RegExp) => row.findIndex((cell) => heading.test(cell.replace(/\s*:$/, "")));
  const [first, last, whole] = [find(FIRST_NAME), find(LAST_NAME), find(WHOLE_NAME)];
  // Beside "Vorname", a German "Name" is the surname.
  const columns = first >= 0 ? [first, last >= 0 ? last : whole] : [whole >= 0 ? whole : last];
  return columns.filter((column) => column >= 0);
}

/** "Meier, Anna" is Anna Meier. */
function nameOf(parts: Row): string {
  const name = parts.filter(Boolean).join(" ").replace(MARKER, "");
  const [, last, first] = /^([^,]+), ?([^,]+)$/.exec(name) ?? [];
  return first ? `${first} ${last}` : name;
}

const shown = (row: Row) => row.filter(Boolean).join(" ");

/** Finds the names in a list as people have them: typed in a row, numbered in a chat, or copied from a spreadsheet. */
export function readEntryList(text: string): ReadList {
  const { rows: all, delimiter } = rowsOf(text);
  const heading = all.slice(0, 10).findIndex((row) => nameColumns(row).length > 0);
  const titles =
    heading >= 0 ? heading + 1 : all.findIndex((row) => !TITLE.test(shown(row)) || MARKER.test(shown(row)));
  const body = all.length === 1 && heading < 0 ? all : all.slice(Math.max(0, titles));
  const rows = body.filter((row) => !SUM.test(shown(row)));
  const skipped = all.filter((row, at) => at < all.length - body.length || SUM.test(shown(row))).map(shown);

  const headed = all[heading] ?? [];
  if (headed.filter(Boolean).length > 1) {
    const names = rows.map((row) => nameOf(nameColumns(headed).map((column) => row[column] ?? "")));
    const nameless = rows.filter((_, at) => !names[at]).map(shown);
    return { names: names.filter(Boolean), otherwise: null, skipped: [...skipped, ...nameless] };
  }

  const texts = rows.map((row) => row.filter((cell) => !NO_NAME.test(cell)));
  skipped.push(...rows.filter((_, at) => texts[at]?.length === 0).map(shown));
  const filled = texts.filter((cells) => cells.length > 0);
  const byCell = filled.flat().flatMap((cell) => (filled.length === 1 ? cell.split(/ (?:und|and|&) /) : cell));
  const eachCell = byCell.map((cell) => nameOf([cell]));
  const widest = Math.max(0, ...filled.map((cells) => cells.length));
  if (widest < 2 || filled.length < 2 || (delimiter === "," && widest > 2))
    return { names: eachCell, otherwise: null, skipped };
  const eachRow = filled.map((cells) => nameOf(delimiter === "," ? [cells.join(", ")] : cells.slice(0, 2)));
  return { names: eachRow, otherwise: eachCell, skipped };
}
