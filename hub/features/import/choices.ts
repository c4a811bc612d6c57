// What the host has said about a file.

import type { Choice, DateOrder, SheetRole } from "../../api/import.ts";
import { DATE_ORDERS, FIELD_ROLES, RECORD_ROLES, SHEET_ROLES } from "../../api/import.ts";
import { columnIndex, columnName, type Sheet, tidy } from "./sheet.ts";
import { quote, unreadable } from "./unreadable.ts";

const ALLOWED: Partial<Record<Choice["kind"], readonly string[]>> = {
  sheet: SHEET_ROLES,
  role: [...new Set([...FIELD_ROLES, ...RECORD_ROLES])],
  twice: ["add"],
  dates: DATE_ORDERS,
};

/** The rows, columns or cells of a sheet that `3-5,9`, `D` or `2019!B4` names. */
function placesIn(sheet: Sheet, at: string): string[] {
  const mark = at.lastIndexOf("!");
  if (mark >= 0 && at.slice(0, mark) !== sheet.tab) return [];
  return at
    .slice(mark + 1)
    .toUpperCase()
    .split(",")
    .flatMap((part) => {
      const [from = "", to = from] = part.trim().split("-");
      if (/^\d+$/.test(from + to)) return sheet.lines.filter((line) => line >= +from && line <= +to).map(String);
      const columns = Array.from({ length: sheet.width }, (_, column) => columnName(column));
      if (/^[A-Z]+$/.test(from + to)) return columns.slice(columnIndex(from), columnIndex(to) + 1);
      const [, letters = "", line] = /^([A-Z]{1,3})(\d+)$/.exec(part.trim()) ?? [];
      return columns.includes(letters) && sheet.lines.includes(Number(line)) ? `${letters}${Number(line)}` : [];
    });
}

/** A choice that could do nothing is a slip, and is refused. */
export function checkChoices(sheets: readonly Sheet[], choices: readonly Choice[]): void {
  for (const { kind, at, is } of choices) {
    const allowed = ALLOWED[kind];
    if (allowed && !allowed.includes(is))
      throw unreadable({
        de: `${quote(is)} geht hier nicht, nur ${allowed.join(", ")}.`,
        en: `${quote(is)} is not one of ${allowed.join(", ")}.`,
      });
    if (kind === "year" && !/^(19[5-9]|20[0-5])\d$/.test(is))
      throw unreadable({ de: `${quote(is)} ist kein Jahr wie 2019.`, en: `${quote(is)} is no year such as 2019.` });
    const isThere = (sheet: Sheet) => {
      if (kind === "role") return placesIn(sheet, at).length > 0;
      if (kind === "cell") return placesIn(sheet, at).some((place) => /^[A-Z]+\d/.test(place));
      if (kind === "mark")
        return at !== "" && [...sheet.rows, choices.map((one) => one.is)].some((cells) => cells.includes(at));
      return at === "" || at === sheet.tab;
    };
    if (!sheets.some(isThere))
      throw unreadable({ de: `${quote(at)} gibt es in der Datei nicht.`, en: `There is no ${quote(at)} in the file.` });
  }
}

export function choicesFor(sheet: Sheet, choices: readonly Choice[]) {
  const of = (kind: Choice["kind"]) => choices.filter((one) => one.kind === kind);
  const last = (kind: Choice["kind"]) => of(kind).findLast(({ at }) => at === "" || at === sheet.tab)?.is;
  const byPlace = (kind: Choice["kind"]) =>
    new Map(of(kind).flatMap(({ at, is }) => placesIn(sheet, at).map((place) => [place, tidy(is)] as const)));
  return {
    sheet: last("sheet") as SheetRole | undefined,
    year: last("year"),
    twice: last("twice"),
    dates: last("dates") as DateOrder | undefined,
    roles: byPlace("role"),
    cells: byPlace("cell"),
    marks: new Map(of("mark").map(({ at, is }) => [at, tidy(is)])),
  };
}

export type Chosen = ReturnType<typeof choicesFor>;
