import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { Damaged, Unwritable } from "../../files/disk-refusals.ts";
import { ifPossible, makeFolder, rename, syncFolder, writeSafely } from "../../files/safe-write.ts";
import { StoredFile, storedFormat } from "../../files/stored.ts";
import type { Header } from "../journal/entry.ts";
import type { ReadJournal } from "../journal/read.ts";
import { createJournal } from "../journal/writer.ts";

const ID_DIGITS = 4;

export const TONIGHT_FILE = "tonight.jsonl";

/** What the hub remembers of its evenings apart from their journals, which can be moved away or lost. */
export const EVENINGS_FILE = storedFormat(
  "evenings.json",
  v.object({
    /** The highest number that an evening has had. */
    last: v.pipe(v.number(), v.integer(), v.minValue(0)),
    /** The ids of those that were not set aside. */
    kept: v.array(v.pipe(v.string(), v.digits())),
    /** The highest that was given to an evening without a journal here, if that is higher. */
    reserved: v.optional(v.pipe(v.number(), v.integer())),
  }),
);

const STAYS_OPEN = {
  de: "Der Abend bleibt offen, und nichts ist verloren.",
  en: "The evening stays open, and nothing is lost.",
};
const STAYS_PUT = {
  de: `Der letzte Abend liegt sicher in ${TONIGHT_FILE}. Ein neuer kann beginnen, sobald er sich ablegen lässt.`,
  en: `The last evening is safe in ${TONIGHT_FILE}. A new one can open as soon as that can be filed.`,
};

export const eveningId = (number: number) => String(number).padStart(ID_DIGITS, "0");

export const inOrder = (ids: readonly string[]) => [...new Set(ids)].sort((a, b) => Number(a) - Number(b));

/** The open evening's journal is `tonight.jsonl`, and a closed one's lies in `evenings/`. No id is ever given twice. */
export class JournalFiles {
  readonly tonight: string;
  readonly #folder: string;
  readonly #list;

  /** It only looks, so it also serves the doctor beside a running hub. */
  constructor(private readonly data: string) {
    this.tonight = join(data, TONIGHT_FILE);
    this.#folder = join(data, "evenings");
    this.#list = new StoredFile(data, EVENINGS_FILE, { last: 0, kept: [] });
  }

  closedPath(id: string): string {
    return join(this.#folder, `${id}.jsonl`);
  }

  /** Oldest first: those whose journal is there, and those whose journal should be. */
  closedIds(): string[] {
    const { last, kept } = this.#list.content;
    const tonight = this.tonightsId();
    return inOrder([...kept.filter((id) => id !== tonight || Number(id) !== last), ...this.filedIds()]);
  }

  /** Only if the list of numbers is gone are the `others` asked for theirs. */
  #next(others: () => readonly string[]): number {
    const known = this.#list.load().exists ? [] : [...others(), this.tonightsId()];
    return Math.max(this.highest, ...[...this.closedIds(), ...known].map((id) => Number(id) || 0)) + 1;
  }

  /** The highest number that an evening has had, one by hand included. */
  get highest(): number {
    const { last, reserved = 0 } = this.#list.content;
    return Math.max(last, reserved);
  }

  /** Up to this number, no evening is still open. */
  get highestClosed(): number {
    const tonight = this.tonightsId();
    return tonight ? Number(tonight) - 1 : Math.max(this.highest, ...this.filedIds().map(Number));
  }

  reserve(others: () => readonly string[]): string {
    const reserved = this.#next(others);
    this.#list.change({ reserved });
    return eveningId(reserved);
  }

  /** Creates the next evening's journal. */
  create(header: Omit<Header, "id">, others: () => readonly string[]): ReadJournal {
    const last = this.#next(others);
    const [closed, id] = [this.closedIds(), eveningId(last)];
    const { format, version, ...rest } = header;
    const journal = createJournal(this.tonight, { format, version, id, ...rest });
    try {
      this.#list.change({ last, kept: [...closed, id] });
    } catch (error) {
      ifPossible(() => unlinkSync(this.tonight));
      throw error;
    }
    return journal;
  }

  /** Refuses a journal that is an old copy of a closed evening: playing on would replace that evening's bill. */
  checkNotClosed(id: string): void {
    if (!this.closedIds().includes(id)) return;
    const path = this.closedPath(id);
    const de = `gehört zum Abend ${id}, der schon abgeschlossen ist (${path})`;
    throw new Damaged(this.tonight, { de, en: `is of evening ${id}, which is closed already (${path})` });
  }

  /** Before closing, which cannot be taken back. Only a real write shows a worn card or a lack of rights. */
  checkFiling(id: string): void {
    this.checkNotClosed(id);
    try {
      makeFolder(this.#folder);
      const trial = join(this.#folder, ".trial");
      writeSafely(trial, "");
      unlinkSync(trial);
    } catch (error) {
      throw new Unwritable(this.#folder, error, STAYS_OPEN);
    }
  }

  /** Moves tonight's journal, which is closed, to the others. */
  file(id: string): void {
    if (existsSync(this.closedPath(id))) this.checkNotClosed(id);
    try {
      makeFolder(this.#folder);
      rename(this.tonight, this.closedPath(id));
    } catch (error) {
      throw new Unwritable(this.#folder, error, STAYS_PUT);
    }
    syncFolder(this.#folder);
    syncFolder(this.data);
    const { last, kept } = this.#list.content;
    // One that the first release opened, or that was mended and put back. The next opening lists it too.
    if (!kept.includes(id))
      ifPossible(() => this.#list.change({ last: Math.max(last, Number(id)), kept: this.closedIds() }));
  }

  /** Moves tonight's journal out of the way, whole, and gives its new path. Its id stays used. */
  setAside(): string {
    const closed = this.closedIds();
    const id = Number(this.tonightsId() ?? 0) || Number(closed.at(-1) ?? 0) + 1;
    this.#list.change({ last: Math.max(this.#list.content.last, id), kept: closed });
    const path = join(this.data, `damaged-${randomBytes(3).toString("hex")}.jsonl`);
    try {
      rename(this.tonight, path);
    } catch (error) {
      throw new Unwritable(this.data, error);
    }
    syncFolder(this.data);
    return path;
  }

  filedIds(): string[] {
    // A folder that is gone or unreadable shows as missing journals, each by name.
    const names = ifPossible(() => readdirSync(this.#folder)) ?? [];
    return names.flatMap((name) => /^(\d+)\.jsonl$/.exec(name)?.[1] ?? []);
  }

  /** Also of a damaged journal: what its first line still says, or else the last id that was given. */
  tonightsId(): string | undefined {
    if (!existsSync(this.tonight)) return undefined;
    const id = ifPossible(() => /"id":"(\d+)"/.exec(readFileSync(this.tonight).toString("utf8", 0, 100))?.[1]);
    const { last, kept } = this.#list.content;
    return id ?? kept.find((one) => Number(one) === last && !existsSync(this.closedPath(one)));
  }
}
