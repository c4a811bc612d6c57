// Gives each evening its day, or asks for it.

import type { Texts } from "../../../shared/words/language.ts";
import { DAY_MS, latestDay } from "../../api/calendar.ts";
import { type Choice, DATE_ORDERS, type DateOrder } from "../../api/import.ts";
import { byText } from "../../files/lineage.ts";
import { isDate, readDay, withoutYear } from "./days.ts";
import type { Evening } from "./evenings.ts";
import { quote } from "./unreadable.ts";

/** One date such as 25/02/2024 settles it for the whole file. */
function orderOf(evenings: readonly Evening[]): DateOrder | undefined {
  const days = evenings.map(({ date }) => readDay(date));
  if (days.some(({ dmy, mdy }) => dmy && !mdy)) return "dmy";
  return days.some(({ dmy, mdy }) => mdy && !dmy) ? "mdy" : undefined;
}

function ask({ table, dateAt, rows }: Evening, text: Texts, mayStand = false): undefined {
  const answers = [table.retype(dateAt), table.forRows(rows, "skip")].slice(Number(dateAt[1] < 0));
  table.ask(dateAt, text, mayStand ? [...answers, table.forRows(rows, "result")] : answers);
}

/** A date without a year that is so many months before the last is more likely out of order than of the next year. */
const OUT_OF_ORDER_MONTHS = 5;

const monthOf = ({ date }: Evening) => Number(withoutYear(date)?.slice(0, 2));

/** Most of its dates are earlier than the one before, and read backwards they lie closer together. */
function isNewestFirst(evenings: readonly Evening[]): boolean {
  let [falling, closer] = [0, 0];
  for (const [at, evening] of evenings.slice(1).entries()) {
    const before = evenings[at] as Evening;
    const months = (monthOf(evening) - monthOf(before) + 12) % 12;
    falling += byText(withoutYear(before.date) ?? "", withoutYear(evening.date) ?? "");
    closer += months && months - 6;
  }
  return falling > 0 && closer >= 0;
}

/** A sheet's oldest date without a year is of the chosen one. They go on into the next when the month falls back. */
function yearsOf(evenings: readonly Evening[]): Map<Evening, number | "doubtful"> {
  const years = new Map<Evening, number | "doubtful">();
  const yearless = evenings.filter(({ date }) => withoutYear(date));
  for (const { sheet, chosen } of new Map(yearless.map(({ table }) => [table.found.sheet, table.found])).values()) {
    const own = yearless.filter(({ table }) => table.found.sheet === sheet);
    let [year, month] = [Number(chosen.year), 0];
    for (const evening of isNewestFirst(own) ? own.reverse() : own) {
      const back = month - monthOf(evening);
      const isDoubtful = back > 0 && back <= OUT_OF_ORDER_MONTHS && !evening.rows.some(evening.table.chosenRow);
      if (!isDoubtful) [year, month] = [year + Number(back > 0), monthOf(evening)];
      years.set(evening, isDoubtful ? "doubtful" : year);
    }
  }
  return years;
}

function withYear(evening: Evening, year: number | "doubtful" | undefined): string | undefined {
  const { table, date, dateAt } = evening;
  const { sheet, chosen, leftOut } = table.found;
  if (!chosen.year) {
    const years = [sheet.tab, ...leftOut.slice(0, 5).map(({ text }) => text)].join(" ").match(/\b(19|20)\d\d\b/g) ?? [];
    const answers = [...years.slice(0, 1), ""].map((year) => table.forSheet("year", year));
    const text = {
      de: `${quote(date)} hat kein Jahr. Aus welchem ist der älteste Abend des Blatts?`,
      en: `${quote(date)} has no year. Of which is the sheet's oldest evening?`,
    };
    table.ask(dateAt, text, answers, "year");
    return undefined;
  }
  if (year !== "doubtful") return readDay(`${year}-${withoutYear(date)}`).dmy ?? "";
  const de = `${quote(date)} steht außer der Reihe. Ist es vom Jahr darauf? Sonst tipp es mit seinem Jahr.`;
  return ask(
    evening,
    { de, en: `${quote(date)} is out of order. Is it of the next year? If not, type it with its year.` },
    true,
  );
}

/** A slip in the year: the evenings around it follow each other closely, and it lies far from both. */
function isAstray(days: readonly (string | undefined)[], at: number): boolean {
  const [early, before, own, after, late] = [-2, -1, 0, 1, 2].map(
    (step) => Date.parse(days[at + step] ?? "") / DAY_MS,
  ) as [number, number, number, number, number];
  const isInOrder = !(early > before) && before < after && !(after > late) && after - before < 100;
  return isInOrder && Math.min(Math.abs(own - before), Math.abs(own - after)) > 300 && !Number.isNaN(early || late);
}

export function daysOf(evenings: readonly Evening[], today: string): (string | undefined)[] {
  const evident = orderOf(evenings);
  const years = yearsOf(evenings);
  const days = evenings.map((evening) => {
    const { table, date, dateAt } = evening;
    const shown = quote(date);
    if (date === "") return ask(evening, { de: "Das Datum fehlt.", en: "The date is missing." });
    const [order, yearless, { dmy, mdy }] = [table.found.chosen.dates ?? evident, withoutYear(date), readDay(date)];
    if (!yearless && !order && dmy !== mdy) {
      const text = {
        de: `${shown} kann ${dmy} oder ${mdy} sein. Steht der Tag oder der Monat vorn?`,
        en: `${shown} may be ${dmy} or ${mdy}. Does the day or the month come first?`,
      };
      const answers = DATE_ORDERS.map((is): Choice => ({ kind: "dates", at: "", is }));
      table.ask(dateAt, text, answers, "dates");
      return undefined;
    }
    const day = yearless ? withYear(evening, years.get(evening)) : ((order === "mdy" ? mdy : dmy) ?? "");
    if (day === "" && isDate(date) && !yearless)
      return ask(evening, {
        de: `In ${shown} stehen Tag und Monat andersherum als sonst.`,
        en: `${shown} has day and month the other way round.`,
      });
    if (day === "")
      return ask(evening, {
        de: `${shown} ist kein Datum wie 09.01.2026.`,
        en: `${shown} is no date such as 2026-01-09.`,
      });
    if (day && day > latestDay(today))
      return ask(evening, {
        de: `${shown} liegt in der Zukunft: Heute ist der ${today.split("-").reverse().join(".")}.`,
        en: `${shown} lies in the future: today is ${today}.`,
      });
    return day;
  });
  return evenings.map((evening, at) => {
    const { table, rows, date } = evening;
    if (!isAstray(days, at) || rows.some(table.chosenRow)) return days[at];
    const text = {
      de: `${quote(date)} steht zwischen ${days[at - 1]} und ${days[at + 1]}. Stimmt das Jahr?`,
      en: `${quote(date)} stands between ${days[at - 1]} and ${days[at + 1]}. Is the year right?`,
    };
    return ask(evening, text, true);
  });
}
