import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { check, madeAt } from "../../backup/archive.ts";
import { stage, swap } from "../../backup/restore.ts";
import { isLocked, lockDataFolder } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { say } from "../language.ts";
import { dataOption } from "../options.ts";

const MAX_BYTES = 1024 * 2 ** 20;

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
      const zip = readGivenFile(file, MAX_BYTES);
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
      } finally {
        await unlock();
      }
    });
}
