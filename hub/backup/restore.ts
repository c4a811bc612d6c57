// A restored or merged club is first written beside this one, and then changes places with it. That second step survives
// a power cut: whoever opens the data folder next finishes it.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refused } from "../../shared/words/refused.ts";
import { CUPS_FILE } from "../cups/registry.ts";
import { HUB_FILE, lockDataFolder } from "../files/data-folder.ts";
import { Unwritable } from "../files/disk-refusals.ts";
import { ifPossible, rename, syncFolder, withFolders, writeSafely } from "../files/safe-write.ts";
import { readStored } from "../files/stored.ts";
import { JournalFiles, TONIGHT_FILE } from "../play/evening/journal-files.ts";
import { RESTORED } from "../play/journal/entry.ts";
import { readJournal } from "../play/journal/read.ts";
import { journalWriter } from "../play/journal/writer.ts";
import { badBackup, madeAt, unpack } from "./archive.ts";
import { damageIn, filesIn, goesWithClub, isClubs } from "./inventory.ts";
import { noteBackup } from "./reminder.ts";

const STAGING_FOLDER = "restoring";
const KEPT_FOLDER = "before-restore";
/** In the staging folder. `ready` holds the `Swap`, and becomes `cleared` once the old club has moved. */
const [CLUB, READY, CLEARED] = ["club", "ready", "cleared"];

interface Swap {
  /** The folder for the old club, within the data folder. */
  readonly kept: string;
  /** By default all that goes with the club. */
  readonly leaving?: readonly string[];
}

const NOTHING_CHANGED = { de: "Der Club ist, wie er war.", en: "The club is as it was." };
const HALF_DONE = {
  de: "Nichts ist verloren. Der nächste Start von Knobelbecher führt es zu Ende.",
  en: "Nothing is lost. The hub's next start finishes the restore or merge.",
};

export const remove = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Whoever held the backup could have read the seed, or played on and gone back. So the record will say so. */
function markRestored(path: string): void {
  const journal = existsSync(path) ? readJournal(path) : undefined;
  if (!journal || journal.entries.some((entry) => "closed" in entry)) return;
  journalWriter(path, journal).append({ at: Date.now(), topic: RESTORED, note: {} });
}

export function damagedInBackup(club: string, { texts }: Refused): Refused {
  const cause = (text: string) => text.split(club).join("…").split(". ")[0];
  return badBackup({
    de: `Der Club in der Sicherung war schon beschädigt: ${cause(texts.de)}. Um den Rest zu retten, entpack das Zip in einen leeren Ordner.`,
    en: `The club in the backup was damaged already: ${cause(texts.en)}. To rescue the rest, unpack the zip into an empty folder.`,
  });
}

/** A club's older backup must not bring back a secret that it has given up since. A hub that runs has printed its own. */
function keepOwnSecret(data: string, club: string, isRunning: boolean): void {
  ifPossible(() => {
    const isOwn = () => {
      const [here, there] = [data, club].map((folder) => readStored(folder, CUPS_FILE)?.hub);
      return here && here === there;
    };
    if ((isRunning || isOwn()) && readStored(data, HUB_FILE))
      writeSafely(join(club, HUB_FILE.file), readFileSync(join(data, HUB_FILE.file)));
  });
}

/** Has a club written into an empty folder. If that throws, nothing is left of it. */
export function stageClub(data: string, write: (club: string) => Swap): void {
  const staging = join(data, STAGING_FOLDER);
  const club = join(staging, CLUB);
  try {
    remove(staging);
    for (const folder of [staging, club]) mkdirSync(folder, { mode: 0o700 });
    const swap = write(club);
    for (const folder of readdirSync(club, { withFileTypes: true }))
      if (folder.isDirectory()) syncFolder(join(club, folder.name));
    writeSafely(join(staging, READY), JSON.stringify(swap));
  } catch (error) {
    ifPossible(() => remove(staging));
    throw error instanceof Refused ? error : new Unwritable(staging, error, NOTHING_CHANGED);
  }
}

/** Writes a backup's files beside the club, and refuses one that a hub could not open. Gives where the club will be kept. */
export function stage(data: string, zip: Uint8Array, { isRunning = false } = {}): string {
  let number = 1;
  while (existsSync(join(data, KEPT_FOLDER, String(number)))) number++;
  const kept = join(KEPT_FOLDER, String(number));
  stageClub(data, (club) => {
    for (const [name, bytes] of unpack(zip)) {
      // A backup may have taken along whatever else lay in the folder. That replaces nothing.
      if (!isClubs(name) && (goesWithClub(name) || existsSync(join(data, name)))) continue;
      writeSafely(withFolders(join(club, name)), bytes);
    }
    const damage = damageIn(club, { withTonight: true });
    if (damage) throw damagedInBackup(club, damage);
    keepOwnSecret(data, club, isRunning);
    markRestored(join(club, TONIGHT_FILE));
    noteBackup(club, new JournalFiles(club).highestClosed, madeAt(zip));
    return { kept };
  });
  return join(data, kept);
}

function move(from: string, names: readonly string[], to: string): void {
  for (const name of names) rename(join(from, name), withFolders(join(to, name)));
  for (const folder of new Set([...names.map(dirname), "."])) {
    for (const side of [to, from]) syncFolder(join(side, folder));
    if (folder !== ".") ifPossible(() => rmdirSync(join(from, folder)));
  }
}

/** For the process that has locked the folder. */
export function swap(data: string): void {
  const staging = join(data, STAGING_FOLDER);
  const club = join(staging, CLUB);
  try {
    if (existsSync(join(staging, READY))) {
      const ready: Swap | number = JSON.parse(readFileSync(join(staging, READY), "utf8"));
      // The last release wrote the folder's number alone.
      const { kept, leaving }: Swap = typeof ready === "number" ? { kept: join(KEPT_FOLDER, String(ready)) } : ready;
      const names = filesIn(data).filter((name) => leaving?.includes(name) ?? goesWithClub(name));
      move(data, names, join(data, kept));
      rename(join(staging, READY), join(staging, CLEARED));
      syncFolder(staging);
    }
    if (existsSync(join(staging, CLEARED)) && existsSync(club)) {
      const names = readdirSync(club, { recursive: true, encoding: "utf8" });
      const files = names.filter((name) => statSync(join(club, name)).isFile());
      move(club, files, data);
    }
    remove(staging);
  } catch (error) {
    throw new Unwritable(data, error, HALF_DONE);
  }
}

/** Does nothing unless a restore was begun. */
export async function finishRestore(data: string): Promise<void> {
  if (!existsSync(join(data, STAGING_FOLDER))) return;
  const unlock = await lockDataFolder(data);
  try {
    swap(data);
  } finally {
    await unlock();
  }
}
