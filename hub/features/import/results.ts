// From rows of text to results. Whatever could mean two things stops the import, with its line.

import { nameFault, nameKey } from "../../../shared/rules/name.ts";
import { NAME_FAULTS } from "../../../shared/words/refusals.ts";
import type { DateOrder } from "../../api/import.ts";
import { readDay } from "./days.ts";
import type { Heading } from "./heading.ts";
import { headingOf, headingWithoutDate, SUM } from "./heading.ts";
import type { Row } from "./sheets.ts";
import type { RowAt } from "./unreadable.ts";
import { quote, rowText, unreadable } from "./unreadable.ts";

export interface Result {
  readonly day: string;
  readonly spelling: string;
  /** Null is unknown. */
  readonly games: number | null;
  readonly lost: number | null;
}

type Undated = Omit<Result, "day"> & { readonly date: string; readonly place: RowAt };

const BLANK = /^([-–—/.]*|n\/?a|#n\/?[av]|nan|null|none|k\. ?a\.)$/i;
const ABSENT = /^(fehlte?|gefehlt|abwesend|nicht da|(un)?entsch(uldigt|\.)?|e|krank|urlaub|absent|away)$/i;
const CALLED_OFF = /^(ausgefallen|ausfall|fällt aus|fiel aus|entfällt|entfallen|abgesagt|spielfrei|cancell?ed)/i;
/** What becomes of umlauts when Excel's "CSV (Macintosh)" or "CSV (MS-DOS)" is read as Windows text. */
const GARBLED = /[\ufffd\u0080-\u009f]|\p{L}[ŠŸ”„§]\p{Ll}/u;
const DITTO = /^(["″〃]|-"-|dito|dto\.?|ditto)?$/i;
const MOST_GAMES = 999;

/** A count of games: in figures, or in strokes as on a beer mat. */
function countIn(row: Row, column: number): number | null {
  const cell = (row.cells[column] ?? "").normalize("NFKC");
  if (BLANK.test(cell) || cell === "?") return null;
  if (/^[I|]+$/.test(cell)) return cell.length;
  // "1.000" is a thousand to some.
  const count =
    /^\+?\d+([.,]\d+)?(e\+?\d+)?$/i.test(cell) && !/[.,]\d{3}$/.test(cell)
      ? Number(cell.replace(",", "."))
      : Number.NaN;
  if (Number.isInteger(count) && count <= MOST_GAMES) return count;
  throw unreadable(
    { de: `${quote(cell)} ist keine Zahl von Spielen.`, en: `${quote(cell)} is no number of games.` },
    row,
  );
}

/** "Meier, Anna" is Anna Meier. */
function nameIn(typed: string, place: RowAt): string {
  if (GARBLED.test(typed))
    throw unreadable(
      {
        de: `In ${quote(typed)} sind die Umlaute zerstört. Speichere die Datei als .xlsx oder „CSV UTF-8“.`,
        en: `The umlauts in ${quote(typed)} are garbled. Save the file as .xlsx or "CSV UTF-8".`,
      },
      place,
    );
  const name = typed.replace(/:$/, "").replace(/^([^,]+), ?([^,]+)$/, "$2 $1");
  const fault = nameFault(name);
  if (fault)
    throw unreadable(
      { de: `${quote(typed)}: ${NAME_FAULTS[fault].de}`, en: `${quote(typed)}: ${NAME_FAULTS[fault].en}` },
      place,
    );
  return name;
}

/** With a row for each player, some list everyone each time. An empty cell says nothing, and a dash says "none". */
function wasAway({ cells }: Row, heading: Heading): boolean {
  const [games = "", lost = ""] = [cells[heading.games], cells[heading.lost]];
  const isNothing = (cell: string) => cell === "0" || BLANK.test(cell) || ABSENT.test(cell);
  return [games, lost].every(isNothing) && (/^[-–—/0]$/.test(games) || ABSENT.test(games) || ABSENT.test(lost));
}

/** A row of sums without a word: it has no name, or it holds just what the players' columns `above` add up to. */
function isBareSum({ cells }: Row, heading: Heading, above: readonly Row[]): boolean {
  if (heading.players.length === 0) return heading.name.every((at) => !cells[at]);
  const sumOf = (at: number) => above.reduce((sum, row) => sum + (Number(row.cells[at]) || 0), 0);
  return above.length > 1 && heading.players.every((at) => Number(cells[at] ?? 0) === sumOf(at));
}

function resultsIn(row: Row, date: string, heading: Heading & RowAt): Undated[] {
  const { cells } = row;
  const stray = cells.find(
    (cell, at) =>
      cell !== "" &&
      (heading.players.length > 0
        ? at > heading.date && !heading.cells[at] && /^\d+$/.test(cell)
        : at >= heading.cells.length),
  );
  if (stray !== undefined)
    throw unreadable(
      { de: `Über ${quote(stray)} steht keine Überschrift.`, en: `There is no heading above ${quote(stray)}.` },
      row,
    );
  if (heading.players.length === 0 && wasAway(row, heading)) return [];
  const games = countIn(row, heading.games);
  const result = (spelling: string, lost: number | null) => {
    if (games === null || lost === null || lost <= games) return { date, place: row, spelling, games, lost };
    throw unreadable(
      { de: `${spelling} verliert ${lost} von ${games} Spielen.`, en: `${spelling} loses ${lost} of ${games} games.` },
      row,
    );
  };
  if (heading.players.length === 0) {
    const spelling = nameIn(
      heading.name
        .map((at) => cells[at] ?? "")
        .join(" ")
        .trim(),
      row,
    );
    return [result(spelling, countIn(row, heading.lost))];
  }
  const present = heading.players.filter((at) => !BLANK.test(cells[at] ?? "") && !ABSENT.test(cells[at] ?? ""));
  return present.map((at) => result(nameIn(heading.cells[at] ?? "", heading), countIn(row, at)));
}

const isDate = (cell: string) => Object.values(readDay(cell)).some((day) => day);

function headingIn({ cells }: Row, next: Row | undefined): Heading | undefined {
  const areNames = cells.every((cell) => cell === "" || (/^\p{L}/u.test(cell) && !ABSENT.test(cell)));
  const corner = next?.cells.findIndex((cell) => cell !== "") ?? -1;
  const mayBe = areNames && isDate(next?.cells[corner] ?? "");
  return headingOf(cells) ?? (mayBe ? headingWithoutDate(cells, corner) : undefined);
}

/** A heading may come again, as it does for each year. With a row for each player, a date holds until the next, or a sum or remark. */
function readSheet(rows: readonly Row[], skip: (row: Row) => void): Undated[] {
  const results: Undated[] = [];
  let heading: (Heading & RowAt) | undefined;
  let date = "";
  let above: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const { cells } = row;
    const filled = cells.filter((cell) => cell !== "");
    const found = isDate(cells[heading?.date ?? -1] ?? "")
      ? undefined
      : headingIn(row, heading?.cells[heading.date] ? undefined : rows[at + 1]);
    if (found) {
      heading = { ...row, ...found };
      date = "";
      above = [];
      continue;
    }
    const own = cells[heading?.date ?? 0] ?? "";
    const isRemark = filled.length === 1 && !/^\d+[./-]\d+[./-]\d/.test(own) && !isDate(own);
    const isSum = !isDate(own)
      ? filled.slice(0, 2).some((cell) => SUM.test(cell)) || (own === "" && heading && isBareSum(row, heading, above))
      : heading?.name.some((at) => SUM.test(cells[at] ?? ""));
    const wasOff = filled.length === 2 && filled.some((cell) => CALLED_OFF.test(cell));
    if (!heading || isRemark || isSum || wasOff || /^(#|[-=_+: ]+$)/.test(filled.join(""))) {
      if (isRemark || isSum) date = "";
      skip(row);
      continue;
    }
    if (heading.twice)
      throw unreadable(
        { de: `Zwei Spalten bedeuten ${quote(heading.twice)}.`, en: `Two columns mean ${quote(heading.twice)}.` },
        heading,
      );
    if (!DITTO.test(own) || heading.players.length > 0) date = own;
    if (!isDate(date)) {
      if (date === "") throw unreadable({ de: "Das Datum fehlt.", en: "The date is missing." }, row);
      throw unreadable(
        { de: `${quote(date)} ist kein Datum wie 09.01.2026.`, en: `${quote(date)} is no date such as 2026-01-09.` },
        row,
      );
    }
    above.push(row);
    if (filled.length > 1) results.push(...resultsIn(row, date, heading));
  }
  return results;
}

/** One date such as 25/02/2024 settles it for the whole file. */
function orderOf(results: readonly Undated[]): DateOrder {
  const dates = [...new Map(results.toReversed().map((result) => [result.date, result])).values()].map((result) => ({
    ...result,
    ...readDay(result.date),
  }));
  if (dates.some(({ mdy }) => !mdy)) return "dmy";
  if (dates.some(({ dmy }) => !dmy)) return "mdy";
  const open = results.find(({ date }) => dates.some((one) => one.date === date && one.dmy !== one.mdy));
  if (!open) return "dmy";
  const { dmy, mdy } = readDay(open.date);
  const de = `${quote(open.date)} kann ${dmy} oder ${mdy} sein. Steht der Tag oder der Monat vorn?`;
  throw unreadable(
    { de: de, en: `${quote(open.date)} may be ${dmy} or ${mdy}. Does the day or the month come first?` },
    open.place,
    "ambiguousDates",
  );
}

const NO_HEADING = {
  de: "Keine Ergebnisse gefunden. Über ihnen muss Datum, Name, Spiele, Verloren stehen, oder Datum und die Namen der Spieler.",
  en: "No results were found. Their heading must be date, name, games, lost, or date and the players' names.",
};

export function readResults(
  sheets: readonly (readonly Row[])[],
  dates?: DateOrder,
): { results: Result[]; skipped: string[] } {
  const skipped: string[] = [];
  const undated = sheets.flatMap((rows) => {
    const own: string[] = [];
    const results = readSheet(rows, ({ cells }) =>
      own.push(
        cells
          .filter((cell) => cell)
          .join(" ")
          .slice(0, 80),
      ),
    );
    skipped.push(...(results.length === 0 && rows[0]?.sheet ? [rows[0].sheet] : own.slice(0, 100)));
    return results;
  });
  if (undated.length === 0) throw unreadable(NO_HEADING);
  const order = dates ?? orderOf(undated);
  const seen = new Map<string, RowAt>();
  const results = undated.map(({ date, place, ...result }) => {
    const day = readDay(date)[order];
    if (!day)
      throw unreadable(
        {
          de: `In ${quote(date)} stehen Tag und Monat andersherum als sonst.`,
          en: `${quote(date)} has day and month the other way round.`,
        },
        place,
      );
    const key = `${day} ${nameKey(result.spelling)}`;
    const first = seen.get(key);
    if (first) {
      const { de, en } = rowText(first);
      throw unreadable(
        {
          de: `${result.spelling} steht am ${day} zweimal da (auch ${de}). Fass beides zusammen, oder lösch eins.`,
          en: `${result.spelling} is there twice on ${day} (also ${en.replace(/^./, (letter) => letter.toLowerCase())}). Add the two up, or delete one.`,
        },
        place,
      );
    }
    seen.set(key, place);
    return { day, ...result };
  });
  return { results, skipped };
}
