import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Parsed } from "../../api/contract.ts";
import { Failure } from "../../api/failure.ts";
import type { DateOrder, ImportLine, ImportPreview } from "../../api/import.ts";
import { DATE_ORDERS } from "../../api/import.ts";
import { LIMITS } from "../../api/limits.ts";
import { finishRestore } from "../../backup/restore.ts";
import { Books } from "../../books/books.ts";
import { type Imports, importsOf } from "../../features/import/start.ts";
import { lockDataFolder, readRunning } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { Workers } from "../../files/workers.ts";
import { askHub } from "../ask-hub.ts";
import { columns } from "../columns.ts";
import { inWords } from "../language.ts";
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
      inWords(
        'Das müssen eine Schreibweise und ein Name sein, etwa "Jürgn=Jürgen".',
        'It must be a spelling and a name, such as "Jürgn=Jürgen".',
      ),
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
      ? inWords(
          `Ist das ${near}? Dann hilft --as "${spelling}=${near}"`,
          `Is this ${near}? Then add --as "${spelling}=${near}"`,
        )
      : "",
  ]);
  console.log(
    columns([
      inWords(["Name", "Abende", "Spiele", "Verloren", ""], ["Name", "Evenings", "Games", "Lost", ""]),
      ...rows,
    ]),
  );
  for (const text of skipped) console.log(inWords(`Ausgelassen: ${text}`, `Left out: ${text}`));
  console.log(
    inWords(
      `\nErgebnisse: ${results}. Abende: ${evenings}, von ${from} bis ${to}.`,
      `\nResults: ${results}. Evenings: ${evenings}, from ${from} to ${to}.`,
    ),
  );
  if (known > 0)
    console.log(
      inWords(`Schon importiert und nur einmal gezählt: ${known}.`, `Imported before, and counted once: ${known}.`),
    );
  if (changed > 0)
    console.log(
      inWords(`Anstelle eines früheren Imports: ${changed}.`, `In place of what an earlier import said: ${changed}.`),
    );
  if (id !== null)
    console.log(
      inWords(
        `Das ist Import ${id}. Zurücknehmen: knobel import --take-back ${id}`,
        `This is import ${id}. To take it back: knobel import --take-back ${id}`,
      ),
    );
  else
    console.log(
      preview
        ? inWords("Das ist eine Vorschau. Nichts wurde gespeichert.", "This is a preview. Nothing was stored.")
        : inWords("In der Datei steht nichts Neues.", "Nothing in the file is new."),
    );
}

function printList(lines: readonly ImportLine[]): void {
  const rows = lines.map(({ id, file, from, to, results, takenBack }) => [
    `${id}`,
    file,
    inWords(`${from} bis ${to}`, `${from} to ${to}`),
    inWords(`${results} Ergebnisse`, `${results} results`),
    takenBack ? inWords("zurückgenommen", "taken back") : "",
  ]);
  console.log(rows.length > 0 ? columns(rows) : inWords("Es wurde nichts importiert.", "Nothing has been imported."));
}

export function define(command: Command): void {
  command
    .argument(
      "[file]",
      inWords(
        "eine Zeile je Spieler und Abend (Datum, Name, Spiele, Verloren), oder je Spieler eine Spalte verlorener Spiele",
        "a row for each player and evening (date, name, games, lost), or a column of lost games for each player",
      ),
    )
    .addOption(dataOption())
    .option(
      "--preview",
      inWords("zeigen, was in der Datei steht, und nichts speichern", "show what the file holds, and store nothing"),
    )
    .option(
      "--as <spelling=name>",
      inWords(
        "wen eine Schreibweise in der Datei meint; geht mehrmals",
        "say whom a spelling in the file means; may be repeated",
      ),
      pair,
    )
    .addOption(
      new Option(
        "--dates <order>",
        inWords(
          "ob in 01/02/2024 der Tag oder der Monat vorn steht",
          "whether 01/02/2024 has the day or the month first",
        ),
      ).choices(DATE_ORDERS),
    )
    .option("--list", inWords("die Importe auflisten", "list the imports"))
    .option("--take-back <number>", inWords("einen Import zurücknehmen", "take an import back"), wholeNumber(1, 1e9))
    .option("--json", inWords("JSON ausgeben", "print JSON"))
    .action(
      async (file: string | undefined, { data, as: names = [], dates, preview, list, takeBack, json }: Options) => {
        if ((file === undefined) === (!list && takeBack === undefined))
          command.error(
            inWords(
              "Fehler: Nenne eine Datei, oder --list oder --take-back",
              "error: give a file, or else --list or --take-back",
            ),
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
              if (!(error instanceof Failure)) throw error;
              const hint = error.message.endsWith("month come first?") ? " (--dates dmy / --dates mdy)" : "";
              throw new Failure({ de: `${file}: ${error.texts.de}${hint}`, en: `${file}: ${error.texts.en}${hint}` });
            });
          return json ? console.log(JSON.stringify(brought)) : printPreview(brought, preview === true);
        });
      },
    );
}
