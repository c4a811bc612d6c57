import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { namesIn } from "../../backup/archive.ts";
import { backUp } from "../../backup/back-up.ts";
import { noteBackup } from "../../backup/reminder.ts";
import { finishRestore } from "../../backup/restore.ts";
import { HUB_FILE, isLocked, readRunning } from "../../files/data-folder.ts";
import { causeOf } from "../../files/disk-refusals.ts";
import { ifPossible, writeSafely } from "../../files/safe-write.ts";
import { JournalFiles } from "../../play/evening/journal-files.ts";
import { askHub } from "../ask-hub.ts";
import { say } from "../language.ts";
import { dataOption } from "../options.ts";

/** A running hub may know the time better than its machine. One that hangs is no reason to go without a backup. */
async function timeAt(data: string): Promise<number> {
  const running = await readRunning(data);
  const told = running && (await askHub(data, running, "GET /api/clock").catch(() => undefined));
  return told?.now ?? Date.now();
}

/** The zip that is there may hold the last copy of a journal that the club has lost. */
function checkReplaceable(file: string, data: string): void {
  const files = new JournalFiles(data);
  const filed = new Set(files.filedIds());
  const gone = files.closedIds().filter((id) => !filed.has(id));
  let held: string[] = [];
  if (gone.length > 0) ifPossible(() => (held = namesIn(readFileSync(file))));
  const ids = gone.filter((id) => held.includes(`evenings/${id}.jsonl`)).join(", ");
  if (ids === "") return;
  throw new Refused({
    de: `${file} enthält Abend ${ids}, der im Datenordner fehlt, und wird nicht überschrieben. Hol sein Journal daraus zurück, oder nimm einen anderen Dateinamen.`,
    en: `${file} holds evening ${ids}, which the data folder lacks, and is not written over. Put its journal back from there, or take another file name.`,
  });
}

export function define(command: Command): void {
  command
    .argument("<file>", say({ de: "die Zip-Datei, die geschrieben wird", en: "the zip file to write" }))
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      if (!(await isLocked(data))) await finishRestore(data);
      if (!existsSync(join(data, HUB_FILE.file)))
        throw new Refused({
          de: `In ${data} liegt kein Club. Nenne seinen Ordner mit --data.`,
          en: `There is no club in ${data}. Name its folder with --data.`,
        });
      checkReplaceable(file, data);
      const { zip, made, evenings, last, isOpen } = backUp(data, { withTonight: true, now: await timeAt(data) });
      try {
        writeSafely(file, zip);
      } catch (error) {
        throw new Refused({
          de: `${file} lässt sich nicht schreiben: ${causeOf(error).de}.`,
          en: `Cannot write ${file}: ${causeOf(error).en}.`,
        });
      }
      noteBackup(data, last, made);
      console.log(
        say({
          de: `${file} ist geschrieben. Abgeschlossene Abende: ${evenings}.`,
          en: `Wrote ${file}. Closed evenings: ${evenings}.`,
        }),
      );
      console.log(
        say({
          de: "Darin stehen das Kennwort des Spielleiters und die Schlüssel der Becher. Gib die Datei nur deiner Vertretung.",
          en: "It holds the host's secret and the cups' keys, so give it only to your deputy.",
        }),
      );
      if (isOpen)
        console.log(
          say({
            de: "Auch der laufende Abend steht darin, mit dem Geheimnis, aus dem seine verdeckten Würfel folgen.",
            en: "It also holds the open evening, with the seed from which its covered dice follow.",
          }),
        );
    });
}
