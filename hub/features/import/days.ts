// Dates as clubs type them and spreadsheets save them.

import { DAY_MS, isDay, LAST_YEAR } from "../../api/calendar.ts";
import type { DateOrder } from "../../api/import.ts";
import { remembering } from "./remembering.ts";

const FIRST_YEAR = 1950;
const MONTHS = [
  "jan|jän",
  "feb",
  "mär|mar|mrz|mae",
  "apr",
  "mai|may",
  "jun",
  "jul",
  "aug",
  "sep",
  "okt|oct",
  "nov",
  "dez|dec",
];
const WEEKDAY = /^(mo|di|mi|do|fr|sa|so|tu|we|th|su)[a-z]*\.?,? ?(den )?/;
const TIME = /(t|,? )\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]m|uhr)? ?(z|utc|[+-]\d\d:?\d\d)?$/;
/** Days from a spreadsheet's day 0 to 1970. */
const SERIAL_OF_1970 = 25_569;

function dayFrom(year: string, month: string | number, day: string): string | undefined {
  const short = Number(year);
  const full = year.length > 2 ? short : short + (short < FIRST_YEAR % 100 ? 2000 : 1900);
  const text = `${full}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return full >= FIRST_YEAR && full <= LAST_YEAR && isDay(text) ? text : undefined;
}

const monthOf = (word: string) => MONTHS.findIndex((names) => new RegExp(`^(${names})`).test(word)) + 1;

type Days = Readonly<Record<DateOrder, string | undefined>>;

/** The day that a cell names, under each order. They differ only for the likes of 01/02/2024. */
export const readDay = remembering(parseDay);

function parseDay(cell: string): Days {
  const text = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(WEEKDAY, "")
    .replace(TIME, "")
    .trim();
  const either = (day: string | undefined) => ({ dmy: day, mdy: day });
  const parts = (form: RegExp) => form.exec(text)?.slice(1) as [string, string, string] | undefined;

  const iso = parts(/^(\d{4})[-./](\d\d?)[-./](\d\d?)$/) ?? parts(/^(\d{4})(\d\d)(\d\d)$/);
  if (iso) return either(dayFrom(...iso));
  const dotted = parts(/^(\d\d?)\. ?(\d\d?)\. ?(\d\d|\d{4})$/);
  if (dotted) return either(dayFrom(dotted[2], dotted[1], dotted[0]));
  const slashed = parts(/^(\d\d?)[/-](\d\d?)[/-](\d\d|\d{4})$/);
  if (slashed)
    return { dmy: dayFrom(slashed[2], slashed[1], slashed[0]), mdy: dayFrom(slashed[2], slashed[0], slashed[1]) };
  const dayFirst = parts(/^(\d\d?)(?:st|nd|rd|th)?[./ -]*(\p{L}+)[.,/ -]*(\d\d|\d{4})$/u);
  if (dayFirst) return either(dayFrom(dayFirst[2], monthOf(dayFirst[1]), dayFirst[0]));
  const monthFirst = parts(/^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/u);
  if (monthFirst) return either(dayFrom(monthFirst[2], monthOf(monthFirst[0]), monthFirst[1]));
  const [serial] = parts(/^(\d{5})([.,]\d+)?$/) ?? [];
  if (!serial) return either(undefined);
  const [year = "", month = "", day = ""] = new Date((Number(serial) - SERIAL_OF_1970) * DAY_MS)
    .toISOString()
    .split(/[-T]/);
  return either(dayFrom(year, month, day));
}

/** The day and month of a date such as "15.01." or "15. Januar". */
export function withoutYear(cell: string): string | undefined {
  if (!/^(\p{L}+\.?,? )?\d\d?\. ?(\d\d?\.|\p{L}{3,}\.?)$/u.test(cell)) return undefined;
  return readDay(`${cell} 2000`).dmy?.slice(5);
}

export const isDate = (cell: string) =>
  cell.length > 3 &&
  /\p{N}/u.test(cell) &&
  (Object.values(readDay(cell)).some(Boolean) || withoutYear(cell) !== undefined);
