// Writing that either happens whole or not at all, through a full disk and a power cut.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "../../shared/words/errors.ts";

/** A nearly full disk takes part of a write and reports success. Asked for the rest, it gives its error. */
export function writeAll(file: number, bytes: Uint8Array, at = 0): void {
  for (let done = 0; done < bytes.length; ) {
    const written = fs.writeSync(file, bytes, done, bytes.length - done, at + done);
    if (written === 0) throw Object.assign(new Error("nothing was written"), { code: "ENOSPC" });
    done += written;
  }
}

/** For what the caller can do without, such as tidying up. Gives nothing if it fails. */
export function ifPossible<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/**
 * A new name survives a power cut only once its folder is flushed. Windows and some file systems cannot do that, and
 * by now the change has happened, so a failure is no reason to call it refused.
 */
export function syncFolder(folder: string): void {
  ifPossible(() => {
    const handle = fs.openSync(folder, "r");
    try {
      fs.fsyncSync(handle);
    } finally {
      fs.closeSync(handle);
    }
  });
}

/** Only the last folder of the path: if the one above is not there, a stick may have been pulled out. */
export function makeFolder(path: string): void {
  if (!fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) fs.mkdirSync(path, { mode: 0o700 });
}

/** Windows refuses a rename while a virus scanner or an indexer looks at the file. Together these are 1.3 s. */
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640];

export function rename(from: string, to: string): void {
  for (const pauseMs of PAUSES_MS) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!["EPERM", "EACCES", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
  fs.renameSync(from, to);
}

/** By default only the owner may read the file, since some hold keys. If it throws, the old content is untouched. */
export function writeSafely(given: string, content: string | Uint8Array, mode = 0o600): void {
  const old = fs.statSync(given, { throwIfNoEntry: false });
  const path = old ? fs.realpathSync(given) : given;
  const draft = `${path}.new`;
  try {
    const file = fs.openSync(draft, "w", mode);
    try {
      // A command run with sudo must not take the hub's file away from it.
      if (old) ifPossible(() => fs.fchownSync(file, old.uid, old.gid));
      writeAll(file, typeof content === "string" ? Buffer.from(content) : content);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    rename(draft, path);
  } catch (error) {
    ifPossible(() => fs.unlinkSync(draft));
    throw error;
  }
  syncFolder(dirname(path));
}

/** Gives the path, once the folders that lead to it are there. */
export function withFolders(path: string): string {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return path;
}

/** For a file that never changes, a second name does for a copy. A stick's file system has none. */
export function linkOrCopy(from: string, to: string): void {
  withFolders(to);
  ifPossible(() => fs.linkSync(from, to));
  if (!fs.existsSync(to)) writeSafely(to, fs.readFileSync(from));
}
