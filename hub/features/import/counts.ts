// Numbers of games as clubs write them: in figures, or in strokes as on a beer mat.

import { isDate } from "./days.ts";
import { ABSENT } from "./vocabulary.ts";

/** `blank` says nothing, `dash` says "none", and `unknown` is a question mark. */
export type Count = number | "blank" | "dash" | "absent" | "unknown" | "unclear";

const MOST_GAMES = 999;
const BLANK = /^(\.*|n\/?a|#n\/?[av]|nan|null|none|k\. ?a\.)$/i;
const STROKE = /[Il|/\\│ǀ𝍷]/gu;
/** A sign of its own, or four strokes that are struck through. */
const FIVE = /[卌𝍸正]|(?:[Il|][\u0335-\u0338]){4}|[Il|]{4}[\u0335-\u0338]/gu;
/** Strokes, crosses and Roman numerals, in however odd a way. Lili is none. */
const MARKS = /^([xX ]+|[IVX ]+|[ivx ]+|[IlH|/\\+_ -]+)$/;
const NUMBER_WORD = /^(eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|keine?s?|one|two|three|four|five|six)$/i;

/** "IIII I" may be five, or six with a stroke across that was not typed. So only full fives may come before a gap. */
function strokesIn(text: string): number | undefined {
  const groups = text.replace(FIVE, "||||| ").replace(STROKE, "|").trim().split(/ +/);
  const isTally = groups.every((group) => /^\|+$/.test(group));
  const before = groups.slice(0, -1);
  const isClear = before.every(({ length }) => length === 5) || groups.every(({ length }) => length === 1);
  return isTally && isClear ? groups.join("").length : undefined;
}

export function countOf(cell: string): Count {
  if (/^\d\d?$/.test(cell)) return Number(cell);
  if (cell === "") return "blank";
  const text = cell.normalize("NFKC");
  if (BLANK.test(text)) return "blank";
  if (/^([-‐-―−]+|\/|\.\/\.|-\/-)$/.test(text)) return "dash";
  if (ABSENT.test(text)) return "absent";
  if (text === "?") return "unknown";
  // "1.000" is a thousand to some, and "111" three strokes.
  const isNumber = /^\+?\d+([.,]\d+)?(e\+?\d+)?$/i.test(text) && !/[.,]\d{3}$|^111$/.test(text);
  const count = isNumber ? Number(text.replace(",", ".")) : strokesIn(text);
  return count !== undefined && Number.isInteger(count) && count <= MOST_GAMES ? count : "unclear";
}

/** A name, a heading or a remark, as opposed to whatever may be meant as a figure or a date. */
export const isWord = (cell: string) =>
  /\p{L}/u.test(cell) &&
  countOf(cell) === "unclear" &&
  !/^([=#]|[-+€$£ ]*\d[\d.,]*\W*\p{L}{0,6}\W*$)/u.test(cell) &&
  !MARKS.test(cell) &&
  !NUMBER_WORD.test(cell) &&
  !isDate(cell);

export const isFigure = (cell: string) => cell !== "" && !isWord(cell) && !isDate(cell);

/** What an unclear cell most likely means. */
export function guessesFor(cell: string): number[] {
  const strokes = cell.replace(/[x1✓✔*+]/gi, "|").replace(STROKE, "|");
  if (/^[| ]+$/.test(strokes)) {
    const count = strokes.replaceAll(" ", "").length;
    const fives = strokes.match(/(?<!\|)\|{4} /g)?.length ?? 0;
    return [...new Set([count, count + fives, ...(/^\d+$/.test(cell) ? [Number(cell)] : [])])];
  }
  const roman = ["IV", "V", "VI", "VII", "VIII", "IX"].indexOf(cell.toUpperCase());
  if (roman >= 0) return [roman + 4];
  return /^\D*\d\d?(?![\d.,])/.test(cell) ? [Number(/\d+/.exec(cell))] : [];
}
