import { Refused } from "../../shared/words/refused.ts";
import { EARLIEST_DAY, isPlausible, latestDay } from "../api/calendar.ts";
import { refuse } from "../api/problems.ts";

/** The day on which something happened, by default today, or the refusal of one on which it cannot have. */
export function checkDay(day: string | undefined, today: string): string {
  if (day === undefined && !isPlausible(today)) throw refuse("noClock");
  if (day === undefined || (day >= EARLIEST_DAY && day <= latestDay(today))) return day ?? today;
  const de = `${day} liegt in der Zukunft oder vor 1950. Für den Hub ist heute ${today}.`;
  throw new Refused({ de, en: `${day} lies in the future or before 1950. For the hub, today is ${today}.` }, "noDay");
}
