import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readResults } from "../../../../hub/features/import/results.ts";
import { readSheets } from "../../../../hub/features/import/sheets.ts";
import { scratch } from "../../../support/folders.ts";
import { get, post } from "../../../support/hub.ts";
import { knobel } from "../../../support/knobel.ts";
import { clubHub, lostBy } from "../../books/books.ts";

const CLEAN = "Datum;Name;Spiele;Verloren\n13.03.2009;Jörg Meier;7;2\n13.03.2009;Anna;7;0\n";
const read = async (content) =>
  readResults(await readSheets(Buffer.from(content))).results.map((result) => Object.values(result).join(" "));

function workbook(rows) {
  const body = (value) =>
    typeof value === "number"
      ? `><v>${value}</v>`
      : value[0] === "#"
        ? ` t="e"><v>${value}</v>`
        : ` t="inlineStr"><is><t>${value}</t></is>`;
  const cell = (value, row, at) => `<c r="${"ABCD"[at]}${row + 1}"${body(value)}</c>`;
  const data = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, at) => cell(value, row, at)).join("")}</row>`,
  );
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${type}"><sheets><sheet name="2009" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`),
  });
}

test.each([
  ["in English", "date,name,games,lost\n2009-03-13,Jörg Meier,7,2\n2009-03-13,Anna,7,0"],
  ["in Windows-1252", Buffer.from(CLEAN.replaceAll("\n", "\r\n"), "latin1")],
  ["as Unicode text", Buffer.from(`\uFEFF${CLEAN.replaceAll(";", "\t")}`, "utf16le")],
  ["with a title and a sum", `sep=;\nSchockclub, Saison 2009;;;\n\n${CLEAN}Summe;;14;2\nStand: Ostern`],
  ["with the date only once", "Verloren;Name;Datum;Spiele\nII;Meier, Jörg;Fr, 13. März 09;7,0\n0;Anna;;7"],
  [
    "with a column for each player",
    "Nr.;Datum;Spiele;Jörg Meier;Anna;Uli;Summe;Bemerkung\n1;3/13/2009;7;2;0;-;2;schön",
  ],
  [
    "with absentees and sums, named or not",
    `${CLEAN};Uli;-;-\n;Kai;entschuldigt;\n;Eva;0;0\n;;14;2\n;Jahressumme;14;2\n;Übertrag;14;2`,
  ],
  [
    "without a word above the dates, beside sums and money",
    ";Spiele;Jörg Meier;Anna;Uli;Σ;Summe verloren;Kassenstand\n06.03.09;;fällt aus\n13.03.09;7;2;0;e;2;2;120",
  ],
  [
    "as a workbook",
    workbook([
      ["Datum", "Name", "Spiele", "Verloren"],
      [39885, "Jörg Meier", 7, 2],
      [39885, "Anna", 7, 0],
    ]),
  ],
])("a sheet saved %s reads like the clean one", async (_, content) => {
  expect(await read(content)).toEqual(["2009-03-13 Jörg Meier 7 2", "2009-03-13 Anna 7 0"]);
});

test.each([
  ["01/02/2009;Uli;1;1", CLEAN, 'Line 4: "01/02/2009" may be 2009-02-01 or 2009-01-02'],
  ["31.02.2009;Uli;1;1", CLEAN, 'Line 4: "31.02.2009" is no date'],
  ["13.03.2009;anna;1;1", CLEAN, "Line 4: anna is there twice on 2009-03-13 (also line 3)"],
  ["20.03.2009;Uli;1;2", CLEAN, "Line 4: Uli loses 2 of 1 games"],
  ["20.03.2009;Uli;1.000;2", CLEAN, 'Line 4: "1.000" is no number'],
  ['20.03.2009;"Uli;1;1', CLEAN, "Line 4: A quote is never closed"],
  ["20.03.2009;x", "Datum;Anna\n", 'Line 2: "x" is no number'],
  ["20.03.2009;1;2", "Datum;Anna\n", 'Line 2: There is no heading above "2"'],
  [";Anna;7;0", `${CLEAN}20.03.2009;Uli;1;1\nGesamtwertung\n`, "Line 6: The date is missing"],
  [";2;3", "Datum;Anna;Uli\n06.03.2009;1;1\n13.03.2009;1;1\n", "Line 4: The date is missing"],
  ["20.03.2009;JŸrgen;1;1", CLEAN, 'Line 4: The umlauts in "JŸrgen" are garbled'],
  ["20.03.2009;20;5;115", "Datum;Einnahmen;Ausgaben;Stand\n", "No results were found"],
  ["Bier", "", "No results were found"],
])("the line %s is refused by name", async (line, above, said) => {
  await expect(read(above + line)).rejects.toThrow(said);
});

test("a last row that holds just the players' sums is no evening", async () => {
  expect(await read("Datum;Anna;Uli\n06.03.2009;1;-\n13.03.2009;1;3\n;2;3")).toHaveLength(3);
});

test("an error in a workbook's cell is no absence", async () => {
  await expect(
    read(
      workbook([
        ["Datum", "Anna", "Uli"],
        [39885, "#REF!", 1],
      ]),
    ),
  ).rejects.toThrow('Line 2: "#REF!" is no number');
});

test("imported results join the chronicle once, leave unknown what they do not say, and can be taken back", async () => {
  const hub = await clubHub();
  await lostBy(hub, "Jürgen", "Bert");
  const file = join(scratch(), "alt.csv");
  writeFileSync(file, "Datum;Jürgn;Uli\n06.03.2009;2;1\n13.03.2009;3;");
  const run = async (...more) => (await knobel("import", "--data", hub.data, ...more)).stdout;
  expect(await run(file, "--preview")).toContain('Is this Jürgen? Then add --as "Jürgn=Jürgen"');
  expect(await run(file, "--as", "Jürgn=Jürgen")).toContain("This is import 1.");
  await post(hub, "/api/club/rename", { name: "Jürgen", to: "Jo" });
  expect(await run(file)).toContain("Nothing in the file is new.");
  expect(await get(hub, "/api/chronicle")).toMatchObject({
    seasons: [expect.any(Number), 2009],
    players: [
      { name: "Jo", evenings: 3, games: 1, gamesLost: 6, imported: { without: { games: 2 } } },
      { name: "Uli", evenings: 1, games: null, gamesLost: 1, halvesLost: null, schockOuts: null },
      { name: "Bert", gamesLost: 0 },
    ],
  });
  await post(hub, "/api/imports/take-back", { id: 1 });
  expect((await get(hub, "/api/chronicle")).players.map(({ gamesLost }) => gamesLost)).toEqual([1, 0]);
  await hub.stop();
  expect(await run(file)).toContain("This is import 2.");
});
