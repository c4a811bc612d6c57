import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import type { Parsed } from "../../api/contract.ts";
import type { Choice, DateOrder, ImportLine, ImportPreview } from "../../api/import.ts";
import { DATE_ORDERS } from "../../api/import.ts";
import { LIMITS } from "../../api/limits.ts";
import { finishRestore } from "../../backup/restore.ts";
import { Books } from "../../books/books.ts";
import { placeText, REASONS } from "../../domain/sheet-words.ts";
import { type Imports, importsOf } from "../../features/import/start.ts";
import { lockDataFolder, readRunning } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { Workers } from "../../runtime/workers.ts";
import { askHub } from "../ask-hub.ts";
import { columns } from "../columns.ts";
import { say } from "../language.ts";
import { dataOption, wholeNumber } from "../options.ts";

interface Options {
  data: string;
  as?: [string, string][];
  dates?: DateOrder;
  preview?: true;
  list?: true;
  takeBack?: number;
  json?: true;
}

type Importer = Pick<Imports, "list" | "bring"> & {
  takeBack(asked: Parsed<"POST /api/imports/take-back">): Promise<unknown>;
};

/** Through the folder's hub while that runs, and in its files otherwise. */
async function withImports(data: string, work: (imports: Importer) => Promise<void>): Promise<void> {
  const running = await readRunning(data);
  if (running) {
    return work({
      list: async () => [...(await askHub(data, running, "GET /api/imports"))],
      bring: (asked) => askHub(data, running, "POST /api/imports", asked),
      takeBack: (asked) => askHub(data, running, "POST /api/imports/take-back", asked),
    });
  }
  await finishRestore(data);
  const unlock = await lockDataFolder(data);
  const [books, workers] = [new Books(data), new Workers(1)];
  try {
    await work(importsOf(books, workers));
  } finally {
    await Promise.all([books.stop(), workers.stop()]);
    await unlock();
  }
}

function pair(text: string, pairs: [string, string][] = []): [string, string][] {
  const [, spelling, name] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!spelling || !name)
    throw new InvalidArgumentError(
      say({
        de: 'Das müssen eine Schreibweise und ein Name sein, etwa "Jürgn=Jürgen".',
        en: 'It must be a spelling and a name, such as "Jürgn=Jürgen".',
      }),
    );
  return [...pairs, [spelling.trim(), name.trim()]];
}

function printPreview(
  { evenings, from, to, results, known, changed, people, leftOut, id }: ImportPreview,
  preview: boolean,
): void {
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
  console.log(
    columns([
      say({ de: ["Name", "Abende", "Spiele", "Verloren", ""], en: ["Name", "Evenings", "Games", "Lost", ""] }),
      ...rows,
    ]),
  );
  for (const one of leftOut) {
    const what = `${one.text} (${say(placeText(one))}: ${say(REASONS[one.why])})`;
    console.log(say({ de: `Ausgelassen: ${what}`, en: `Left out: ${what}` }));
  }
  console.log(
    say({
      de: `\nErgebnisse: ${results}. Abende: ${evenings}, von ${from} bis ${to}.`,
      en: `\nResults: ${results}. Evenings: ${evenings}, from ${from} to ${to}.`,
    }),
  );
  if (known > 0)
    console.log(
      say({
        de: `Schon importiert und nur einmal gezählt: ${known}.`,
        en: `Imported before, and counted once: ${known}.`,
      }),
    );
  if (changed > 0)
    console.log(
      say({
        de: `Anstelle eines früheren Imports: ${changed}.`,
        en: `In place of what an earlier import said: ${changed}.`,
      }),
    );
  if (id !== null)
    console.log(
      say({
        de: `Das ist Import ${id}. Zurücknehmen: knobel import --take-back ${id}`,
        en: `This is import ${id}. To take it back: knobel import --take-back ${id}`,
      }),
    );
  else
    console.log(
      preview
        ? say({ de: "Das ist eine Vorschau. Nichts wurde gespeichert.", en: "This is a preview. Nothing was stored." })
        : say({ de: "In der Datei steht nichts Neues.", en: "Nothing in the file is new." }),
    );
}

function printList(lines: readonly ImportLine[]): void {
  const rows = lines.map(({ id, file, from, to, results, takenBack }) => [
    `${id}`,
    file,
    say({ de: `${from} bis ${to}`, en: `${from} to ${to}` }),
    say({ de: `${results} Ergebnisse`, en: `${results} results` }),
    takenBack ? say({ de: "zurückgenommen", en: "taken back" }) : "",
  ]);
  console.log(
    rows.length > 0 ? columns(rows) : say({ de: "Es wurde nichts importiert.", en: "Nothing has been imported." }),
  );
}

/** The flags that answer a file's questions, each with its argument. */
const ANSWERS = {
  role: [
    "place=role",
    {
      de: "was eine Spalte (D), Zeilen (3-5) oder beides in einem Blatt (2019!D) sind: date, name, player, lost, games, shared, heading, result oder skip",
      en: "what a column (D), lines (3-5) or either in one sheet (2019!D) are: date, name, player, lost, games, shared, heading, result or skip",
    },
  ],
  sheet: [
    "[name=]role",
    {
      de: "ein Blatt zählen (use) oder auslassen (skip), oder wie seine Daten laufen (down, across)",
      en: "count a sheet (use) or leave it out (skip), or say how its dates run (down, across)",
    },
  ],
  cell: ["cell=text", { de: "eine Zelle anders lesen, etwa B4=2", en: "read a cell otherwise, such as B4=2" }],
  mark: [
    "mark=games",
    { de: "was ein Zeichen überall bedeutet; - ist abwesend", en: "what a mark means wherever it stands; - is absent" },
  ],
  year: [
    "[sheet=]year",
    { de: "in welchem Jahr Daten ohne Jahr beginnen", en: "the year in which dates without one begin" },
  ],
  twice: [
    "add",
    { de: "zusammenzählen, was an einem Tag zweimal dasteht", en: "add up what is there twice on one day" },
  ],
} as const;

export function define(command: Command): void {
  const choices: Choice[] = [];
  command
    .argument(
      "[file]",
      say({
        de: "eine CSV-, .xlsx- oder .ods-Datei mit alten Ergebnissen",
        en: "a CSV, .xlsx or .ods file of old results",
      }),
    )
    .addOption(dataOption())
    .option(
      "--preview",
      say({
        de: "zeigen, was in der Datei steht, und nichts speichern",
        en: "show what the file holds, and store nothing",
      }),
    )
    .option(
      "--as <spelling=name>",
      say({
        de: "wen eine Schreibweise in der Datei meint; geht mehrmals",
        en: "say whom a spelling in the file means; may be repeated",
      }),
      pair,
    )
    .addOption(
      new Option(
        "--dates <order>",
        say({
          de: "ob in 01/02/2024 der Tag oder der Monat vorn steht",
          en: "whether 01/02/2024 has the day or the month first",
        }),
      ).choices(DATE_ORDERS),
    );
  for (const kind of Object.keys(ANSWERS) as (keyof typeof ANSWERS)[]) {
    command.option(`--${kind} <${ANSWERS[kind][0]}>`, say(ANSWERS[kind][1]), (text: string) => {
      const cut = kind === "cell" ? text.indexOf("=") : text.lastIndexOf("=");
      return choices.push({ kind, at: text.slice(0, Math.max(cut, 0)), is: text.slice(cut + 1) });
    });
  }
  command
    .option("--list", say({ de: "die Importe auflisten", en: "list the imports" }))
    .option(
      "--take-back <number>",
      say({ de: "einen Import zurücknehmen", en: "take an import back" }),
      wholeNumber(1, 1e9),
    )
    .option("--json", say({ de: "JSON ausgeben", en: "print JSON" }))
    .action(
      async (file: string | undefined, { data, as: names = [], dates, preview, list, takeBack, json }: Options) => {
        if ((file === undefined) === (!list && takeBack === undefined))
          command.error(
            say({
              de: "Fehler: Nenne eine Datei, oder --list oder --take-back",
              en: "error: give a file, or else --list or --take-back",
            }),
          );
        const content = file === undefined ? "" : readGivenFile(file, LIMITS.importBytes).toString("base64");
        await withImports(data, async (imports) => {
          if (file === undefined) {
            if (takeBack !== undefined) await imports.takeBack({ id: takeBack, takenBack: true });
            const lines = await imports.list();
            return json ? console.log(JSON.stringify(lines)) : printList(lines);
          }
          const brought = await imports
            .bring({ file: basename(file), content, dates, names, choices, preview: preview === true })
            .catch((error) => {
              if (!(error instanceof Refused)) throw error;
              throw new Refused({ de: `${file}: ${error.texts.de}`, en: `${file}: ${error.texts.en}` });
            });
          return json ? console.log(JSON.stringify(brought)) : printPreview(brought, preview === true);
        });
      },
    );
}
