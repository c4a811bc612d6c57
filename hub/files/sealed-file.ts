// A journal or the cash book: a header, and then numbered lines that are only ever added.

import { closeSync, fdatasyncSync, fstatSync, ftruncateSync, openSync, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Texts } from "../../shared/words/language.ts";
import { Changed, Damaged, readIfThere, Unwritable } from "./disk-refusals.ts";
import { writeMigrated } from "./migration.ts";
import { ifPossible, writeAll } from "./safe-write.ts";
import { makeLine, parseUnsealed, unseal } from "./sealed-line.ts";

const NEWLINE = 0x0a;

/**
 * Where the last whole line ends. A power cut leaves the line being written without its end, or with a hole of zeros
 * where a block did not reach the disk. Such a line was never acknowledged.
 */
export function intactLength(bytes: Buffer): number {
  const end = bytes.lastIndexOf(NEWLINE) + 1;
  const start = end < 2 ? 0 : bytes.lastIndexOf(NEWLINE, end - 2) + 1;
  return end === bytes.length && start > 0 && bytes.includes(0, start) ? start : end;
}

/** The lines that were read of a file, by which a writer knows it again. */
export interface Extent {
  readonly entries: number;
  readonly bytes: number;
  readonly crc: number;
}

export const extentOf = (entries: number, lines: Buffer): Extent => ({
  entries,
  bytes: lines.length,
  crc: crc32(lines),
});

/** Which entries to give, by their number and their text. The others are checked but not parsed. */
export type Wanted = (n: number, text: string) => boolean;

/** A torn last line is left out; any other damage throws. The checksums say that a hub wrote what it gives. */
export function parseSealed(path: string, bytes: Buffer, format: string, wanted: Wanted = () => true) {
  const damagedAt = (line: number) =>
    new Damaged(path, { de: `ist in Zeile ${line} beschädigt`, en: `is damaged at line ${line}` });
  const intact = bytes.subarray(0, intactLength(bytes));
  const [first = "", ...lines] = intact.toString().split("\n");
  const header = parseUnsealed(unseal(first.replace(/^\uFEFF/, "")));
  if (header?.format !== format) throw damagedAt(1);
  const entries: unknown[] = [];
  for (let n = 1; n < lines.length; n++) {
    const text = unseal(lines[n - 1] ?? "");
    if (!text?.startsWith(`{"n":${n},`)) throw damagedAt(n + 1);
    if (!wanted(n, text)) continue;
    const entry = parseUnsealed(text);
    if (!entry) throw damagedAt(n + 1);
    entries.push(entry);
  }
  return { header, entries, extent: extentOf(lines.length - 1, intact) };
}

/** Changes whenever the file does, and whenever another takes its place. */
export function stampOf(path: string): string {
  const file = ifPossible(() => statSync(path));
  return file ? `${file.ino} ${file.size} ${file.mtimeMs} ${file.ctimeMs}` : "none";
}

/** An older version's lines in today's, which replace the file at its first new entry. `label` marks the old one's copy. */
export interface Migrated {
  readonly label: string;
  readonly lines: readonly object[];
}

/**
 * Appends synchronously: a flush takes less time than handing it to a thread, and nothing can come in between. A file
 * that holds anything but what was read and written here is left as it is.
 */
export class SealedWriter {
  /** Of the file as this writer left it. */
  #stamp: string | undefined;
  /** A line whose write failed, and of which any part may be in the file. */
  #failed: Buffer | undefined;

  constructor(
    private readonly path: string,
    /** Undefined if there is no file yet. */
    private extent: Extent | undefined,
    private migrated: Migrated | undefined,
    /** What a failed write means for the user. */
    private readonly sequel?: Texts,
  ) {}

  get nextEntry(): number {
    return this.migrated?.lines.length ?? (this.extent?.entries ?? 0) + 1;
  }

  /** Returns once the entry is on the disk. After a failure the entry does not count, and the next may be tried. */
  append<Body extends object>(body: Body): { n: number } & Body {
    const entry = { n: this.nextEntry, ...body };
    this.check();
    try {
      if (this.migrated) this.#migrate(this.migrated);
      this.#write(Buffer.from(makeLine(entry)));
    } catch (error) {
      throw error instanceof Changed ? error : new Unwritable(this.path, error, this.sequel);
    }
    return entry;
  }

  /** Throws `Changed` if the file is no longer the one that was read. A scanner may touch it without changing it. */
  check(): void {
    if (stampOf(this.path) !== this.#stamp && !this.#isAsRead()) throw new Changed(this.path);
  }

  #isAsRead(): boolean {
    const bytes = readIfThere(this.path);
    if (!bytes || !this.extent) return !bytes && !this.extent;
    const [read, rest] = [bytes.subarray(0, this.extent.bytes), bytes.subarray(this.extent.bytes)];
    return crc32(read) === this.extent.crc && (intactLength(bytes) === read.length || !!this.#failed?.equals(rest));
  }

  #migrate({ label, lines }: Migrated): void {
    const text = Buffer.from(lines.map(makeLine).join(""));
    writeMigrated(this.path, label, text);
    this.extent = extentOf(lines.length - 1, text);
    this.migrated = undefined;
  }

  /** It is opened anew each time, since a handle would go on writing to a file that has been replaced. */
  #write(line: Buffer): void {
    const { entries = 0, bytes = 0, crc = 0 } = this.extent ?? {};
    const file = openSync(this.path, "r+");
    try {
      if (fstatSync(file).size > bytes) ftruncateSync(file, bytes);
      this.#failed = line;
      writeAll(file, line, bytes);
      fdatasyncSync(file);
      const [own, named] = [fstatSync(file), statSync(this.path)];
      if (own.ino !== named.ino || named.size !== bytes + line.length) throw new Changed(this.path);
    } catch (error) {
      // A whole line whose flush failed would count after a restart, though it was refused.
      if (!(error instanceof Changed)) ifPossible(() => ftruncateSync(file, bytes));
      throw error;
    } finally {
      ifPossible(() => closeSync(file));
    }
    this.#failed = undefined;
    this.#stamp = stampOf(this.path);
    this.extent = { entries: entries + 1, bytes: bytes + line.length, crc: crc32(line, crc) };
  }
}
