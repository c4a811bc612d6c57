export const FIRST_YEAR = 2010;
export const LAST_YEAR = 2059;

export function isPlausible(date: string | number): boolean {
  const year = new Date(date).getFullYear();
  return year >= FIRST_YEAR && year <= LAST_YEAR;
}

/** The day of a moment in this machine's time zone, written as 2026-01-09. */
export function dayOf(moment: string | number): string {
  const date = new Date(moment);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** Whether a text is written so, and names a day that there is. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && dayOf(`${text}T12:00:00`) === text;
}

/** Clocks that differ by less agree. */
export const SAME_TIME_MS = 10 * 60_000;
export const DAY_MS = 24 * 3600_000;
/** Clubs bring along books that are older than any hub. */
export const EARLIEST_DAY = "1950-01-01";

/** The last day that anything may be dated. It is tomorrow already in another time zone. */
export function latestDay(today: string): string {
  return isPlausible(today) ? dayOf(Date.parse(`${today}T12:00:00`) + DAY_MS) : `${LAST_YEAR}-12-31`;
}

/** The channel `calendar`. */
export interface CalendarView {
  /** The open evening, if it began on an earlier day and the host has not said that it goes on. */
  readonly leftOpen: { readonly evening: string; readonly opened: string } | null;
}
