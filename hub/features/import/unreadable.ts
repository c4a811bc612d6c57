import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { LIMITS } from "../../api/limits.ts";

export const shorten = (text: string, most = 40) => (text.length > most ? `${text.slice(0, most)}…` : text);
export const quote = (cell: string) => `"${shorten(cell)}"`;

/** A file is read whole or not at all. */
export const unreadable = (texts: Texts, code = "unreadableSheet") => new Refused(texts, code);

export function checkSize(rows: number, cells: number): void {
  if (rows > LIMITS.importRows || cells > LIMITS.importCells)
    throw unreadable({
      de: `Mehr als ${LIMITS.importRows} Zeilen oder ${LIMITS.importCells} Zellen gehen nicht.`,
      en: `A file may have ${LIMITS.importRows} rows and ${LIMITS.importCells} cells.`,
    });
}
