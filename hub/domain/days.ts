import { Refused } from "../../shared/words/refused.ts";
import { EARLIEST_DAY, FIRST_YEAR, isDay, isPlausible, LAST_YEAR, latestDay } from "../api/calendar.ts";
import { refuse } from "../api/problems.ts";

/** The day on which something happened, by default today, or the refusal of one on which it cannot have. */
export function checkDay(day: string | undefined, today: string): string {
  if (day === undefined && !isPlausible(today)) throw refuse("noClock");
  if (day === undefined || (day >= EARLIEST_DAY && day <= latestDay(today))) return day ?? today;
  const de = `${day} liegt in der Zukunft oder vor 1950. Für den Laptop ist heute ${today}.`;
  throw new Refused({ de, en: `${day} lies in the future or before 1950. For the hub, today is ${today}.` }, "noDay");
}

/** The moment that dates an evening. At noon it is the same day for a hub and a browser in different time zones. */
export function noonOf(day: string, today: string): string {
  const noon = `${day}T12:00:00`;
  if (isDay(day) && isPlausible(noon)) return new Date(`${checkDay(day, today)}T12:00:00`).toISOString();
  const de = `Das ist kein Tag zwischen ${FIRST_YEAR} und ${LAST_YEAR}.`;
  throw new Refused({ de, en: `That is not a day between ${FIRST_YEAR} and ${LAST_YEAR}.` }, "noDay");
}
