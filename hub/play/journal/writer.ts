import { Unwritable } from "../../files/disk-refusals.ts";
import { writeSafely } from "../../files/safe-write.ts";
import { extentOf, SealedWriter } from "../../files/sealed-file.ts";
import { makeLine } from "../../files/sealed-line.ts";
import type { Header } from "./entry.ts";
import type { ReadJournal } from "./read.ts";

const PLAY_GOES_ON = {
  de: "Nichts ist verloren; sobald es wieder geht, geht das Spiel weiter.",
  en: "Nothing is lost, and play goes on as soon as it can be.",
};

/** Creates a journal with its header whole, or not at all. */
export function createJournal(path: string, header: Header): ReadJournal {
  const line = Buffer.from(makeLine(header));
  try {
    writeSafely(path, line);
  } catch (error) {
    throw new Unwritable(path, error, PLAY_GOES_ON);
  }
  return { header, entries: [], storedVersion: header.version, extent: extentOf(0, line) };
}

export function journalWriter(path: string, { header, entries, storedVersion, extent }: ReadJournal): SealedWriter {
  const migrated =
    storedVersion < header.version
      ? { label: `v${storedVersion}-${header.id}`, lines: [header, ...entries] }
      : undefined;
  return new SealedWriter(path, extent, migrated, PLAY_GOES_ON);
}
