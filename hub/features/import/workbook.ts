// Reads .xlsx and .ods with hucre. The library fills in every cell that a file only formats or says to repeat, and
// overlooks some parts of an .ods, so it gets a trimmed copy.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Cell, CellValue, Sheet as Parsed } from "hucre";
import { readOds } from "hucre/ods";
import { readXlsx } from "hucre/xlsx";
import { Refused } from "../../../shared/words/refused.ts";
import { LIMITS } from "../../api/limits.ts";
import { columnIndex, columnName, longestOf, type Sheet, sheetOf, tidy } from "./sheet.ts";
import { checkSize, unreadable } from "./unreadable.ts";
import { CURRENCY } from "./vocabulary.ts";

type Parts = Record<string, string>;

const MAX_UNPACKED_MB = 40;
/** Pictures, charts and pivot tables hold no cells. */
const NEEDLESS = /(^|\/)(media|drawings|charts|pivot\w+|externalLinks|theme|Object \d+)\/|calcChain|sheets\/_rels/;
/** Google Sheets may leave it out. */
const ODS = "application/vnd.oasis.opendocument.spreadsheet";
const DAYS_FROM_1900_TO_1904 = 1462;

/** Some programs leave these out of an .xlsx. */
const PACKAGE: Parts = {
  "[Content_Types].xml": "<Types/>",
  "_rels/.rels":
    '<Relationships><Relationship Id="a" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>',
};

function unpack(bytes: Uint8Array): Parts {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (NEEDLESS.test(name) || !/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= MAX_UNPACKED_MB * 2 ** 20) return true;
      throw unreadable({
        de: `Ausgepackt darf eine Mappe ${MAX_UNPACKED_MB} MB groß sein.`,
        en: `Unpacked, a workbook may be ${MAX_UNPACKED_MB} MB.`,
      });
    },
  });
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => [
      name.replaceAll("\\", "/").replace("SharedS", "sharedS"),
      strFromU8(file),
    ]),
  );
}

const pack = (parts: Parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });

async function xlsxIn(parts: Parts) {
  let [rows, cells] = [0, 0];
  for (const name of Object.keys(parts).filter((one) => /sheets\/[^/]+$/.test(one))) {
    const xml = (parts[name] ?? "").replace(/<(\w+:)?c r="\w+"( [st]="\w*")*( ?\/>|><\/(\w+:)?c>)/g, "");
    let [height, width] = [0, 0];
    for (const [, letters = "", line] of xml.matchAll(/[<:]c [^<>]*?\br="([A-Z]+)(\d+)"/g)) {
      if (Number(line) > height) rows++;
      height = Math.max(height, Number(line));
      width = Math.max(width, columnIndex(letters) + 1);
    }
    cells += height * width;
    checkSize(rows, cells);
    parts[name] = xml;
  }
  // The library refuses a sheet that is only a chart, unless it takes it for an empty one.
  for (const [name, xml] of Object.entries(parts))
    if (name.endsWith(".rels")) parts[name] = xml.replace(/\/(chart|dialog|xl\w*Macro)sheet"/g, '/worksheet"');
  return readXlsx(pack({ ...PACKAGE, ...parts }), { readStyles: true });
}

function checkOdsSize(xml: string): void {
  const times = (tag: string, what: string) => Number(new RegExp(`${what}-repeated="(\\d+)"`).exec(tag)?.[1] ?? 1);
  let [rows, cells] = [0, 0];
  for (const row of xml.split(/<table:table-row(?=[ />])/).slice(1)) {
    const tags = row.match(/<table:(covered-)?table-cell[^<>]*>/g) ?? [];
    const filled = tags.slice(
      0,
      tags.findLastIndex((tag) => !tag.endsWith("/>") || /value|formula|span/.test(tag)) + 1,
    );
    if (filled.length === 0) continue;
    const height = times(row.slice(0, row.indexOf(">")), "rows");
    rows += height;
    cells += height * filled.reduce((sum, tag) => sum + times(tag, "columns"), 0);
    checkSize(rows, cells);
  }
}

async function odsIn({ "content.xml": content = "" }: Parts) {
  const xml = content
    .replace(/<\/?table:table-(header-rows|row-group|rows)\b[^<>]*>/g, "")
    // Without its type, a cell is read as it is shown: with its currency or its cents, or as the error that it is.
    .replace(/<table:table-cell [^<>]*>/g, (tag) =>
      tag.replace(/ table:style-name="[^"]*"| \w+:value-type="(currency|percentage)"/g, ""),
    )
    .replace(/<table:table-cell [^<>]*><text:p>\d{1,3}[.,]00</g, (cell) =>
      cell.replace(/ \w+:value-type="float"/g, ""),
    );
  checkOdsSize(xml);
  const hiding = content
    .split("<style:style ")
    .flatMap(
      (style) => (/<style:table-properties[^<>]*display="false"/.test(style) && /style:name="[^"]*"/.exec(style)) || [],
    )
    .map((name) => name.replace("style:name", "style-name"));
  const tables = xml.match(/<table:table [^<>]*>/g) ?? [];
  const { sheets } = await readOds(pack({ mimetype: ODS, "content.xml": xml }));
  const isHidden = (at: number) => hiding.some((style) => tables[at]?.includes(style));
  return { sheets: sheets.map((sheet, at) => ({ ...sheet, hidden: isHidden(at) })), dateSystem: undefined };
}

/** A formula that was never worked out stays one, since an empty cell would mean "absent". */
function textOf(value: CellValue, cell: Cell | undefined, from1904: boolean): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "#NUM!";
  if (value === null) return cell?.formula === undefined ? "" : tidy(`=${cell.formula}`);
  if (typeof value !== "number") return tidy(String(value));
  const format = (cell?.style?.numFmt ?? "").replace(/\[\$-[^\]]*\]|_./g, "");
  if (CURRENCY.test(format)) return `${value} €`;
  if (format.includes("%")) return `${Math.round(value * 100)} %`;
  // Cents that are shown speak for money, as they do in the sheet's CSV.
  if (/0\.00(?!0)/.test(format) && Number.isInteger(value) && value < 1000) return value.toFixed(2);
  // A day that has lost its format. Others take such a number to count from 1900.
  return String(
    from1904 && value >= 30_000 && value < 50_000 ? value + DAYS_FROM_1900_TO_1904 : Number(value.toPrecision(12)),
  );
}

function sheetFrom(parsed: Parsed, several: boolean, from1904: boolean): Sheet {
  const address = (row: number, column: number) => `${columnName(column)}${row + 1}`;
  const rows = parsed.rows.map((values, row) =>
    values.map((value, column) => textOf(value, parsed.cells?.get(`${row},${column}`), from1904)),
  );
  const covered = new Map<string, string>();
  const width = longestOf(rows);
  let visited = 0;
  for (const { startRow, startCol, endRow, endCol } of parsed.merges ?? []) {
    for (let row = startRow; row <= Math.min(endRow, rows.length - 1); row++) {
      for (let column = startCol; column <= Math.min(endCol, width); column++) {
        checkSize(0, ++visited);
        if (row === startRow && column === startCol) continue;
        covered.set(address(row, column), rows[startRow]?.[startCol] ?? "");
        // A covered cell may keep a value that nobody sees.
        rows[row]?.fill("", column, column + 1);
      }
    }
  }
  const sums = new Set<string>();
  const sharedSums = new Set<number | undefined>();
  for (const [key, { formula, formulaSharedIndex }] of parsed.cells ?? []) {
    const isSum =
      formula === "" ? sharedSums.has(formulaSharedIndex) : /^(SUM|SUBTOTAL|AVERAGE)\([^!]*:/i.test(formula ?? "");
    if (!isSum) continue;
    sharedSums.add(formulaSharedIndex);
    sums.add(address(...(key.split(",").map(Number) as [number, number])));
  }
  const [tab, hidden] = [tidy(parsed.name), !!(parsed.hidden || parsed.veryHidden)];
  return sheetOf(
    rows.flatMap((cells, at) => (cells.length > 0 ? { cells, line: at + 1 } : [])),
    { name: several ? tab : "", tab, hidden, covered, sums },
  );
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    const { sheets, dateSystem } = await ("content.xml" in parts ? odsIn(parts) : xlsxIn(parts));
    if (sheets.length > LIMITS.importSheets)
      throw unreadable({
        de: `Mehr als ${LIMITS.importSheets} Blätter gehen nicht.`,
        en: `A workbook may have ${LIMITS.importSheets} sheets.`,
      });
    if (sheets.length > 0) return sheets.map((sheet) => sheetFrom(sheet, sheets.length > 1, dateSystem === "1904"));
  } catch (error) {
    if (error instanceof Refused) throw error;
  }
  throw unreadable({
    de: "Die Datei ist beschädigt, hat ein Kennwort oder ist keine Mappe. Speichere sie als .xlsx, .ods oder CSV.",
    en: "The file is damaged, has a password, or is no workbook. Save it as .xlsx, .ods or CSV.",
  });
}
