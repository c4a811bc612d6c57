import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { check, MAX_BACKUP_BYTES, madeAt } from "../../backup/archive.ts";
import { lookAt } from "../../backup/merge/merge.ts";
import { stage, swap } from "../../backup/restore.ts";
import { isLocked, lockDataFolder } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { CANCELLED } from "../../flash/questions.ts";
import { say } from "../language.ts";
import { agrees, isAttended, printChanges } from "../merge-report.ts";
import { dataOption } from "../options.ts";

/** Only someone at a terminal is asked. A script goes on, and is told how to get it all back. */
async function warnOfLoss(file: string, data: string, zip: Uint8Array): Promise<boolean> {
  const { here } = lookAt(data, zip);
  if (!here || here.lacking.length === 0) return false;
  console.log(
    say({
      de: "Das steht nicht in der Sicherung, und wird beiseitegelegt:",
      en: "The backup lacks this, which would be set aside:",
    }),
  );
  printChanges(here.lacking);
  const instead = `knobel merge --data ${data} ${file}`;
  if (here.sameClub) console.log(say({ de: `Beides behält: ${instead}`, en: `To keep both instead: ${instead}` }));
  if (isAttended() && !(await agrees(say({ de: "Trotzdem zurückspielen?", en: "Restore all the same?" }))))
    throw new Refused(CANCELLED);
  return here.sameClub;
}

export function define(command: Command): void {
  command
    .argument(
      "<file>",
      say({
        de: "eine Zip-Datei von knobel backup oder von der Seite /backup",
        en: "a zip file that knobel backup or the backup page has made",
      }),
    )
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      const zip = readGivenFile(file, MAX_BACKUP_BYTES);
      check(zip);
      const made = madeAt(zip);
      if (await isLocked(data))
        throw new Refused({
          de: `Auf ${data} läuft ein Hub. Beende ihn erst, oder nimm seine Seite /backup.`,
          en: `A hub is running on ${data}. Stop it first, or restore on its page /backup.`,
        });
      const unlock = await lockDataFolder(data);
      try {
        // One that a power cut interrupted.
        swap(data);
        const wasNewer = await warnOfLoss(file, data, zip);
        const kept = stage(data, zip);
        swap(data);
        console.log(
          say({
            de: `Die Sicherung vom ${made.slice(0, 10)} liegt jetzt in ${data}.`,
            en: `Restored the backup of ${made.slice(0, 10)} into ${data}.`,
          }),
        );
        if (existsSync(kept))
          console.log(
            say({
              de: `Der bisherige Club ist in ${kept} aufgehoben.`,
              en: `The club that was there is kept in ${kept}.`,
            }),
          );
        const back = `knobel merge --data ${data} ${kept}`;
        if (wasNewer)
          console.log(
            say({ de: `Was er mehr hatte, holt zurück: ${back}`, en: `To get back what it had more: ${back}` }),
          );
      } finally {
        await unlock();
      }
    });
}
