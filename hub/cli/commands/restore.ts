import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { check, MAX_BACKUP_BYTES, madeAt } from "../../backup/archive.ts";
import { lookAt } from "../../backup/merge/merge.ts";
import { stage, swap } from "../../backup/restore.ts";
import { isLocked } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { inFiles } from "../data-folder.ts";
import { print } from "../language.ts";
import { printChanges } from "../merge-report.ts";
import { DATA_OPTION, takes } from "../options.ts";
import { confirm, isAttended } from "../questions.ts";

/** Only someone at a terminal is asked. A script goes on, and is told how to get it all back. */
async function warnOfLoss(file: string, data: string, zip: Uint8Array): Promise<boolean> {
  const { here } = lookAt(data, zip);
  if (!here || here.lacking.length === 0) return false;
  print({
    de: "Das steht nicht in der Sicherung, und wird beiseitegelegt:",
    en: "The backup lacks this, which would be set aside:",
  });
  printChanges(here.lacking);
  const instead = `knobel merge --data ${data} ${file}`;
  if (here.sameClub) print({ de: `Beides behält: ${instead}`, en: `To keep both instead: ${instead}` });
  if (isAttended()) await confirm({ de: "Trotzdem zurückspielen? [j/N]", en: "Restore all the same? [y/N]" });
  return here.sameClub;
}

async function run(file: string, { data }: { data: string }): Promise<void> {
  const zip = readGivenFile(file, MAX_BACKUP_BYTES);
  check(zip);
  const made = madeAt(zip).slice(0, 10);
  if (await isLocked(data))
    throw new Refused({
      de: `Auf ${data} läuft ein Hub. Beende ihn erst, oder nimm seine Seite /backup.`,
      en: `A hub is running on ${data}. Stop it first, or restore on its page /backup.`,
    });
  await inFiles(data, async () => {
    const wasNewer = await warnOfLoss(file, data, zip);
    const kept = stage(data, zip);
    swap(data);
    print({
      de: `Die Sicherung vom ${made} liegt jetzt in ${data}.`,
      en: `Restored the backup of ${made} into ${data}.`,
    });
    if (existsSync(kept))
      print({ de: `Der bisherige Club ist in ${kept} aufgehoben.`, en: `The club that was there is kept in ${kept}.` });
    const back = `knobel merge --data ${data} ${kept}`;
    if (wasNewer) print({ de: `Was er mehr hatte, holt zurück: ${back}`, en: `To get back what it had more: ${back}` });
  });
}

export function define(command: Command): void {
  takes(command, {
    "<file>": {
      de: "eine Zip-Datei von knobel backup oder von der Seite /backup",
      en: "a zip file that knobel backup or the backup page has made",
    },
    ...DATA_OPTION,
  }).action(run);
}
