import { basename } from "node:path";
import type { Command } from "commander";
import type { Parsed } from "../../api/contract.ts";
import type { Choice, DateOrder, ImportLine, ImportPreview } from "../../api/import.ts";
import { DATE_ORDERS } from "../../api/import.ts";
import { LIMITS } from "../../api/limits.ts";
import { Books } from "../../books/books.ts";
import { placeText, REASONS } from "../../domain/sheet-words.ts";
import { importsOf } from "../../features/import/start.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { Workers } from "../../runtime/workers.ts";
import { columns } from "../columns.ts";
import { hubOn, inFiles } from "../data-folder.ts";
import { blame, print, say } from "../language.ts";
import { DATA_OPTION, invalid, JSON_OPTION, misused, takes, wholeNumber } from "../options.ts";

interface Options {
  data: string;
  as?: [string, string][];
  dates?: DateOrder;
  preview?: boolean;
  list?: true;
  takeBack?: number;
  json?: true;
}

type Importer = Pick<ReturnType<typeof importsOf>, "bring"> & {
  list(): Promise<readonly ImportLine[]>;
  takeBack(asked: Parsed<"POST /api/imports/take-back">): Promise<unknown>;
};

async function withImports<Outcome>(data: string, work: (imports: Importer) => Promise<Outcome>): Promise<Outcome> {
  const ask = await hubOn(data);
  if (ask)
    return work({
      list: () => ask("GET /api/imports"),
      bring: (asked) => ask("POST /api/imports", asked),
      takeBack: (asked) => ask("POST /api/imports/take-back", asked),
    });
  return inFiles(data, () => {
    const [books, workers] = [new Books(data), new Workers(1)];
    return work(importsOf(books, workers)).finally(() => Promise.all([books.stop(), workers.stop()]));
  });
}

function pair(text: string, pairs: [string, string][] = []): [string, string][] {
  const [, spelling, name] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!spelling || !name)
    throw invalid({
      de: 'Das müssen eine Schreibweise und ein Name sein, etwa "Jürgn=Jürgen".',
      en: 'It must be a spelling and a name, such as "Jürgn=Jürgen".',
    });
  return [...pairs, [spelling.trim(), name.trim()]];
}

function printPreview(brought: ImportPreview, preview: boolean): void {
  const { evenings, from, to, results, known, changed, people, leftOut, id } = brought;
  const rows = people.map(({ spelling, name, suggestions: [near], evenings, games, lost }) => [
    spelling === name ? name : `${spelling} = ${name}`,
    ...[evenings, games, lost].map((figure) => String(figure ?? "?")),
    near
      ? say({
          de: `Ist das ${near}? Dann hilft --as "${spelling}=${near}"`,
          en: `Is this ${near}? Then add --as "${spelling}=${near}"`,
        })
      : "",
  ]);
  const heading = say({
    de: ["Name", "Abende", "Spiele", "Verloren", ""],
    en: ["Name", "Evenings", "Games", "Lost", ""],
  });
  console.log(columns([heading, ...rows]));
  for (const one of leftOut) {
    const what = `${one.text} (${say(placeText(one))}: ${say(REASONS[one.why])})`;
    print({ de: `Ausgelassen: ${what}`, en: `Left out: ${what}` });
  }
  print({
    de: `\nErgebnisse: ${results}. Abende: ${evenings}, von ${from} bis ${to}.`,
    en: `\nResults: ${results}. Evenings: ${evenings}, from ${from} to ${to}.`,
  });
  if (known > 0)
    print({
      de: `Schon importiert und nur einmal gezählt: ${known}.`,
      en: `Imported before, and counted once: ${known}.`,
    });
  if (changed > 0)
    print({
      de: `Anstelle eines früheren Imports: ${changed}.`,
      en: `In place of what an earlier import said: ${changed}.`,
    });
  if (id !== null)
    print({
      de: `Das ist Import ${id}. Zurücknehmen: knobel import --take-back ${id}`,
      en: `This is import ${id}. To take it back: knobel import --take-back ${id}`,
    });
  else if (preview)
    print({ de: "Das ist eine Vorschau. Nichts wurde gespeichert.", en: "This is a preview. Nothing was stored." });
  else print({ de: "In der Datei steht nichts Neues.", en: "Nothing in the file is new." });
}

function printList(lines: readonly ImportLine[]): void {
  const rows = lines.map(({ id, file, from, to, results, takenBack }) => [
    `${id}`,
    file,
    say({ de: `${from} bis ${to}`, en: `${from} to ${to}` }),
    say({ de: `${results} Ergebnisse`, en: `${results} results` }),
    takenBack ? say({ de: "zurückgenommen", en: "taken back" }) : "",
  ]);
  if (rows.length > 0) console.log(columns(rows));
  else print({ de: "Es wurde nichts importiert.", en: "Nothing has been imported." });
}

/** The answers to a file's questions, in the order of their flags. */
const choices: Choice[] = [];

const answering = (kind: Choice["kind"]) => (text: string) => {
  const cut = kind === "cell" ? text.indexOf("=") : text.lastIndexOf("=");
  return choices.push({ kind, at: text.slice(0, Math.max(cut, 0)), is: text.slice(cut + 1) });
};

async function bring(file: string, { data, as: names = [], dates, preview = false, json }: Options): Promise<void> {
  const content = readGivenFile(file, LIMITS.importBytes).toString("base64");
  const asked = { file: basename(file), content, dates, names, choices, preview };
  const brought = await withImports(data, (imports) => imports.bring(asked).catch((error) => blame(file, error)));
  return json ? console.log(JSON.stringify(brought)) : printPreview(brought, preview);
}

async function run(file: string | undefined, options: Options, command: Command): Promise<void> {
  const { data, list, takeBack, json } = options;
  if ((file === undefined) === (!list && takeBack === undefined))
    misused(command, {
      de: "Fehler: Nenne eine Datei, oder --list oder --take-back",
      en: "error: give a file, or else --list or --take-back",
    });
  if (file !== undefined) return bring(file, options);
  const lines = await withImports(data, async (imports) => {
    if (takeBack !== undefined) await imports.takeBack({ id: takeBack, takenBack: true });
    return imports.list();
  });
  return json ? console.log(JSON.stringify(lines)) : printList(lines);
}

export function define(command: Command): void {
  takes(command, {
    "[file]": {
      de: "eine CSV-, .xlsx- oder .ods-Datei mit alten Ergebnissen",
      en: "a CSV, .xlsx or .ods file of old results",
    },
    ...DATA_OPTION,
    "--preview": {
      de: "zeigen, was in der Datei steht, und nichts speichern",
      en: "show what the file holds, and store nothing",
    },
    "--as <spelling=name>": {
      de: "wen eine Schreibweise in der Datei meint; geht mehrmals",
      en: "say whom a spelling in the file means; may be repeated",
      parse: pair,
    },
    "--dates <order>": {
      de: "ob in 01/02/2024 der Tag oder der Monat vorn steht",
      en: "whether 01/02/2024 has the day or the month first",
      choices: DATE_ORDERS,
    },
    "--role <place=role>": {
      de: "was eine Spalte (D), Zeilen (3-5) oder beides in einem Blatt (2019!D) sind: date, name, player, lost, games, shared, heading, result oder skip",
      en: "what a column (D), lines (3-5) or either in one sheet (2019!D) are: date, name, player, lost, games, shared, heading, result or skip",
      parse: answering("role"),
    },
    "--sheet <[name=]role>": {
      de: "ein Blatt zählen (use) oder auslassen (skip), oder wie seine Daten laufen (down, across)",
      en: "count a sheet (use) or leave it out (skip), or say how its dates run (down, across)",
      parse: answering("sheet"),
    },
    "--cell <cell=text>": {
      de: "eine Zelle anders lesen, etwa B4=2",
      en: "read a cell otherwise, such as B4=2",
      parse: answering("cell"),
    },
    "--mark <mark=games>": {
      de: "was ein Zeichen überall bedeutet; - ist abwesend",
      en: "what a mark means wherever it stands; - is absent",
      parse: answering("mark"),
    },
    "--year <[sheet=]year>": {
      de: "in welchem Jahr Daten ohne Jahr beginnen",
      en: "the year in which dates without one begin",
      parse: answering("year"),
    },
    "--twice <add>": {
      de: "zusammenzählen, was an einem Tag zweimal dasteht",
      en: "add up what is there twice on one day",
      parse: answering("twice"),
    },
    "--list": { de: "die Importe auflisten", en: "list the imports" },
    "--take-back <number>": { de: "einen Import zurücknehmen", en: "take an import back", parse: wholeNumber(1, 1e9) },
    ...JSON_OPTION,
  }).action(run);
}
