// The data folder as it stands at one moment, also while a hub is writing to it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { codeOf } from "../../shared/words/errors.ts";
import { Refused } from "../../shared/words/refused.ts";
import { unreadable } from "../files/disk-refusals.ts";
import { ifPossible } from "../files/safe-write.ts";
import { intactLength } from "../files/sealed-file.ts";
import { EVENINGS_FILE, JournalFiles, TONIGHT_FILE } from "../play/evening/journal-files.ts";
import { CLOSED_JOURNAL, filesIn, isClubs } from "./inventory.ts";

const ATTEMPTS = 50;

function read(data: string, name: string): Buffer {
  try {
    return readFileSync(join(data, name));
  } catch (error) {
    throw codeOf(error) === "ENOENT" ? error : unreadable(join(data, name), error);
  }
}

/**
 * A closed journal never changes, and the open one only grows. If all the rest is the same before and after the open
 * one is read, then there was a moment at which the folder held just this.
 */
function settle(data: string) {
  const look = () => {
    const names = filesIn(data).filter(isClubs);
    const changing = names.filter((name) => !CLOSED_JOURNAL.test(name) && name !== TONIGHT_FILE);
    const files = new Map(changing.map((name) => [name, read(data, name)]));
    return { names, files, tonightsId: ifPossible(() => new JournalFiles(data).tonightsId()) };
  };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      const before = look();
      const tonight = before.names.includes(TONIGHT_FILE) ? read(data, TONIGHT_FILE) : undefined;
      if (isDeepStrictEqual(before, look())) return { ...before, tonight };
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
    }
  }
  throw new Refused({
    de: `Der Datenordner ${data} ändert sich ständig. Versuch es gleich noch einmal.`,
    en: `The data folder ${data} keeps changing. Try again in a moment.`,
  });
}

/** Copies of the journal hold its seed too. The list of evenings must not miss it, and its number stays used. */
function leaveOut(files: Map<string, Buffer>, tonight: Buffer, id: string | undefined): void {
  const [, seed] = /"seed":"(\w+)"/.exec(tonight.toString("utf8", 0, tonight.indexOf("\n"))) ?? [];
  for (const [name, bytes] of files) if (seed && bytes.includes(seed)) files.delete(name);
  ifPossible(() => {
    const list = JSON.parse(String(files.get(EVENINGS_FILE.file)));
    const kept = list.kept.filter((one: string) => one !== id);
    files.set(EVENINGS_FILE.file, Buffer.from(JSON.stringify({ ...list, kept }, null, 2)));
  });
}

/** Closed journals are read one at a time, as they are asked for. */
export function snapshotOf(data: string, { withTonight }: { withTonight: boolean }) {
  const last = new JournalFiles(data).highestClosed;
  const { names, files, tonight, tonightsId } = settle(data);
  const isClosed = tonight?.includes('"closed":true,"crc"');
  if (tonight && (withTonight || isClosed))
    files.set(TONIGHT_FILE, tonight.subarray(0, intactLength(tonight) || undefined));
  else if (tonight) leaveOut(files, tonight, tonightsId);
  const closed = names.filter((name) => CLOSED_JOURNAL.test(name));
  function* all(): Generator<readonly [string, Buffer]> {
    yield* files;
    for (const name of closed) yield [name, read(data, name)];
  }
  return { files: all(), evenings: closed.length, last, isOpen: tonight !== undefined && !isClosed };
}
