import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const OPERATIONS = [
  ...["openSync", "closeSync", "readFileSync", "readdirSync", "mkdirSync", "renameSync", "unlinkSync"],
  ...["writeSync", "ftruncateSync", "fsyncSync", "fdatasyncSync"],
];

/**
 * - `error`: that one operation fails.
 * - `short`: from there on, a write takes a few bytes at a time, and reports so.
 * - `full`: from there on, the first write is cut short and every further one fails.
 * - `dead`: a write is cut short and nothing works any more, as when the plug is pulled.
 */
export const TROUBLES = ["error", "short", "full", "dead"] as const;

const failure = (code: string) => Object.assign(new Error(`${code}: as the test asked`), { code });

/** Runs `work` on real files, with `trouble` at its operation number `at` (from 0) in `folder`. Says if it came to that. */
export async function withFailingDisk(folder: string, { trouble, at }, work: () => unknown): Promise<boolean> {
  const real = Object.fromEntries(OPERATIONS.map((name) => [name, fs[name]]));
  let count = 0;
  let cut = false;
  const isThere = (target) =>
    (typeof target === "number" ? fs.readlinkSync(`/proc/self/fd/${target}`) : String(target)).startsWith(folder);
  for (const name of OPERATIONS) {
    fs[name] = (...args) => {
      if (!isThere(args[0]) || count++ < at) return real[name](...args);
      if (trouble === "error") {
        if (count === at + 1) throw failure("EIO");
      } else if (name === "writeSync" && (trouble === "short" || !cut)) {
        cut = true;
        const [file, bytes, offset = 0, length = bytes.length, position] = args;
        return real.writeSync(file, bytes, offset, Math.ceil(length / 2), position);
      } else if (trouble === "dead") {
        cut = true;
        throw failure("EIO");
      } else if (trouble === "full" && name === "writeSync") throw failure("ENOSPC");
      return real[name](...args);
    };
  }
  syncBuiltinESMExports();
  try {
    await work();
  } finally {
    Object.assign(fs, real);
    syncBuiltinESMExports();
  }
  return count > at;
}

/** Runs `work` while so many renames are refused, as on Windows while a virus scanner holds the file. */
export async function withRefusedRenames(times: number, work: () => unknown): Promise<void> {
  const { renameSync } = fs;
  let refused = 0;
  fs.renameSync = (from, to) => {
    if (refused++ < times) throw failure("EPERM");
    renameSync(from, to);
  };
  syncBuiltinESMExports();
  try {
    await work();
  } finally {
    fs.renameSync = renameSync;
    syncBuiltinESMExports();
  }
}
