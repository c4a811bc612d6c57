import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";

/** Where in a file something stands. Lines count from 1. Only a workbook with several sheets names one. */
export interface RowAt {
  readonly line: number;
  readonly sheet?: string;
}

export function rowText({ line, sheet }: RowAt): Texts {
  return sheet === undefined
    ? { de: `Zeile ${line}`, en: `Line ${line}` }
    : { de: `Blatt ${sheet}, Zeile ${line}`, en: `Sheet ${sheet}, line ${line}` };
}

export const quote = (cell: string) => `"${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}"`;

/** A file is read whole or not at all. */
export function unreadable({ de, en }: Texts, place?: RowAt, code = "unreadableSheet"): Refused {
  const at = place && rowText(place);
  return new Refused(at ? { de: `${at.de}: ${de}`, en: `${at.en}: ${en}` } : { de, en }, code);
}
