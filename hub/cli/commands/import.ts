import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import type { Parsed } from "../../api/contract.ts";
import type { DateOrder, ImportLine, ImportPreview } from "../../api/import.ts";
import { DATE_ORDERS } from "../../api/import.ts";
import { LIMITS } from "../../api/limits.ts";
import { finishRestore } from "../../backup/restore.ts";
import { Books } from "../../books/books.ts";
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
  { evenings, from, to, results, known, changed, people, skipped, id }: ImportPreview,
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
  for (const text of skipped) console.log(say({ de: `Ausgelassen: ${text}`, en: `Left out: ${text}` }));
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

export function define(command: Command): void {
  command
    .argument(
      "[file]",
      say({
        de: "eine Zeile je Spieler und Abend (Datum, Name, Spiele, Verloren), oder je Spieler eine Spalte verlorener Spiele",
        en: "a row for each player and evening (date, name, games, lost), or a column of lost games for each player",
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
    )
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
            .bring({ file: basename(file), content, dates, names, preview: preview === true })
            .catch((error) => {
              if (!(error instanceof Refused)) throw error;
              const hint = error.message.endsWith("month come first?") ? " (--dates dmy / --dates mdy)" : "";
              throw new Refused({ de: `${file}: ${error.texts.de}${hint}`, en: `${file}: ${error.texts.en}${hint}` });
            });
          return json ? console.log(JSON.stringify(brought)) : printPreview(brought, preview === true);
        });
      },
    );
}
