import { unlinkSync } from "node:fs";
import { join } from "node:path";
import { readIfThere } from "../../files/disk-refusals.ts";
import { keepJoined, stepsFrom, versionAfter } from "../../files/migration.ts";
import { ifPossible } from "../../files/safe-write.ts";
import { parseSealed, SealedWriter, stampOf } from "../../files/sealed-file.ts";
import { makeLine } from "../../files/sealed-line.ts";
import type { Entry } from "./entry.ts";
import { CASH_MIGRATIONS, MERGED_FILES } from "./migrations.ts";

export const CASH_FILE = "cash.jsonl";
const HEADER = { format: "knobelbecher-cash-book", version: versionAfter(CASH_MIGRATIONS) };

const linesOf = (entries: readonly Entry[]) => [HEADER, ...entries.map((entry, at) => ({ n: at + 1, ...entry }))];

export const cashBookText = (entries: readonly Entry[]) => linesOf(entries).map(makeLine).join("");

/** All that a club has entered into its books, as the disk holds it. The file is made with the first entry. */
export class CashBook {
  readonly entries: Entry[];
  readonly #writer: SealedWriter;
  #stamp: string;
  #isMigrated: boolean;

  /** It changes nothing, and throws `Damaged`. */
  constructor(private readonly data: string) {
    this.#stamp = this.#stampNow();
    const path = join(data, CASH_FILE);
    const bytes = readIfThere(path);
    const stored = bytes && parseSealed(path, bytes, HEADER.format);
    const version = stored ? stored.header.version : 1;
    const steps = stepsFrom(path, version, CASH_MIGRATIONS);
    this.entries = steps.reduce((old, step) => step(old), { data, entries: stored?.entries ?? [] }).entries as Entry[];
    this.#isMigrated = steps.length === 0;
    const migrated = this.#isMigrated ? undefined : { label: `v${version}`, lines: linesOf(this.entries) };
    this.#writer = new SealedWriter(path, stored?.extent, migrated);
  }

  /** False once something else has changed the files. */
  get isCurrent(): boolean {
    return this.#stamp === this.#stampNow();
  }

  /** Returns once the entry is on the disk. If it throws, the entry does not count. */
  append(entry: Entry): void {
    if (!this.#isMigrated) keepJoined(MERGED_FILES.map(({ file }) => join(this.data, file)));
    this.entries.push(this.#writer.append(entry));
    if (!this.#isMigrated) for (const { file } of MERGED_FILES) ifPossible(() => unlinkSync(join(this.data, file)));
    this.#isMigrated = true;
    this.#stamp = this.#stampNow();
  }

  #stampNow(): string {
    return [CASH_FILE, ...MERGED_FILES.map(({ file }) => file)].map((file) => stampOf(join(this.data, file))).join();
  }
}
