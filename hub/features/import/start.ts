import type { Language } from "../../../shared/words/language.ts";
import { dayOf } from "../../api/calendar.ts";
import type { Parsed } from "../../api/contract.ts";
import type { Choice, ImportLook, LeftOut, Question } from "../../api/import.ts";
import type { Books } from "../../books/books.ts";
import { spellingKey } from "../../domain/names.ts";
import { answerText, placeText, REASONS } from "../../domain/sheet-words.ts";
import type { Parts } from "../../parts.ts";
import type { Workers } from "../../runtime/workers.ts";
import { quote, unreadable } from "./unreadable.ts";
import type { JOBS } from "./worker.ts";

function flagFor({ kind, at, is }: Choice): string {
  const value = [at, is || "…"].filter(Boolean).join("=");
  // Within double quotes, a Unix shell would expand these.
  const mark = /[!$`"\\]/.test(value) && process.platform !== "win32" ? "'" : '"';
  return `--${kind} ${/^[\w=,-]+$/.test(value) ? value : `${mark}${value}${mark}`}`;
}

function questionText({ sheet, cell, text, answers }: Question, language: Language): string {
  const line = placeText({ sheet, cell: cell.replace(/\D/g, "") })[language].replace(/^./, (one) => one.toUpperCase());
  const flags = answers.map(flagFor);
  const width = Math.max(...flags.map(({ length }) => length));
  return [
    `${line}: ${text[language]} (${placeText({ sheet: "", cell })[language]})`,
    ...answers.map((answer, at) => `  ${flags[at]?.padEnd(width)}  ${answerText(answer)[language]}`),
  ].join("\n");
}

function refusalFor(questions: readonly Question[]) {
  const all = (language: Language) => questions.map((question) => questionText(question, language)).join("\n");
  const code = questions.some(({ answers }) => answers[0]?.kind === "dates") ? "ambiguousDates" : undefined;
  return unreadable({ de: `${all("de")}\nNichts wurde gespeichert.`, en: `${all("en")}\nNothing was stored.` }, code);
}

function nothingIn(leftOut: readonly LeftOut[]) {
  const list = (language: Language) =>
    leftOut
      .slice(0, 10)
      .map((one) => `\n  ${placeText(one)[language]}: ${quote(one.text)} (${REASONS[one.why][language]})`)
      .join("");
  return unreadable({
    de: `Keine Ergebnisse gefunden. Über ihnen muss Datum, Name, Spiele, Verloren stehen, oder Datum und die Namen der Spieler. Mit --role sagst du, was eine Zeile oder Spalte ist.${list("de")}`,
    en: `No results were found. Their heading must be date, name, games, lost, or date and the players' names. --role says what a line or column is.${list("en")}`,
  });
}

/** The old results that a club has brought along. */
export function importsOf(books: Books, workers: Workers) {
  const run = workers.of<typeof JOBS>("import");

  function read({ content, dates, choices }: Parsed<"POST /api/imports/look">, withGrids: boolean) {
    const roster = books.club.content.members.flatMap(({ name, mergedInto }) => (mergedInto === null ? name : []));
    const all = dates ? [...choices, { kind: "dates", at: "", is: dates } as const] : choices;
    return run("read", { content, choices: all, roster, today: dayOf(books.now()), withGrids });
  }

  return {
    list: () => books.ask("imports"),
    takeBack: (asked: Parsed<"POST /api/imports/take-back">) => books.tell("takeImportBack", asked),

    async look(asked: Parsed<"POST /api/imports/look">): Promise<ImportLook> {
      const { sheet, ...found } = await read(asked, true);
      const { file, names } = asked;
      return { ...found, preview: await books.tell("bringImport", { file, names, sheet, preview: true }) };
    },

    async bring(asked: Parsed<"POST /api/imports">) {
      const { sheet, questions } = await read(asked, false);
      const { file, names, preview } = asked;
      if (questions.length > 0) throw refusalFor(questions);
      if (sheet.spellings.length === 0) throw nothingIn(sheet.leftOut);
      const spellings = sheet.spellings.map(({ spelling }) => spellingKey(spelling));
      const [stray] = names.find(([one]) => !spellings.includes(spellingKey(one))) ?? [];
      if (stray !== undefined)
        throw unreadable({
          de: `In der Datei heißt niemand ${quote(stray)}.`,
          en: `Nobody in the file is called ${quote(stray)}.`,
        });
      return books.tell("bringImport", { file, names, sheet, preview });
    },
  };
}

export function startImports({ books, workers, router }: Parts): void {
  const { list, look, bring, takeBack } = importsOf(books, workers);
  router.get("/api/imports", list);
  router.post("/api/imports/look", look);
  router.post("/api/imports", bring);
  router.post("/api/imports/take-back", takeBack);
}
