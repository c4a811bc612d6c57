// From a file's bytes to sheets of text.

import { LIMITS } from "../../api/limits.ts";
import { decodeText } from "../../files/text/decode.ts";
import { bestDelimiter, linesOf, readRows } from "../../files/text/rows.ts";
import { isDate } from "./days.ts";
import { type Sheet, sheetOf, tidy } from "./sheet.ts";
import { checkSize, unreadable } from "./unreadable.ts";
import { meaningOf } from "./vocabulary.ts";
import { readWorkbook } from "./workbook.ts";

/** Room for the dates of two hundred years of weekly evenings, side by side. */
const LONGEST_LINE = 120_000;

/** The delimiter is the one that sets dates and known headings apart, or else the commonest. */
function readCsv(bytes: Uint8Array): Sheet {
  const text = decodeText(bytes);
  const lines = linesOf(text);
  const filled = lines.filter((line) => /[^\s;,]/.test(line));
  checkSize(filled.length, lines.length);
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE) + 1;
  if (long > 0)
    throw unreadable({
      de: `Zeile ${long} hat mehr als ${LONGEST_LINE} Zeichen. Das ist keine Tabelle.`,
      en: `Line ${long} has more than ${LONGEST_LINE} characters. That is no sheet.`,
    });
  const tells = (cell: string) => isDate(cell) || ["date", "name"].includes(meaningOf(cell) ?? "");
  const score = (delimiter: string) =>
    filled.slice(0, 200).reduce((sum, line) => {
      const cells = line.split(delimiter, 50).map((cell) => tidy(cell.replaceAll('"', "")));
      return cells.length < 2 ? sum : sum + (cells.some(tells) ? 1000 : 1);
    }, 0);
  const rows = readRows(text, bestDelimiter(score));
  if (rows) return sheetOf(rows.map(({ line, cells }) => ({ line, cells: cells.map(tidy) })));
  const line = lines.findIndex((one) => one.split('"').length % 2 === 0) + 1 || lines.length;
  throw unreadable({
    de: `Zeile ${line}: Ein Anführungszeichen bleibt offen.`,
    en: `Line ${line}: A quote is never closed.`,
  });
}

/** What a file is, its first bytes say, and not its name. */
export async function readFile(bytes: Uint8Array): Promise<Sheet[]> {
  const most = `${LIMITS.importBytes / 2 ** 20} MB`;
  if (bytes.length > LIMITS.importBytes)
    throw unreadable({ de: `Die Datei darf ${most} groß sein.`, en: `The file may be ${most}.` });
  const magic = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (magic === "d0cf11e0")
    throw unreadable({
      de: "Das ist eine alte .xls-Datei oder eine Mappe mit Kennwort. Speichere sie als .xlsx, .ods oder CSV.",
      en: "That is an old .xls file, or a workbook with a password. Save it as .xlsx, .ods or CSV.",
    });
  const sheets = magic === "504b0304" ? await readWorkbook(bytes) : [readCsv(bytes)];
  checkSize(
    sheets.reduce((sum, { rows }) => sum + rows.length, 0),
    sheets.reduce((sum, { rows, width }) => sum + rows.length * width, 0),
  );
  return sheets;
}
