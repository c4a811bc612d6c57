import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, ods, odsRow, read, xlsx } from "./sheets.ts";

const file = (name) => readFileSync(`test/fixtures/sheets/${name}`);
const CLEAN = "Datum;Name;Spiele;Verloren\n13.03.2009;Jörg Meier;7;2\n13.03.2009;Anna;7;0\n";
const THREE = "15.01.2019;2;1;0\n15.02.2019;0;3;1\n15.03.2019;1;1;4";
const WIDE = `Datum;Anna;Bernd;Cleo\n${THREE}`;
const RIGHT = "3: Anna 3, Bernd 5, Cleo 5";
const PAIRS = "2: Anna 2/9, Bernd 7/9";
/** WIDE with a fifth column. */
const beside = (...cells) =>
  WIDE.split("\n")
    .map((line, at) => `${line};${cells[at]}`)
    .join("\n");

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
    "with first and last names",
    "Name;Vorname;Datum;Spiele;Verloren;Bier\nMeier;Jörg;13.3.09;7;2;9\n;Anna;13.3.09;7;0;3",
  ],
  ["as a workbook", xlsx({ rows: CLEAN.replaceAll("13.03.2009", "39885") })],
])("a sheet saved %s reads like the clean one", async (_, content) => {
  expect(await read(content)).toMatchObject({
    results: ["2009-03-13 Jörg Meier 7 2", "2009-03-13 Anna 7 0"],
    questions: [],
  });
});

test.each([
  [
    "carried over and summed up",
    file("carried-over.csv"),
    "2: Anna 2, Bernd 4, Cleo 1",
    ["E remark", "2 carried", "5 sum"],
  ],
  ["with a column of sums", file("sum-column.csv"), RIGHT, ["E sum"]],
  ["with the games once an evening", file("once-an-evening.csv"), PAIRS, []],
  ["with the names down", file("names-down.csv"), "3: Anna 3, Bernd 5, Cleo 1", []],
  ["with a heading of two rows", file("two-row-heading.csv"), PAIRS, []],
  ["with sums under an unknown word", beside("Tisch", 3, 4, 6), RIGHT, ["E sum"]],
  ["with a running total", `${beside("Lauf", 3, 7, 13)}\n15.04.2019;1;1;0;15`, "4: Anna 4, Bernd 6, Cleo 5", ["E sum"]],
  ["with remarks under an unknown word", beside("Wetter", "Regen", "", "Sonne satt"), RIGHT, ["E remark"]],
  [
    "with a remark that begins like a sum",
    beside("Notiz", "Ergebnis umstritten", "", "Gesamtsieger Anna"),
    RIGHT,
    ["E remark"],
  ],
  ["with euros in a column", beside("Wirt", "1,50 €", "2 €", "3 €"), RIGHT, ["E money"]],
  [
    "with a running number before the dates",
    ";Datum;Anna\nLfd;Datum;Anna;Bernd\n7;15.01.19;1;0\n8;15.02.19;0;2\n9;15.03.19;2;2",
    "3: Anna 3, Bernd 4",
    ["1 title", "A other"],
  ],
  ["with dated sums and no word", `${WIDE}\n31.12.2019;3;5;5`, RIGHT, ["5 sum"]],
  ["with sums under an unknown label", `${WIDE}\nHalbjahr;3;5;5`, RIGHT, ["5 sum"]],
  ["with its sums on top", `Datum;Anna;Bernd;Cleo\n;3;5;5\n${THREE}`, RIGHT, ["2 sum"]],
  ["with evenings planned", `${WIDE}\n15.01.2049;;;`, RIGHT, ["5 empty"]],
  ["with a party among its evenings", `${WIDE}\n20.12.2019;Weihnachtsfeier`, RIGHT, ["5 remark"]],
  ["with a title that names the stake", `Verlorene Spiele (je 1 €)\n${WIDE}`, RIGHT, ["1 title"]],
  ["with a title above the names", `;Saison Winter\nWann;Anna;Bernd;Cleo\n${THREE}`, RIGHT, ["1 title"]],
  [
    "with a player whose figures add up by chance",
    "Datum;Anna;Bernd;Cleo\n15.01.2019;2;1;3",
    "1: Anna 2, Bernd 1, Cleo 3",
    [],
  ],
  ["with a name that looks like a numeral", "Datum;Name;Verloren;Bier\n15.01.2019;Lili;2;4", "1: Lili 2", ["D other"]],
  ["with places under its sums", `${WIDE}\nSumme;3;5;5\nPlatz;1;2;2`, RIGHT, ["5 sum", "6 other"]],
  ["with numbered evenings across", "Spieltag;1;2\nDatum;15.01.2019;15.02.2019\nAnna;2;0", "2: Anna 2", ["1 other"]],
  ["with a slash for absence", "Datum;Anna;Bernd\n15.01.2019;2;/\n15.02.2019;1;3", "2: Anna 3, Bernd 3", []],
  [
    "with strokes in fives",
    "Datum;Anna;Bernd;Cleo\n15.01.2019;卌 ||;IIIII I;||||/ |||",
    "1: Anna 7, Bernd 6, Cleo 8",
    [],
  ],
  [
    "with other players each year",
    `${WIDE}\n\n2020;Dora;Anna\n15.01.2020;2;1`,
    "4: Anna 4, Bernd 5, Cleo 5, Dora 2",
    [],
  ],
  [
    "with two years side by side",
    "Datum;Anna;Bernd;;Datum;Anna;Cleo\n15.01.2019;2;1;;15.01.2020;1;4",
    "2: Anna 3, Bernd 1, Cleo 4",
    [],
  ],
  ["with the standings under it", `${WIDE}\n\nName;Verloren\nAnna;3\nBernd;5`, RIGHT, ["6-8 noResults"]],
  ["with one evening and the names down", "Name;15.01.2019\nAnna;2\nBernd;1", "1: Anna 2, Bernd 1", []],
  [
    "with the names down between numbers and sums",
    "Saison 2019\nNr;Name;Übertrag;15.01.2019;15.02.2019;15.03.2019;Jahr\n1;Anna;20;2;0;1;23\n2;Bernd;11;1;3;1;16\n3;Cleo;9;0;1;4;14\n;Tisch;40;3;4;6;53",
    RIGHT,
    expect.arrayContaining(["C carried", "G other", "6 sum"]),
  ],
  [
    "with first and last names down",
    "Nachname;Vorname;15.01.2019;15.02.2019\nMeier;Anna;2;0\nKurz;Bernd;1;3",
    "2: Anna Meier 2, Bernd Kurz 4",
    [],
  ],
  [
    "with the names down, a year under a year",
    ";15.01.2019;15.02.2019\nAnna;2;0\nBernd;1;3\n\n;15.01.2020;15.02.2020\nAnna;1;0\nCleo;0;4",
    "4: Anna 3, Bernd 4, Cleo 4",
    [],
  ],
  [
    "with the names down and two columns an evening",
    ";15.01.2019;;15.02.2019;\nName;Spiele;Verloren;Spiele;Verloren\nAnna;5;2;4;0\nBernd;5;3;4;4",
    PAIRS,
    [],
  ],
  [
    "with two rows an evening",
    "Datum;;Anna;Bernd\n15.01.2019;Spiele;5;5\n;Verloren;2;3\n15.02.2019;Spiele;4;4\n;Verloren;0;4",
    PAIRS,
    [],
  ],
  [
    "with the date in a heading's upper row",
    "Datum;Anna;;Bernd;\n;Spiele;Verloren;Spiele;Verloren\n15.01.2019;5;2;5;3\n15.02.2019;4;0;4;4",
    PAIRS,
    [],
  ],
  [
    "with the names in a heading's lower row",
    ";Spiele;;Verloren;\nDatum;Anna;Bernd;Anna;Bernd\n15.01.2019;5;5;2;3\n15.02.2019;4;4;0;4",
    PAIRS,
    [],
  ],
  [
    "with both words in one cell",
    "Datum;Anna Spiele;Anna verloren;Bernd Spiele;Bernd verloren\n15.01.2019;5;2;5;3\n15.02.2019;4;0;4;4",
    PAIRS,
    [],
  ],
  [
    "with fines beside the games",
    ";Verloren;;Strafen;\nDatum;Anna;Bernd;Anna;Bernd\n15.01.2019;2;3;1;4",
    "1: Anna 2, Bernd 3",
    ["D money", "E money"],
  ],
  [
    "with euros under each name",
    "Datum;Anna;;Bernd;\n;verloren;€;verloren;€\n15.01.2019;2;1;3;2",
    "1: Anna 2, Bernd 3",
    ["C money", "E money"],
  ],
  [
    "with a heading of two rows over names",
    "Datum;Name;Spiele;\n;;gespielt;verloren\n15.01.2019;Anna;5;2",
    "1: Anna 2/5",
    [],
  ],
  [
    "sorted by name",
    "Name;Datum;Spiele;Verloren\nAnna;15.01.2019;5;2\n;15.02.2019;4;0\nBernd;15.01.2019;5;3\n;15.02.2019;4;4",
    PAIRS,
    [],
  ],
  [
    "with a date above each evening",
    "15.01.2019\nName;Spiele;Verloren\nAnna;5;2\nBernd;5;3\n\n15.02.2019\nName;Spiele;Verloren\nAnna;4;0\nBernd;4;4",
    PAIRS,
    [],
  ],
  [
    "with a sheet for each evening",
    xlsx(
      { name: "15.01.2019", rows: "Name;Spiele;Verloren\nAnna;5;2\nBernd;5;3" },
      { name: "15.02.2019", rows: "Name;Spiele;Verloren\nAnna;4;0\nBernd;4;4" },
    ),
    PAIRS,
    [],
  ],
  [
    "with merged dates and games",
    xlsx({
      rows: "Datum;Name;Spiele;Verloren\n43480;Anna;5;2\n;Bernd;;3\n43511;Anna;4;0\n;Bernd;;4",
      merged: ["A2:A3", "C2:C3", "A4:A5", "C4:C5"],
    }),
    PAIRS,
    [],
  ],
  [
    "with a merged title and merged names",
    xlsx({
      rows: "Schockclub\nDatum;Anna;;Bernd\n;Spiele;Verloren;Spiele;Verloren\n43480;5;2;5;3\n43511;4;0;4;4",
      merged: ["A1:E1", "A2:A3", "B2:C2", "D2:E2"],
    }),
    PAIRS,
    ["1 title"],
  ],
  [
    "with formulas for its sums",
    xlsx({ rows: `${beside("Tisch", "=SUM(B2:D2)", "=SUM(B3:D3)", "=SUM(B4:D4)")}\nJahr;=SUM(B2:B4);=SUM(C2:C4)` }),
    RIGHT,
    ["E sum", "5 sum"],
  ],
  ["with a column in a currency's format", xlsx({ rows: beside("Wirt", "2€", "1€", "3€") }), RIGHT, ["E money"]],
  [
    "that is formatted to the last cell",
    xlsx({ rows: WIDE, more: '<row r="1048576"><c r="XFD1048576" s="1"/></row>' }),
    RIGHT,
    [],
  ],
  [
    "beside dues, a cash book, standings and birthdays",
    xlsx(
      { name: "Beiträge", rows: "Datum;Anna;Bernd\n15.01.2019;5;5\n15.02.2019;5;5\n15.03.2019;5;5" },
      { name: "2019", rows: WIDE },
      { name: "Kasse", rows: "Datum;Name;Zweck;Betrag\n15.01.2019;Anna;Runde;12" },
      { name: "Tabelle", rows: "Name;Spiele;Verloren\nAnna;9;3" },
      { name: "Wir", rows: "Name;Geboren;Schuhe\nAnna;01.02.1970;38\nBernd;03.04.1971;44" },
      { name: "Listen", rows: "ja\nnein", hidden: true },
    ),
    RIGHT,
    ["Beiträge money", "Kasse money", "Tabelle noResults", "Wir noResults", "Listen noResults"],
  ],
  [
    "as an .ods with a heading for printing, grouped rows and euros",
    ods({
      name: "a",
      xml: `<table:table-header-rows>${odsRow("Datum;Anna;Wirt")}</table:table-header-rows><table:table-row-group>${odsRow("15.01.2019;2;3 €")}</table:table-row-group>${odsRow("15.02.2019;1;4 €")}<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:style-name="ce1" table:number-columns-repeated="16384"/></table:table-row>`,
    }),
    "2: Anna 3",
    ["C money"],
  ],
])("a sheet %s needs no question", async (_, content, totals, leftOut) => {
  expect(await read(content)).toMatchObject({ questions: [], totals, leftOut });
});

test.each(["counts-from-1904.xlsx", "with-chart.xlsx", "libreoffice.ods"])(
  "%s has two evenings of 2019",
  async (name) => {
    expect(await read(file(name))).toMatchObject({
      questions: [],
      totals: "2: Anna 2, Bernd 4",
      days: ["2019-01-15", "2019-02-15"],
    });
  },
);

const HIDDEN = [
  { name: "2019", rows: WIDE },
  { name: "Alt", rows: "Datum;Anna\n15.01.2018;2", hidden: true },
];
const HIDDEN_ODS = HIDDEN.map((sheet) => ({
  ...sheet,
  xml: sheet.rows
    .split("\n")
    .map((line) => odsRow(line))
    .join(""),
}));

const WITH_CENTS = WIDE.replace(/;\d\b/g, "$&,00");
const CENTS_ODS = { name: "a", xml: WITH_CENTS.split("\n").reduce((xml, line) => xml + odsRow(line), "") };

// What is asked, at which cell, one of its answers, and what follows from that.
const ASKING = [
  ["looks like money", file("dues.csv"), "A1", "sheet use", "3: Anna 15, Bernd 10, Cleo 15"],
  [
    '"5" looks like money',
    "Datum;Anna;Bernd\n15.01.2019;5;5\n15.02.2019;5;10\n15.03.2019;5;5",
    "B2",
    "sheet skip",
    "0: ",
  ],
  ['"2,00" looks like money', WITH_CENTS, "B2", "sheet use", RIGHT],
  ['"2.00" looks like money', xlsx({ rows: WITH_CENTS }), "B2", "sheet use", RIGHT],
  ['"2,00" looks like money', ods(CENTS_ODS), "B2", "sheet use", RIGHT],
  ['"/" is no number', file("slashes.csv"), "C2", "mark /=1", "2: Anna 3, Bernd 4, Cleo 1"],
  ["lies in the future", file("future.csv"), "A3", "cell A3=15.02.2019", "2: Anna 2, Bernd 4"],
  ['What is under "Verlorene Runden"', file("other-word.csv"), "D1", "role D1=lost", "1: Anna 2/5, Bernd 3/5"],
  ['What is under "Kumpel"', "Datum;Kumpel;Spiele;Verloren\n15.01.2019;Anna;5;2", "B1", "role B1=name", "1: Anna 2/5"],
  ['What is under "Touren"', "Datum;Name;Touren;Verloren\n15.01.2019;Anna;5;2", "C1", "role C1=games", "1: Anna 2/5"],
  [
    "may be the sum",
    "Datum;Anna;Bernd;Tisch\n15.01.2019;2;1;3\n15.02.2019;1;3;4",
    "D1",
    "role D1=skip",
    "2: Anna 3, Bernd 4",
  ],
  [
    "may be the sum",
    `${beside("Tisch", 3, 4, 6)}\n15.04.2019;1;1;0;3`,
    "E1",
    "role E1=skip",
    "4: Anna 4, Bernd 6, Cleo 5",
  ],
  [
    "may be the sum",
    "Datum;Name;Verloren\n15.01.2019;Anna;2\n;Bernd;3\n;Tisch;5\n15.02.2019;Anna;1\n;Bernd;4\n;Tisch;5",
    "B4",
    "role 4,7=skip",
    "2: Anna 3, Bernd 7",
  ],
  ["may be money", beside("Wirt", "1,50", "2,00", "3,00"), "E1", "role E1=skip", RIGHT],
  ["may be money", beside("Wirt", 6, 8, 12), "E1", "role E1=skip", RIGHT],
  ["too much for games lost", beside("Topf", 120, 95, 140), "E1", "role E1=skip", RIGHT],
  ["number of those present", beside("Köpfe", 3, 3, 3), "E1", "role E1=skip", RIGHT],
  ['Is "Strafgeld" a player', beside("Strafgeld", 1, 0, 2), "E1", "role E1=skip", RIGHT],
  ["looks like a sum", `Datum;Anna;Bernd;Cleo\n01.01.2019;12;9;14\n${THREE}`, "A2", "role 2=skip", RIGHT],
  ["looks like a sum", `${beside("", "", "", "")}\n31.12.2019;3;5;4;Summe`, "E5", "role 5=skip", RIGHT],
  ["looks like a sum", `Datum;Anna;Bernd;Cleo\n01.01.2019;6;4;5\n${THREE}`, "A2", "role 2=skip", RIGHT],
  [
    "looks like a sum",
    `Datum;Anna;Bernd;Cleo;Notiz\n05.01.2019;1;2;0;Stand vom Vorjahr\n${THREE}`,
    "E2",
    "role 2=skip",
    RIGHT,
  ],
  ["looks like money", `${WIDE}\nAlle Angaben in Euro`, "A5", "sheet use", RIGHT],
  ['"HHH I" is no number', "Datum;Anna\n15.01.2019;HHH I", "B2", "cell B2=6", "1: Anna 6"],
  [
    "like running totals",
    "Datum;Anna;Bernd\n15.01.2019;1;2\n15.02.2019;3;3\n15.03.2019;4;6\n15.04.2019;7;8",
    "B2",
    "sheet skip",
    "0: ",
  ],
  ['"IIII I" is no number', "Datum;Anna\n15.01.2019;IIII I", "B2", "mark IIII I=6", "1: Anna 6"],
  ['"11" is no number', "Datum;Anna;Bernd\n15.01.2019;11;1", "B2", "mark 11=2", "1: Anna 2, Bernd 1"],
  ['"x" is no number', "Datum;Anna;Bernd\n15.01.2019;x;1\n15.02.2019;x;x", "B2", "mark x=0", "2: Anna 0, Bernd 1"],
  ['"#REF!" is no number', xlsx({ rows: "Datum;Anna;Uli\n39885;#REF!;1" }), "B2", "cell B2=3", "1: Anna 3, Uli 1"],
  ['"=1+1" is no number', xlsx({ rows: "Datum;Anna;Uli\n39885;=1+1;1" }), "B2", "cell B2=2", "1: Anna 2, Uli 1"],
  [
    "in merged cells",
    xlsx({ rows: "Datum;Anna;Uli;Eva\n39885;2;;1\n39892;0;1;1", merged: ["B2:C2"] }),
    "C2",
    "cell C2=-",
    "2: Anna 2, Eva 2, Uli 1",
  ],
  ["is hidden", xlsx(...HIDDEN), "A1", "sheet Alt=use", "4: Anna 5, Bernd 5, Cleo 5"],
  ["is hidden", ods(...HIDDEN_ODS), "A1", "sheet Alt=skip", RIGHT],
  ["is there twice", xlsx({ name: "a", rows: WIDE }, { name: "Kopie", rows: WIDE }), "B2", "sheet Kopie=skip", RIGHT],
  [
    "is there twice on 2009-03-13 (also in D3)",
    `${CLEAN}13.03.2009;anna.;1;1`,
    "D4",
    "twice add",
    "1: Jörg Meier 2/7, Anna 1/8",
  ],
  ["has no year", "Winter 2019\nDatum;Anna\n15.12.;2\n15.01.;1", "A3", "year 2019", "2: Anna 3"],
  [
    "Is the year right",
    `${WIDE}\n15.04.2009;1;0;0\n15.05.2019;0;0;2`,
    "A5",
    "cell A5=15.04.2019",
    "5: Anna 4, Bernd 5, Cleo 7",
  ],
  [
    "may be 2009-02-01 or 2009-01-02",
    `${CLEAN}01/02/2009;Uli;1;1`,
    "A4",
    "dates dmy",
    "2: Jörg Meier 2/7, Anna 0/7, Uli 1/1",
  ],
  ['"31.02.2009" is no date', `${CLEAN}31.02.2009;Uli;1;1`, "A4", "role 4=skip", "1: Jörg Meier 2/7, Anna 0/7"],
  ["Uli loses 2 of 1 games", `${CLEAN}20.03.2009;Uli;1;2`, "D4", "cell D4=1", "2: Jörg Meier 2/7, Anna 0/7, Uli 1/1"],
  ['"1.000" is no number', `${CLEAN}20.03.2009;Uli;1.000;2`, "C4", "role 4=skip", "1: Jörg Meier 2/7, Anna 0/7"],
  ["are garbled", `${CLEAN}20.03.2009;JŸrgen;1;1`, "B4", "cell B4=Jürgen", "2: Jörg Meier 2/7, Anna 0/7, Jürgen 1/1"],
  ["The date is missing", `${CLEAN}Gesamtwertung\n;Anna;7;0`, "A5", "role 5=skip", "1: Jörg Meier 2/7, Anna 0/7"],
  ["The date is missing", `${WIDE}\n;2;3;1`, "A5", "role 5=skip", RIGHT],
  ['no heading above "2"', "Datum;Anna\n20.03.2009;1;2", "C2", "cell C1=Uli", "1: Anna 1, Uli 2"],
  ["No heading with names", `Spieler 1;2;3;4\n${THREE}`, "A2", "role 2-4=skip", "0: "],
  [
    "Does it hold for all",
    "Datum;Name;Spiele;Verloren\n15.01.2019;Anna;5;1\n;Bernd;;3",
    "C1",
    "role C1=shared",
    "1: Anna 1/5, Bernd 3/5",
  ],
];

test.each(ASKING)("the question “%s” is settled by its answer", async (said, content, cell, flag, totals) => {
  const [question] = (await read(content)).questions;
  expect(question).toMatchObject({ cell, text: { en: expect.stringContaining(said) } });
  const { kind, at, is } = choice(flag);
  expect(question.answers.filter((one) => one.kind === kind && one.at === at && [is, ""].includes(one.is))).not.toEqual(
    [],
  );
  expect(await read(content, [flag])).toMatchObject({ questions: [], totals });
});

test("no answer that is offered brings its question back", async () => {
  for (const [, content] of ASKING) {
    const [{ answers, cell, text }] = (await read(content)).questions;
    for (const answer of answers.filter(({ is }) => is))
      expect((await read(content, [answer])).questions, JSON.stringify(answer)).not.toContainEqual(
        expect.objectContaining({ cell, text }),
      );
  }
});

test("what was carried over without a word is asked about, although the sum below is larger", async () => {
  const { questions, leftOut } = await read(`Datum;Anna;Bernd;Cleo\n01.01.2019;12;9;14\n${THREE}\n31.12.2019;15;14;19`);
  expect([questions.map(({ cell }) => cell), leftOut]).toEqual([["A2"], ["6 sum"]]);
});

test("a member is a player, whatever the figures or the name suggest", async () => {
  const content = beside("Sieger", 3, 4, 6);
  expect((await read(content)).totals).toBe(RIGHT);
  expect((await read(content, [], ["Sieger"])).totals).toBe(`${RIGHT}, Sieger 13`);
});

test("what was left out counts when the host says so", async () => {
  expect((await read(file("sum-column.csv"), ["role E=player", "role B-C=skip"])).totals).toBe(
    "3: Cleo 5, Zusammen 13",
  );
  expect((await read(file("carried-over.csv"), ["role 2=result"])).totals).toBe("3: Anna 14, Bernd 13, Cleo 15");
});

test.each([
  ["15.12. 15.Jan", "2019-12-15 2020-01-15"],
  ["14.12. 15.06. 13.12. 14.06.", "2019-12-14 2020-06-15 2020-12-13 2021-06-14"],
  ["15.01. 15.09.", "2019-01-15 2019-09-15"],
  ["15.03. 15.02. 15.01.", "2019-01-15 2019-02-15 2019-03-15"],
  ["22.01. 15.01. 08.01. 18.12. 11.12.", "2019-12-11 2019-12-18 2020-01-08 2020-01-15 2020-01-22"],
])("the dates %s without a year begin in the chosen one, whichever way they run", async (dates, days) => {
  const rows = dates.split(" ").map((date) => `${date.replace(".J", ". J")};1`);
  expect((await read(["Datum;Anna", ...rows].join("\n"), ["year 2019"])).days.sort().join(" ")).toBe(days);
});

test.each(["15.11. 13.12. 10.01. 27.12. 07.02. 06.03.", "08.08. 05.09. 07.02. 03.10. 07.11.", "12.10. 14.05."])(
  "the dates %s are asked about, and none slips by a year meanwhile",
  async (dates) => {
    const rows = dates.split(" ").map((date) => `${date};1`);
    const { questions, days } = await read(["Datum;Anna", ...rows].join("\n"), ["year 2019"]);
    expect(questions[0].text.en).toContain("is out of order");
    expect(days.filter((day) => day > "2020-04")).toEqual([]);
  },
);

test("in a sheet that is sorted by player, a date that the first one missed is not taken for the next year's", async () => {
  const sheet = (anna, bernd) =>
    [
      "Datum;Name;Spiele;Verloren",
      ...anna.map((month) => `15.${month}.;Anna;3;1`),
      ...bernd.map((month) => `15.${month}.;Bernd;3;2`),
    ].join("\n");
  const year = await read(sheet([1, 4, 8, 12], [1, 2, 4, 8, 12]), ["year 2019"]);
  expect(year.questions).toMatchObject([{ cell: "A7" }]);
  expect(await read(sheet([11, 12, 1], [11, 12, 1]), ["year 2019"])).toMatchObject({
    questions: [],
    days: ["2019-11-15", "2019-12-15", "2020-01-15"],
  });
});

test("a date without a year that is out of order is asked about, and moves no other into the next year", async () => {
  const sheet = "Datum;Anna\n15.02.;1\n15.03.;1\n15.01.;1\n15.04.;1";
  expect((await read(sheet, ["year 2019"])).questions).toMatchObject([{ cell: "A4" }]);
  const { days } = await read(sheet, ["year 2019", "cell A4=15.01.2019"]);
  expect(days.sort()).toEqual(["2019-01-15", "2019-02-15", "2019-03-15", "2019-04-15"]);
  expect((await read(sheet, ["year 2019", "role 4=result"])).days).toContain("2020-04-15");
});

test.each([
  ["role Z=skip", 'There is no "Z" in the file'],
  ["sheet 2020=skip", 'There is no "2020" in the file'],
  ["role B=loser", '"loser" is not one of'],
  ["role 2=player", "The role of line 2 cannot be"],
  ["year 19", '"19" is no year'],
])("the choice %s is refused", (flag, said) => expect(read(WIDE, [flag])).rejects.toThrow(said));

test.each([
  ["Line 4: A quote is never closed", `${CLEAN}20.03.2009;"Uli;1;1`],
  ["A file may have 50000 rows", "15.01.2019;1\n".repeat(50_001)],
  ["A file may have 50000 rows", xlsx({ rows: WIDE, more: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
  ["A file may have 50000 rows", ods({ name: "a", xml: odsRow("1;2", ' table:number-rows-repeated="1000000"') })],
  ["Unpacked, a workbook may be 40 MB", xlsx({ rows: WIDE, more: " ".repeat(41 * 2 ** 20) })],
  ["Line 1 has more than", "a;".repeat(100_000)],
  ["1100 columns", `Datum${";Anna".repeat(1100)}\n15.01.2019;1`],
  ["is no workbook", file("with-chart.xlsx").subarray(0, 3000)],
])("a file is refused with “%s”", (said, content) => expect(read(content)).rejects.toThrow(said));

test("whatever a club has lost, turning its sheet changes nothing, and no result is lost without a word", async () => {
  const evening = fc.array(fc.option(fc.nat(6), { freq: 8 }), { minLength: 4, maxLength: 4 });
  const names = ["Anna", "Bernd", "Cleo", "Dora"];
  await fc.assert(
    fc.asyncProperty(fc.array(evening, { minLength: 1, maxLength: 12 }), async (evenings) => {
      const rows = [
        ["", ...names],
        ...evenings.map((lost, at) => [`2019-${`${at + 1}`.padStart(2, "0")}-15`, ...lost]),
      ];
      const csv = (all) => all.map((cells) => cells.join(";")).join("\n");
      const right = rows
        .slice(1)
        .flatMap(([day, ...lost]) => lost.flatMap((one, at) => (one === null ? [] : `${day} ${names[at]}  ${one}`)));
      const [down, across] = [
        await read(csv(rows)),
        await read(csv(rows[0].map((_, at) => rows.map((cells) => cells[at])))),
      ];
      expect(across.results).toEqual(down.results);
      expect(right).toEqual(expect.arrayContaining(down.results));
      if (down.questions.length === 0 && down.leftOut.every((one) => one.endsWith("empty")))
        expect(down.results).toEqual(right);
    }),
  );
});
