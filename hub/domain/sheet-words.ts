// What the page and the command call the parts of a sheet of old results.

import type { Texts } from "../../shared/words/language.ts";
import type { Choice, Place, Reason, Role, SheetRole } from "../api/import.ts";

export const ROLE_NAMES: Record<Role | SheetRole, Texts> = {
  date: { de: "Datum", en: "Date" },
  name: { de: "Namen", en: "Names" },
  player: { de: "Ein Spieler", en: "A player" },
  lost: { de: "Verlorene Spiele", en: "Games lost" },
  games: { de: "Gespielte Spiele", en: "Games played" },
  shared: { de: "Spiele des Abends", en: "The evening's games" },
  heading: { de: "Überschrift", en: "Heading" },
  result: { de: "Ergebnis", en: "Result" },
  skip: { de: "Auslassen", en: "Leave out" },
  use: { de: "Als Ergebnisse zählen", en: "Count as results" },
  down: { de: "Abende untereinander", en: "Dates run down" },
  across: { de: "Abende nebeneinander", en: "Dates run across" },
};

export const REASONS: Record<Reason, Texts> = {
  chosen: { de: "so gewählt", en: "as chosen" },
  title: { de: "Titel", en: "a title" },
  remark: { de: "Bemerkung", en: "a remark" },
  sum: { de: "Summe", en: "a sum" },
  carried: { de: "Übertrag", en: "carried over" },
  money: { de: "Geld", en: "money" },
  other: { de: "keine Spiele", en: "not games" },
  empty: { de: "ohne Ergebnis", en: "without a result" },
  noResults: { de: "keine Ergebnisse mit Namen und Datum", en: "no results with names and dates" },
};

/** As a spreadsheet writes it: 2019!B4. */
export const addressOf = ({ sheet, cell }: Place) => (sheet && cell ? `${sheet}!${cell}` : sheet || cell);

export function placeText({ sheet, cell }: Place): Texts {
  if (!sheet && !cell) return { de: "das Blatt", en: "the sheet" };
  const [de, en] = /^\d/.test(cell) ? ["Zeile", "line"] : /\d/.test(cell) ? ["Zelle", "cell"] : ["Spalte", "column"];
  const join = (word: string, part: string) => [sheet && `${word} ${sheet}`, cell && `${part} ${cell}`].filter(Boolean);
  return { de: join("Blatt", de).join(", "), en: join("sheet", en).join(", ") };
}

export function answerText({ kind, at, is }: Choice): Texts {
  if (kind === "twice") return { de: "Zusammenzählen", en: "Add them up" };
  if (kind === "dates")
    return is === "dmy"
      ? { de: "Der Tag steht vorn", en: "The day comes first" }
      : { de: "Der Monat steht vorn", en: "The month comes first" };
  if (kind === "year") return is ? { de: `Ab ${is}`, en: `From ${is}` } : { de: "Das Jahr", en: "The year" };
  if (kind === "sheet")
    return is === "skip" ? { de: "Blatt auslassen", en: "Leave the sheet out" } : ROLE_NAMES[is as SheetRole];
  if (kind === "role") {
    const cell = at.replace(/^.*!/, "");
    const role = ROLE_NAMES[is as Role];
    // The question has just named that heading.
    if (/^[A-Z]+\d+$/.test(cell)) return role;
    const { de, en } = placeText({ sheet: "", cell });
    return is === "skip"
      ? { de: `${de} auslassen`, en: `Leave out ${en}` }
      : { de: `${de}: ${role.de}`, en: `${role.en} in ${en}` };
  }
  if (is === "") return { de: "Richtig ist", en: "It should be" };
  return is === "-" ? { de: "War nicht da", en: "Was not there" } : { de: `Heißt ${is}`, en: `Means ${is}` };
}
