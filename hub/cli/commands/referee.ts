import type { Command } from "commander";
import { MAX_RECORD_BYTES } from "../../../shared/record/limits.ts";
import { type Refereed, referee } from "../../../shared/record/referee.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { readTextFile } from "../../files/text/read.ts";
import { Commentary, summaryLines } from "../commentary.ts";
import { language, print, say } from "../language.ts";
import { takes } from "../options.ts";

/** The line at fault of a file that cannot be read at all. */
const WHOLE_FILE = 0;

function judge(file: string, commentary?: Commentary): Refereed {
  try {
    return referee(readTextFile(file, MAX_RECORD_BYTES), (event, rules) => commentary?.hear(event, rules), language);
  } catch (error) {
    if (error instanceof Refused) return { ok: false, error: { line: WHOLE_FILE, message: say(error.texts) } };
    throw error;
  }
}

function printJson(file: string): boolean {
  const judged = judge(file);
  console.log(JSON.stringify(judged.ok ? judged.verdict : { error: judged.error }));
  return judged.ok;
}

function printReadable(file: string, at: number): boolean {
  const commentary = new Commentary();
  const judged = judge(file, commentary);
  commentary.flush();
  if (at > 0) console.log();
  if (judged.ok) {
    print({ de: `${file}: angenommen`, en: `${file}: accepted` });
    console.log([...commentary.lines, "", ...summaryLines(judged.verdict, judged.proof)].join("\n"));
  } else if (judged.error.line === WHOLE_FILE) console.error(`knobel: ${judged.error.message}`);
  else
    print({
      de: `${file}: abgelehnt in Zeile ${judged.error.line}. ${judged.error.message}`,
      en: `${file}: refused at line ${judged.error.line}. ${judged.error.message}`,
    });
  return judged.ok;
}

export function define(command: Command): void {
  takes(command, {
    "<file...>": {
      de: `Spielprotokolle, jedes bis ${MAX_RECORD_BYTES / 2 ** 20} MB`,
      en: `game records, each of up to ${MAX_RECORD_BYTES / 2 ** 20} MB`,
    },
    "--json": { de: "für jede Datei eine Zeile JSON ausgeben", en: "print one line of JSON for each file" },
  }).action((files: string[], { json }: { json?: true }) => {
    if (files.map(json ? printJson : printReadable).includes(false)) process.exitCode = 1;
  });
}
