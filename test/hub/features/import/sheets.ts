import { strToU8, zipSync } from "fflate";
import { addressOf } from "../../../../hub/domain/sheet-words.ts";
import { readFile } from "../../../../hub/features/import/file.ts";
import { readResults } from "../../../../hub/features/import/results.ts";
import { columnName } from "../../../../hub/features/import/sheet.ts";

/** A choice as the command takes it, without the dashes: "role D=skip". */
export function choice(flag) {
  const [, kind, at = "", is] = /^(\w+) (?:(.*)=)?(.*)$/.exec(flag);
  return { kind, at, is };
}

/** `totals` is such as "2 evenings: Anna 2/9, Bernd 7": the games lost, and those played if known. */
export async function read(content, flags = [], roster = []) {
  const choices = flags.map((flag) => (typeof flag === "string" ? choice(flag) : flag));
  const { findings, results } = readResults(await readFile(Buffer.from(content)), {
    choices,
    roster,
    today: "2026-06-01",
  });
  const people = [...new Set(results.map(({ spelling }) => spelling))].map((name) => {
    const own = results.filter(({ spelling }) => spelling === name);
    const sum = (figure) =>
      own.every((one) => one[figure] === null) ? "?" : own.reduce((all, one) => all + one[figure], 0);
    return `${name} ${sum("lost")}/${sum("games")}`.replace("/?", "");
  });
  const days = [...new Set(results.map(({ day }) => day))];
  return {
    results: results.map((result) => Object.values(result).join(" ")),
    days,
    totals: `${days.length}: ${people.join(", ")}`,
    questions: findings.flatMap(({ questions }) => [...questions.values()]),
    leftOut: findings.flatMap(({ leftOut }) => leftOut.map((one) => `${addressOf(one)} ${one.why}`)),
  };
}

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));

/** In `rows`, cells are parted by ";". "=…" is a formula without a value, "5€" a number in a currency's format, and "5,00" one shown with cents. */
export function xlsx(...sheets) {
  function cell(text, address) {
    if (text === "") return "";
    if (text[0] === "=") return `<c r="${address}"><f>${text.slice(1)}</f></c>`;
    if (text[0] === "#") return `<c r="${address}" t="e"><v>${text}</v></c>`;
    if (/^\d+,00$/.test(text)) return `<c r="${address}" s="2"><v>${Number.parseInt(text, 10)}</v></c>`;
    if (/^\d+€?$/.test(text))
      return `<c r="${address}" s="${Number(text.endsWith("€"))}"><v>${Number.parseInt(text, 10)}</v></c>`;
    return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  }
  const row = (line, at) =>
    `<row r="${at + 1}">${line
      .split(";")
      .map((text, column) => cell(text, `${columnName(column)}${at + 1}`))
      .join("")}</row>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (make) => sheets.map(make).join("");
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each(({ name = "Tabelle1", hidden }, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"${hidden ? ' state="hidden"' : ""}/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${type}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00\\ [$€-407]"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="4" applyNumberFormat="1"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows, merged = [], more = "" }, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.split("\n").map(row).join("")}${more}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells></worksheet>`,
      ]),
    ),
  });
}

export const odsRow = (line, attributes = "") =>
  `<table:table-row${attributes}>${line
    .split(";")
    .map((text) =>
      /(€|,00)$/.test(text)
        ? `<table:table-cell office:value-type="${text.endsWith("€") ? "currency" : "float"}" office:value="${Number.parseInt(text, 10)}"><text:p>${text}</text:p></table:table-cell>`
        : `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`,
    )
    .join("")}<table:table-cell table:style-name="ce1" table:number-columns-repeated="16000"/></table:table-row>`;

export const ods = (...sheets) =>
  zip({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content><office:automatic-styles><style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style></office:automatic-styles><office:body><office:spreadsheet>${sheets
      .map(
        ({ name, hidden, xml }) =>
          `<table:table table:name="${name}" table:style-name="ta${hidden ? 2 : 1}">${xml}</table:table>`,
      )
      .join("")}</office:spreadsheet></office:body></office:document-content>`,
  });
