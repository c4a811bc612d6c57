// Which files of the data folder are the hub's, and whether they are sound. Anything else there is left alone.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refused } from "../../shared/words/refused.ts";
import { BOOKMARK_FILE, refuseAt } from "../books/bookmark.ts";
import { CASH_FILE } from "../books/cash-book/cash-book.ts";
import { MERGED_FILES } from "../books/cash-book/migrations.ts";
import { CLUB_FILE } from "../books/club-file.ts";
import { BooksFolder } from "../books/folder.ts";
import { CACHE_FOLDER } from "../books/summaries/cache.ts";
import { CUPS_FILE } from "../cups/registry.ts";
import { WIFI_FILE } from "../cups/wifis.ts";
import { TOURNAMENT_FILE } from "../features/tournament/start.ts";
import { HUB_FILE, RUNNING_FILE } from "../files/data-folder.ts";
import { Damaged, readIfThere } from "../files/disk-refusals.ts";
import { MEDIA_FOLDER, stemOf } from "../files/media.ts";
import { ORIGINALS_FOLDER } from "../files/migration.ts";
import { SETTINGS_FILE } from "../files/settings.ts";
import { readStored, type StoredFormat } from "../files/stored.ts";
import { DEVICES_FILE } from "../http/devices.ts";
import { readHistory } from "../play/evening/history.ts";
import { EVENINGS_FILE, JournalFiles, TONIGHT_FILE } from "../play/evening/journal-files.ts";
import { readJournal } from "../play/journal/read.ts";
import { LOBBY_FILE } from "../play/lobby/lobby.ts";
import { RECEIPT_FILE } from "./receipt.ts";
import { BACKUP_FILE } from "./reminder.ts";

export const CLUBS_FORMATS: readonly StoredFormat[] = [
  HUB_FILE,
  CUPS_FILE,
  LOBBY_FILE,
  EVENINGS_FILE,
  CLUB_FILE,
  BOOKMARK_FILE,
  TOURNAMENT_FILE,
  SETTINGS_FILE,
];

/** Every JSON file that a hub needs in the data folder. A test compares this list with what a hub writes. */
export const STORED_FORMATS: readonly StoredFormat[] = [...CLUBS_FORMATS, BACKUP_FILE, WIFI_FILE, DEVICES_FILE];

/** Holds a backup while it is compared with the club. */
export const UNPACKED_FOLDER = "unpacked";

export const CLOSED_JOURNAL = /^evenings\/\d+\.jsonl$/;
const MEDIA = new RegExp(`^${MEDIA_FOLDER}/([0-9a-f]{20})\\.(png|jpg|wav)$`);
const FORMER_FORMATS = [...MERGED_FILES, ...CLUBS_FORMATS.flatMap(({ joins = [] }) => joins)];
const CLUBS_NAMES = [CASH_FILE, TONIGHT_FILE, ...[...CLUBS_FORMATS, ...FORMER_FORMATS].map(({ file }) => file)];
/** Of an evening that two laptops went on with, the version that does not count. */
export const ASIDE_JOURNAL = /^evenings\/aside-([0-9a-f]+)\.jsonl$/;
const LAPTOPS_PATTERNS = [
  /^damaged-[0-9a-f]+\.jsonl$/,
  /^mosquitto\/knobel\.(passwords|acl)$/,
  new RegExp(`^${ORIGINALS_FOLDER}/[\\w-]+\\.jsonl?$`),
];
const CLUBS_PATTERNS = [CLOSED_JOURNAL, ASIDE_JOURNAL, MEDIA, ...LAPTOPS_PATTERNS];
const MADE_AGAIN = new RegExp(`^(${CACHE_FOLDER}/\\d+(\\.choices)?\\.json|sounds/\\w+\\.wav)$`);
const FOLDERS = ["evenings", MEDIA_FOLDER, "mosquitto", ORIGINALS_FOLDER, CACHE_FOLDER, "sounds"];

/** What a backup holds. The Wi-Fi passwords are not among it, since no route may give them out. */
export const isClubs = (name: string) => CLUBS_NAMES.includes(name) || CLUBS_PATTERNS.some((one) => one.test(name));

/** What of that a merge leaves alone. */
export const isLaptops = (name: string) => name === HUB_FILE.file || LAPTOPS_PATTERNS.some((one) => one.test(name));

/** What a restore moves away: the club, and what a hub has made of it. */
export const goesWithClub = (name: string) =>
  isClubs(name) || MADE_AGAIN.test(name) || [BACKUP_FILE.file, RECEIPT_FILE.file, RUNNING_FILE.file].includes(name);

/** The files at the top of a data folder and in the hub's own folders there, by their paths in it. */
export function filesIn(data: string, folder = ""): string[] {
  return readdirSync(join(data, folder))
    .sort()
    .flatMap((entry) => {
      const name = folder + entry;
      const found = statSync(join(data, name), { throwIfNoEntry: false });
      return found?.isFile() ? name : found?.isDirectory() && FOLDERS.includes(name) ? filesIn(data, `${name}/`) : [];
    });
}

export function refusalsOf(checks: readonly (() => unknown)[]): Refused[] {
  return checks.flatMap((check) => {
    try {
      check();
      return [];
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  });
}

function checkBooks(data: string): void {
  refuseAt(new BooksFolder(data).read().loss);
}

function checkMedia(data: string): void {
  for (const name of existsSync(join(data, MEDIA_FOLDER)) ? filesIn(data, `${MEDIA_FOLDER}/`) : []) {
    const [, stem] = MEDIA.exec(name) ?? [];
    const bytes = stem && readIfThere(join(data, name));
    if (bytes && stemOf(bytes) !== stem)
      throw new Damaged(join(data, name), { de: "ist beschädigt", en: "is damaged" });
  }
}

/** What is wrong with all but the journals. */
export function damageBesideJournals(data: string, formats = STORED_FORMATS): Refused[] {
  const stored = formats.map((format) => () => readStored(data, format));
  return refusalsOf([...stored, () => checkBooks(data), () => checkMedia(data)]);
}

/** The first thing that a hub would find damaged in this club. A journal that is gone is no damage to the rest. */
export function damageIn(data: string, { withTonight }: { withTonight: boolean }): Refused | undefined {
  const files = new JournalFiles(data);
  const closed = files.filedIds().map((id) => () => readHistory({ id, path: files.closedPath(id), entries: null }));
  const tonight = () => withTonight && existsSync(files.tonight) && readJournal(files.tonight, () => false);
  return damageBesideJournals(data, CLUBS_FORMATS)[0] ?? refusalsOf([tonight, ...closed])[0];
}
