// From a file's bytes to rows of text.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { cleanName } from "../../../shared/rules/name.ts";
import { LIMITS } from "../../api/limits.ts";
import { decodeText } from "../../files/text/decode.ts";
import { bestDelimiter, DELIMITERS, linesOf, readRows } from "../../files/text/rows.ts";
import { headingOf } from "./heading.ts";
import type { RowAt } from "./unreadable.ts";
import { unreadable } from "./unreadable.ts";

export interface Row extends RowAt {
  readonly cells: readonly string[];
}

const MAX_UNPACKED_BYTES = 40 * 2 ** 20;

/** The apostrophe is a spreadsheet's mark for text, and `="…"` its other way to say so. */
const tidy = (cell: string) => cleanName(cell.replaceAll("\u001a", "")).replace(/^'|^="(.*)"$/, "$1");

/** The delimiter is the one that makes a heading. */
function readCsv(bytes: Uint8Array): Row[] {
  const text = decodeText(bytes);
  const lines = linesOf(text);
  if (lines.length > 2 * LIMITS.importRows) throw tooLong();
  const heads = (line: string, mark: string) =>
    headingOf(line.split(mark).map((cell) => tidy(cell.replaceAll('"', ""))));
  const heading = lines.find((line) => DELIMITERS.some((mark) => heads(line, mark))) ?? "";
  const rows = readRows(
    text,
    bestDelimiter((mark) => (heads(heading, mark) ? 1 : 0)),
  );
  if (rows) return rows.map(({ line, cells }) => ({ line, cells: cells.map(tidy) }));
  const line = lines.findIndex((one) => one.split('"').length % 2 === 0) + 1 || lines.length;
  throw unreadable({ de: "Ein Anführungszeichen bleibt offen.", en: "A quote is never closed." }, { line });
}

const tooLong = () =>
  unreadable({
    de: `Mehr als ${LIMITS.importRows} Zeilen gehen nicht.`,
    en: `A file may have ${LIMITS.importRows} rows.`,
  });

/** The library reads an error, or a formula that was never worked out, as an empty cell. That would mean "absent". */
function withErrorsAsText(bytes: Uint8Array): Buffer {
  const files = unzipSync(bytes);
  for (const [name, file] of Object.entries(files)) {
    if (!/worksheets\/[^/]+\.xml$/.test(name)) continue;
    const xml = strFromU8(file)
      .replace(/(<c [^<>]*)t="e"/g, '$1t="str"')
      .replace(
        /<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
        '<c $1 t="str"><v>=$2</v></c>',
      );
    files[name] = strToU8(xml);
  }
  return Buffer.from(zipSync(files, { level: 0 }));
}

async function readXlsx(bytes: Uint8Array): Promise<Row[][]> {
  let sheets: Awaited<ReturnType<typeof readWorkbook>> | undefined;
  try {
    let unpacked = 0;
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked <= MAX_UNPACKED_BYTES) sheets = await readWorkbook(withErrorsAsText(bytes));
  } catch {
    throw unreadable({
      de: "Die Datei ist beschädigt oder keine .xlsx-Mappe. Speichere sie als .xlsx oder CSV.",
      en: "The file is damaged, or no .xlsx workbook. Save it as .xlsx or CSV.",
    });
  }
  if (!sheets) throw tooLong();
  const textOf = (cell: unknown) =>
    cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? "?") : tidy(String(cell ?? ""));
  const several = sheets.length > 1;
  return sheets.map(({ sheet, data }) =>
    data.map((cells, at) => ({ cells: cells.map(textOf), line: at + 1, sheet: several ? sheet : undefined })),
  );
}

/** The rows that hold something, sheet by sheet. What a file is, its first bytes say, and not its name. */
export async function readSheets(bytes: Uint8Array): Promise<Row[][]> {
  const magic = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (magic === "d0cf11e0") {
    throw unreadable({
      de: "Das ist eine alte .xls-Datei oder eine Mappe mit Kennwort. Speichere sie als .xlsx oder CSV.",
      en: "That is an old .xls file, or a workbook with a password. Save it as .xlsx or CSV.",
    });
  }
  const sheets = magic === "504b0304" ? await readXlsx(bytes) : [readCsv(bytes)];
  const filled = sheets.map((rows) => rows.filter(({ cells }) => cells.some((cell) => cell !== "")));
  if (filled.flat().length > LIMITS.importRows) throw tooLong();
  return filled;
}
