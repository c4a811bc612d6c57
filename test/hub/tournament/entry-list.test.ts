import fc from "fast-check";
import { expect, test } from "vitest";
import { readEntryList } from "../../../hub/tournament/entry-list.ts";

const THREE = ["Anna", "Jörg", "Cleo"];
const FULL = ["Anna Meier", "Jörg Süß", "Cleo Roth"];

test.each([
  ["one a line", "Anna\nJörg\nCleo\n", THREE],
  ["with empty lines, spaces and Windows line ends", "\r\n Anna \r\n\r\nJörg\u00a0\r\nCleo", THREE],
  ["in a row", "Anna, Jörg und Cleo", THREE],
  ["in a row with semicolons", "Anna; Jörg; Cleo;", THREE],
  ["numbered under a title", "Juleturnier 2026\n\n1. Anna\n2) Jörg\n3 - Cleo", THREE],
  ["with bullets", "Dabei sind:\n- Anna\n• Jörg\n* Cleo", THREE],
  ["as one column with a heading", "Name\nAnna\nJörg\nCleo", THREE],
  ["with a number and a tick beside them", "1\tAnna\tx\n2\tJörg\t\n3\tCleo\tja", THREE],
  [
    "among other columns",
    "Anmeldungen;;\nNr;Spieler;Verein\n1;Anna;Dementia\n2;Jörg;\n3;Cleo;TSV\n;;\nSumme;3;",
    THREE,
  ],
  ["as first name and surname", "Name\tVorname\tStartgeld\nMeier\tAnna\t5,00 €\nSüß\tJörg\t\nRoth\tCleo\t5", FULL],
  ["surname first, in quotes", 'Name,Club\n"Meier, Anna",A\n"Süß, Jörg",B\n"Roth, Cleo",C', FULL],
  ["surname first, in one column with a heading", "Teilnehmer\nMeier, Anna\nSüß, Jörg\nRoth, Cleo", FULL],
])("names are found %s", (_how, text, names) => {
  expect(readEntryList(text).names).toEqual(names);
});

test("two names a row may be one person or two, so both readings are offered", () => {
  expect(readEntryList("Anna\tMeier\nJörg\tSüß")).toMatchObject({
    names: ["Anna Meier", "Jörg Süß"],
    otherwise: ["Anna", "Meier", "Jörg", "Süß"],
  });
});

test("what is left out is reported", () => {
  expect(readEntryList("Turnier am Samstag\nAnna\n42\nGesamt 1").skipped).toEqual([
    "Turnier am Samstag",
    "Gesamt 1",
    "42",
  ]);
});

test("a stray quote is part of a name, and no text makes the reader fail", () => {
  expect(readEntryList('"Hasi\nDer "Lange"').names).toEqual(['"Hasi', 'Der "Lange"']);
  const Text = fc.string({ unit: fc.constantFrom(...'"\t;,\n\r 1.-', "Anna", "Name", "Vorname") });
  fc.assert(
    fc.property(Text, (text) => readEntryList(text).names.every((name) => name !== "")),
    { numRuns: 500 },
  );
});
