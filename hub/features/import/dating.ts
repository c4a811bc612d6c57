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

const HALF_A_YEAR = 6;
/** Two evenings so few months apart follow each other. */
const CLOSE_MONTHS = 3;

const monthOf = ({ date }: Evening) => Number(withoutYear(date)?.slice(0, 2));
const monthsBetween = (from: Evening, to: Evening) => (monthOf(to) - monthOf(from) + 12) % 12;

/** Most of its dates are earlier than the one before, and read backwards they lie closer together. Two say too little. */
function isNewestFirst(evenings: readonly Evening[]): boolean {
  let [falling, closer] = [0, 0];
  for (const [at, evening] of evenings.slice(1).entries()) {
    const before = evenings[at] as Evening;
    const months = monthsBetween(before, evening);
    falling += byText(withoutYear(before.date) ?? "", withoutYear(evening.date) ?? "");
    closer += months && months - HALF_A_YEAR;
  }
  return falling > 1 && closer > 0;
}

/** It would leap far into the next year, or put a whole year between two evenings that follow each other. */
function isOutOfOrder(before: Evening, own: Evening, after: Evening | undefined): boolean {
  const [into, out] = [monthsBetween(before, own), after ? monthsBetween(own, after) : 0];
  if (into > HALF_A_YEAR && monthOf(own) < monthOf(before)) return true;
  return Math.max(into, out) > HALF_A_YEAR && into + out >= 12 && into + out - 12 <= CLOSE_MONTHS;
}

/** In a sheet that is sorted by player, a date that the first one missed comes up late, amid another date's rows. */
const standsAmid = (own: Evening, { table, rows }: Evening) =>
  table === own.table && (rows[0] ?? 0) < (own.rows[0] ?? 0) && (rows.at(-1) ?? 0) > (own.rows.at(-1) ?? 0);

interface Year {
  readonly year: number;
  readonly isDoubtful: boolean;
}

/** A sheet's oldest date without a year is of the chosen one. They go on into the next when the month falls back. */
function yearsOf(evenings: readonly Evening[]): Map<Evening, Year> {
  const years = new Map<Evening, Year>();
  const yearless = evenings.filter(({ date }) => withoutYear(date));
  for (const { sheet, chosen } of new Map(yearless.map(({ table }) => [table.found.sheet, table.found])).values()) {
    const own = yearless.filter(({ table }) => table.found.sheet === sheet);
    if (isNewestFirst(own)) own.reverse();
    let last: { evening: Evening; year: number } | undefined;
    for (const [at, evening] of own.entries()) {
      const year = last ? last.year + Number(monthOf(evening) < monthOf(last.evening)) : Number(chosen.year);
      const comesLate = !!last && year > last.year && own.some((other) => standsAmid(evening, other));
      const isOdd = comesLate || (!!last && isOutOfOrder(last.evening, evening, own[at + 1]));
      const isDoubtful = isOdd && !evening.rows.some(evening.table.chosenRow);
      if (!isDoubtful) last = { evening, year };
      years.set(evening, { year, isDoubtful });
    }
  }
  return years;
}

function withYear(evening: Evening, { year, isDoubtful }: Year): string | undefined {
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
  const day = readDay(`${year}-${withoutYear(date)}`).dmy ?? "";
  const text = {
    de: `${quote(date)} steht außer der Reihe, und wäre ${day}. Stimmt das Jahr?`,
    en: `${quote(date)} is out of order, and would be ${day}. Is the year right?`,
  };
  return isDoubtful && day ? ask(evening, text, true) : day;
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
    const day = yearless ? withYear(evening, years.get(evening) as Year) : ((order === "mdy" ? mdy : dmy) ?? "");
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
