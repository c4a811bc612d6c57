import { mkdtempSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { Refused } from "../../../shared/words/refused.ts";
import { Unwritable } from "../../files/disk-refusals.ts";
import { ifPossible, linkOrCopy, makeFolder, withFolders, writeSafely } from "../../files/safe-write.ts";
import { unpack } from "../archive.ts";
import { CLOSED_JOURNAL, isClubs, UNPACKED_FOLDER } from "../inventory.ts";
import { damagedInBackup, remove } from "../restore.ts";
import { type Journal, journalsOf, readSide, type Side } from "./side.ts";

/** Nearly all of a backup is journals that are `known` here, and need no unpacking. */
function unpackInto(folder: string, zip: Uint8Array, known: ReadonlyMap<string, Journal>): void {
  function isWanted(name: string, hash: string): boolean {
    const journal = CLOSED_JOURNAL.test(name) && known.get(hash);
    if (journal) linkOrCopy(journal.path, join(folder, name));
    return !journal && isClubs(name);
  }
  for (const [name, bytes] of unpack(zip, isWanted)) writeSafely(withFolders(join(folder, name)), bytes);
}

function sideIn(folder: string, known: ReadonlyMap<string, Journal>): Side {
  try {
    return readSide(folder, known);
  } catch (error) {
    throw error instanceof Refused ? damagedInBackup(folder, error) : error;
  }
}

/** The backup lies in the data folder for as long as it is used. */
export function withBackup<Result>(
  data: string,
  zip: Uint8Array,
  ours: Side | undefined,
  use: (theirs: Side) => Result,
): Result {
  const all = join(data, UNPACKED_FOLDER);
  let folder: string | undefined;
  try {
    makeFolder(all);
    folder = mkdtempSync(join(all, "club-"));
    const known = journalsOf(ours);
    unpackInto(folder, zip, known);
    return use(sideIn(folder, known));
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? new Unwritable(all, error) : error;
  } finally {
    ifPossible(() => {
      if (folder) remove(folder);
      rmdirSync(all);
    });
  }
}
