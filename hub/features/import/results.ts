// From a file's sheets to results. Whatever could mean two things is a question, and counts only once it is answered.

import { nameFault } from "../../../shared/rules/name.ts";
import { NAME_FAULTS } from "../../../shared/words/refusals.ts";
import type { Choice } from "../../api/import.ts";
import { spellingKey } from "../../domain/names.ts";
import { addressOf } from "../../domain/sheet-words.ts";
import { checkChoices, choicesFor } from "./choices.ts";
import { guessesFor } from "./counts.ts";
import { daysOf } from "./dating.ts";
import type { Entry, Evening, Figure } from "./evenings.ts";
import { Findings } from "./findings.ts";
import { readSheet } from "./read-sheet.ts";
import { remembering } from "./remembering.ts";
import type { Sheet } from "./sheet.ts";
import type { Table } from "./table.ts";
import { quote } from "./unreadable.ts";

export interface Result {
  readonly day: string;
  readonly spelling: string;
  /** Null is unknown. */
  games: number | null;
  lost: number | null;
}

export interface Reading {
  readonly choices: readonly Choice[];
  readonly roster: readonly string[];
  readonly today: string;
}

/** What becomes of umlauts when Excel's "CSV (Macintosh)" or "CSV (MS-DOS)" is read as Windows text. */
const GARBLED = /[\ufffd\u0080-\u009f]|\p{L}[ŠŸ”„§]\p{Ll}|Ã[¤¶¼Ÿ„–œ©]/u;

/** "Meier, Anna" is Anna Meier. */
const spellingOf = (typed: string) => typed.replace(/[:;,]$/, "").replace(/^([^,]+), ?([^,]+)$/, "$2 $1");

const faultOf = remembering((typed) => {
  if (typed === "") return { de: "Der Name fehlt.", en: "The name is missing." };
  if (GARBLED.test(typed))
    return {
      de: `In ${quote(typed)} sind die Umlaute zerstört. Speichere die Datei als .xlsx oder „CSV UTF-8“.`,
      en: `The umlauts in ${quote(typed)} are garbled. Save the file as .xlsx or "CSV UTF-8".`,
    };
  if (!/[\p{L}\p{So}]/u.test(typed)) return { de: `${quote(typed)} ist kein Name.`, en: `${quote(typed)} is no name.` };
  const fault = nameFault(spellingOf(typed));
  return fault && { de: `${quote(typed)}: ${NAME_FAULTS[fault].de}`, en: `${quote(typed)}: ${NAME_FAULTS[fault].en}` };
});

export const keyOf = remembering(spellingKey);

/** Undefined while it is in question. One answer settles a mark wherever it stands. */
function numberIn(table: Table, figure: Figure | undefined, kind: "games" | "lost"): number | null | undefined {
  if (!figure) return null;
  const { at, count } = figure;
  table.mark(...at, kind);
  if (count !== "unclear") return typeof count === "number" ? count : null;
  const [text, shown] = [table.text(...at), quote(table.shown(...at))];
  if (text === "") {
    const merged = {
      de: `${shown} steht in verbundenen Zellen. Was gilt hier?`,
      en: `${shown} stands in merged cells. What holds here?`,
    };
    const answers = [table.shown(...at), "0", "-"].map((is) => ({ ...table.retype(at), is }));
    table.ask(at, merged, answers);
    return undefined;
  }
  const guesses = guessesFor(text).map(String);
  const question =
    guesses.length > 0
      ? {
          de: `${shown} ist keine klare Zahl von Spielen. Was bedeutet es?`,
          en: `${shown} is no number of games for certain. What does it mean?`,
        }
      : { de: `${shown} ist keine Zahl von Spielen.`, en: `${shown} is no number of games.` };
  const marks = [...guesses, ...(/^x$/i.test(text) ? ["0"] : []), "-"].map(
    (is): Choice => ({ kind: "mark", at: text, is }),
  );
  table.ask(at, question, [...marks, table.retype(at), table.forRows([at[0]], "skip")], `mark ${text}`);
  return undefined;
}

function resultOf({ table }: Evening, entry: Entry, day: string | undefined): Result | undefined {
  const { who, whoAt, row } = entry;
  const [games, lost] = [numberIn(table, entry.games, "games"), numberIn(table, entry.lost, "lost")];
  const fault = faultOf(who);
  const isInRow = whoAt[0] === row;
  table.takeFor(table.rowName(row), "result");
  if (isInRow) table.mark(...whoAt, "name");
  if (fault) {
    const skip = isInRow ? table.forRows([row], "skip") : table.choice("role", table.address(...whoAt), "skip");
    table.ask(whoAt, fault, [table.retype(whoAt), skip]);
  }
  if (fault || games === undefined || lost === undefined) return undefined;
  const spelling = spellingOf(who);
  if (games !== null && lost !== null && lost > games && entry.lost) {
    const text = {
      de: `${spelling} verliert ${lost} von ${games} Spielen.`,
      en: `${spelling} loses ${lost} of ${games} games.`,
    };
    table.ask(entry.lost.at, text, [table.retype(entry.lost.at), table.forRows([row], "skip")]);
    return undefined;
  }
  return day === undefined ? undefined : { day, spelling, games, lost };
}

function resultsOf(evenings: readonly Evening[], today: string): Result[] {
  for (const { table, dateAt, rows } of evenings) {
    for (const row of rows) {
      table.takeFor(table.rowName(row), "result");
      table.mark(row, dateAt[1], "date");
    }
  }
  const played = evenings.filter(({ entries }) => entries.length > 0);
  const days = daysOf(played, today);
  const results = new Map<string, { result: Result; table: Table; entry: Entry }>();
  for (const [at, evening] of played.entries()) {
    const { table } = evening;
    for (const entry of evening.entries) {
      const result = resultOf(evening, entry, days[at]);
      if (!result) continue;
      const key = `${result.day} ${keyOf(result.spelling)}`;
      const first = results.get(key);
      if (!first) results.set(key, { result, table, entry });
      else if (table.found.chosen.twice) {
        for (const figure of ["games", "lost"] as const) {
          const [a, b] = [first.result[figure], result[figure]];
          first.result[figure] = a === null || b === null ? null : a + b;
        }
      } else askTwice(evening, entry, first, result);
    }
  }
  return [...results.values()].map(({ result }) => result);
}

function askTwice(
  { table, rows }: Evening,
  entry: Entry,
  first: { table: Table; entry: Entry },
  { day, spelling }: Result,
): void {
  const cellOf = ({ lost, games, whoAt }: Entry) => (lost ?? games)?.at ?? whoAt;
  const other = addressOf({ sheet: first.table.found.sheet.name, cell: first.table.address(...cellOf(first.entry)) });
  const isOtherSheet = first.table.found !== table.found;
  const isOtherColumn = first.table === table && first.entry.row === entry.row;
  const skip = isOtherColumn
    ? table.choice("role", table.address(...entry.whoAt), "skip")
    : table.forRows(entry.whoAt[0] === entry.row ? [entry.row] : rows, "skip");
  table.ask(
    cellOf(entry),
    {
      de: `${spelling} steht am ${day} zweimal da (auch in ${other}).`,
      en: `${spelling} is there twice on ${day} (also in ${other}).`,
    },
    [{ kind: "twice", at: "", is: "add" }, skip, ...(isOtherSheet ? [table.forSheet("sheet", "skip")] : [])],
    `twice ${isOtherSheet ? "" : skip.at}`,
  );
}

export function readResults(sheets: readonly Sheet[], { choices, roster, today }: Reading) {
  checkChoices(sheets, choices);
  const members = new Set(roster.map(keyOf));
  const read = sheets.map((sheet) => {
    const found = new Findings(sheet, choicesFor(sheet, choices));
    return { found, ...readSheet(found, (name) => members.has(keyOf(name))) };
  });
  const evenings = read.flatMap((one) => one.evenings);
  // Beside a sheet of results, a list of birthdays is not worth a question.
  for (const { found, guessed } of read)
    if (guessed && found.questions.size > 0 && evenings.length > 0) found.drop("noResults");
  return { findings: read.map(({ found }) => found), results: resultsOf(evenings, today) };
}
