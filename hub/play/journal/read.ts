import { readFileSync } from "node:fs";
import { completeRules } from "../../../shared/rules/stored-rules.ts";
import { unreadable } from "../../files/disk-refusals.ts";
import { stepsFrom } from "../../files/migration.ts";
import { type Extent, parseSealed, type Wanted } from "../../files/sealed-file.ts";
import { JOURNAL_FORMAT, type Journalled } from "./entry.ts";
import { JOURNAL_MIGRATIONS, JOURNAL_VERSION } from "./migrations.ts";

/** A journal in today's version. */
export interface ReadJournal extends Journalled {
  /** The version that is on the disk. */
  readonly storedVersion: number;
  readonly extent: Extent;
}

export function parseJournal(path: string, bytes: Buffer, wanted?: Wanted): ReadJournal {
  const { extent, ...lines } = parseSealed(path, bytes, JOURNAL_FORMAT, wanted);
  const stored = lines as unknown as Journalled;
  const steps = stepsFrom(path, stored.header.version, JOURNAL_MIGRATIONS);
  const migrated = steps.reduce((old, step) => step(old), stored);
  const header = { ...migrated.header, version: JOURNAL_VERSION, rules: completeRules(migrated.header.rules) };
  return { header, entries: migrated.entries, storedVersion: stored.header.version, extent };
}

/** Reads a journal without changing it. A torn last line is left out; any other damage throws. */
export function readJournal(path: string, wanted?: Wanted): ReadJournal {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
  return parseJournal(path, bytes, wanted);
}
