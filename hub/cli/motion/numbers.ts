// Numbers as spreadsheets write them in any country.

const NUMBER = /^[+-]?(\d[\d.,]*|[.,]\d+)(e[+-]?\d+)?$/i;
/** 1.234 is a little over one in London and over a thousand in Köln. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[+-]?\d{1,3}([.,]\d{3})+$/;

type DecimalMark = "." | ",";

const plain = (cell: string) => cell.replace(/[\u2212\u2013]/g, "-").replace(/^'|(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "");

export const isNumber = (cell: string) => NUMBER.test(plain(cell));

function markOf(text: string): DecimalMark | undefined {
  const marks = text.match(/[.,]/g) as DecimalMark[] | null;
  if (!marks || !NUMBER.test(text) || AMBIGUOUS.test(text)) return undefined;
  const last = marks.at(-1);
  return marks.at(-2) === last ? (last === "." ? "," : ".") : last;
}

/** The decimal mark, by the first cell that leaves no doubt. */
export function decimalMark(cells: string[]): DecimalMark | undefined {
  for (const cell of cells) {
    const mark = markOf(plain(cell));
    if (mark) return mark;
  }
  // Thousandths that never fall below one, among whole hundreds, are thousands.
  const marked = cells.find((cell) => AMBIGUOUS.test(plain(cell)));
  if (marked && cells.some((cell) => /^[+-]?\d{3}$/.test(plain(cell)))) return marked.includes(".") ? "," : ".";
  return undefined;
}

/** NaN for anything else. `mark` settles a number such as 1.234; without one, its mark is a decimal mark. */
export function parseNumber(cell: string, mark: DecimalMark | undefined): number {
  const text = plain(cell);
  if (!NUMBER.test(text)) return Number.NaN;
  const [whole = "", ...fraction] = text.split(markOf(text) ?? mark ?? /[.,]/);
  if (/[.,]/.test(whole) && !GROUPED.test(whole)) return Number.NaN;
  return Number([whole.replace(/[.,]/g, ""), ...fraction].join("."));
}

/** A time of day such as 21:04:07.120, with or without a date before it, in milliseconds since midnight. */
export function parseClock(cell: string): number {
  const [, hours = "0", minutes, seconds] = /(?:^|[T\s])(?:(\d+):)?(\d\d?):(\d\d(?:[.,]\d+)?)/.exec(cell) ?? [];
  return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds?.replace(",", "."))) * 1000;
}
