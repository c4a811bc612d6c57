import { existsSync } from "node:fs";
import { messageOf, textsOf } from "../../api/failure.ts";
import { CUPS_FILE } from "../../cups/registry.ts";
import { WIFI_FILE } from "../../cups/wifis.ts";
import { BACKUP_FILE } from "../../features/backup/reminder.ts";
import { DATES_FILE } from "../../features/calendar/start.ts";
import { readCashFile } from "../../features/club/cash-file.ts";
import { CLUB_FILE, TAB_FILE } from "../../features/club/files.ts";
import { IDENTITY_FILE } from "../../features/identity/start.ts";
import { IMPORTS_FILE } from "../../features/import/files.ts";
import { NETWORK_FILE } from "../../features/network/start.ts";
import { OWN_SOUNDS_FILE } from "../../features/sound/own-sounds.ts";
import { SOUND_FILE } from "../../features/sound/speaker.ts";
import { TOURNAMENT_FILE } from "../../features/tournament/next-tournament.ts";
import { HUB_FILE } from "../../files/data-folder.ts";
import { ifPossible } from "../../files/safe-write.ts";
import type { StoredFormat } from "../../files/stored.ts";
import { readStored } from "../../files/stored.ts";
import type { EveningStore } from "../../play/evening/evening.ts";
import { readHistory } from "../../play/evening/history.ts";
import { EVENINGS_FILE, inOrder, JournalFiles } from "../../play/evening/journal-files.ts";
import { resumeEvening } from "../../play/evening/resume.ts";
import { readJournal } from "../../play/journal/read.ts";
import { LOBBY_FILE } from "../../play/lobby/lobby.ts";
import { inWords } from "../language.ts";
import type { Finding } from "./finding.ts";
import { attempt, ok, problem, warning } from "./finding.ts";

/** Every JSON file that lasts in the data folder. A test compares this list with what a hub writes. */
export const STORED_FORMATS: readonly StoredFormat[] = [
  HUB_FILE,
  CUPS_FILE,
  WIFI_FILE,
  LOBBY_FILE,
  EVENINGS_FILE,
  CLUB_FILE,
  TAB_FILE,
  TOURNAMENT_FILE,
  SOUND_FILE,
  OWN_SOUNDS_FILE,
  DATES_FILE,
  IDENTITY_FILE,
  NETWORK_FILE,
  IMPORTS_FILE,
  BACKUP_FILE,
];

const NOWHERE: EveningStore = { nextEntry: () => 0, store() {}, publish() {}, noted() {} };

function checkTonight(files: JournalFiles): Finding[] {
  const path = files.tonight;
  if (!existsSync(path)) return [];
  try {
    const journal = readJournal(path);
    const { id } = journal.header;
    if (journal.entries.some((entry) => "closed" in entry) && !files.filedIds().includes(id)) {
      return [
        warning(
          "journal",
          inWords(
            `Abend ${id} ist abgeschlossen, liegt aber noch in ${path}. Der nächste Start oder Abend legt ihn ab.`,
            `Evening ${id} is closed, but still lies in ${path}. The next start or evening files it.`,
          ),
        ),
      ];
    }
    files.checkNotClosed(id);
    resumeEvening(path, journal, NOWHERE);
    return [
      ok(
        "journal",
        inWords(
          `Abend ${id} ist offen, und sein Journal ist heil.`,
          `Evening ${id} is open, and its journal is intact.`,
        ),
      ),
    ];
  } catch (error) {
    return [
      problem(
        "journal",
        inWords(
          `${textsOf(error).de} Hol es aus einer Kopie zurück, oder lass es von der Anzeige beiseitelegen.`,
          `${messageOf(error)} Restore it from a copy, or let the display set it aside.`,
        ),
      ),
    ];
  }
}

function checkClosed(files: JournalFiles, data: string): Finding[] {
  const billed: string[] = [];
  // A damaged tab has its own finding. An evening with a bill and no journal may be the open one, whose closing failed.
  ifPossible(() => billed.push(...(readStored(data, TAB_FILE)?.bills.map(({ evening }) => evening) ?? [])));
  const ids = inOrder([...files.closedIds(), ...billed.filter((id) => id !== files.tonightsId())]);
  const findings = ids.flatMap((id) => {
    try {
      readHistory({ id, path: files.closedPath(id), entries: null });
      return [];
    } catch (error) {
      return problem(
        "journal",
        inWords(
          `${textsOf(error).de} Hol es aus einer Kopie zurück. Seine Schulden bleiben in der Kasse.`,
          `${messageOf(error)} Restore it from a copy. Its debts are kept in the tab.`,
        ),
      );
    }
  });
  if (findings.length > 0 || ids.length === 0) return findings;
  return [
    ok(
      "journal",
      inWords(
        `Die Journale der abgeschlossenen Abende (${ids.length}) sind heil.`,
        `The journals of the closed evenings (${ids.length}) are intact.`,
      ),
    ),
  ];
}

export async function checkStored(data: string): Promise<Finding[]> {
  const files = new JournalFiles(data);
  const readers = [...STORED_FORMATS.map((format) => () => readStored(data, format)), () => readCashFile(data)];
  const checks = readers.map((read) =>
    attempt("data", () => {
      read();
      return [];
    }),
  );
  return (
    await Promise.all([...checks, attempt("data", () => [...checkClosed(files, data), ...checkTonight(files)])])
  ).flat();
}
