import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { namesIn } from "../../backup/archive.ts";
import { backUp } from "../../backup/back-up.ts";
import { noteBackup } from "../../backup/reminder.ts";
import { finishRestore } from "../../backup/restore.ts";
import { HUB_FILE, isLocked } from "../../files/data-folder.ts";
import { causeOf } from "../../files/disk-refusals.ts";
import { ifPossible, writeSafely } from "../../files/safe-write.ts";
import { JournalFiles } from "../../play/evening/journal-files.ts";
import { hubOn } from "../data-folder.ts";
import { print } from "../language.ts";
import { DATA_OPTION, takes } from "../options.ts";

/** The zip that is there may hold the last copy of a journal that the club has lost. */
function checkReplaceable(file: string, data: string): void {
  const files = new JournalFiles(data);
  const filed = new Set(files.filedIds());
  const gone = files.closedIds().filter((id) => !filed.has(id));
  const held = (gone.length > 0 && ifPossible(() => namesIn(readFileSync(file)))) || [];
  const ids = gone.filter((id) => held.includes(`evenings/${id}.jsonl`)).join(", ");
  if (ids === "") return;
  throw new Refused({
    de: `${file} enthält Abend ${ids}, der im Datenordner fehlt, und wird nicht überschrieben. Hol sein Journal daraus zurück, oder nimm einen anderen Dateinamen.`,
    en: `${file} holds evening ${ids}, which the data folder lacks, and is not written over. Put its journal back from there, or take another file name.`,
  });
}

async function run(file: string, { data }: { data: string }): Promise<void> {
  if (!(await isLocked(data))) await finishRestore(data);
  if (!existsSync(join(data, HUB_FILE.file)))
    throw new Refused({
      de: `In ${data} liegt kein Club. Nenne seinen Ordner mit --data.`,
      en: `There is no club in ${data}. Name its folder with --data.`,
    });
  checkReplaceable(file, data);
  // A running hub may know the time better than its machine. One that hangs is no reason to go without a backup.
  const ask = await hubOn(data);
  const clock = await ask?.("GET /api/clock").catch(() => undefined);
  const { zip, made, evenings, last, isOpen } = backUp(data, { withTonight: true, now: clock?.now ?? Date.now() });
  try {
    writeSafely(file, zip);
  } catch (error) {
    throw new Refused({
      de: `${file} lässt sich nicht schreiben: ${causeOf(error).de}.`,
      en: `Cannot write ${file}: ${causeOf(error).en}.`,
    });
  }
  noteBackup(data, last, made);
  print({
    de: `${file} ist geschrieben. Abgeschlossene Abende: ${evenings}.`,
    en: `Wrote ${file}. Closed evenings: ${evenings}.`,
  });
  print({
    de: "Darin stehen das Kennwort des Spielleiters und die Schlüssel der Becher. Gib die Datei nur deiner Vertretung.",
    en: "It holds the host's secret and the cups' keys, so give it only to your deputy.",
  });
  if (isOpen)
    print({
      de: "Auch der laufende Abend steht darin, mit dem Geheimnis, aus dem seine verdeckten Würfel folgen.",
      en: "It also holds the open evening, with the seed from which its covered dice follow.",
    });
}

export function define(command: Command): void {
  takes(command, {
    "<file>": { de: "die Zip-Datei, die geschrieben wird", en: "the zip file to write" },
    ...DATA_OPTION,
  }).action(run);
}
