// Closed evenings' figures lie in `chronicle/`, sealed like a journal's lines. It is no stored format: whatever is
// missing, stale or damaged there is counted again, so it may be deleted at any time.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ifPossible, makeFolder } from "../../files/safe-write.ts";
import { makeLine, parseUnsealed, unseal } from "../../files/sealed-line.ts";
import { type JournalSource, stampOf } from "../../play/evening/history.ts";

export const CACHE_FOLDER = "chronicle";
/** Raise it when the shape or the meaning of what is cached changes. */
const VERSION = 6;

export class Cache<Content> {
  readonly #folder: string;
  /** By evening. `stamp` says which state of the journal the content was made from. */
  readonly #kept = new Map<string, Record<string, unknown> | undefined>();

  constructor(
    data: string,
    private readonly ending: string,
    private readonly make: (journal: JournalSource) => Content,
  ) {
    this.#folder = join(data, CACHE_FOLDER);
  }

  known(journal: JournalSource): Content | undefined {
    const { id } = journal;
    if (!this.#kept.has(id))
      ifPossible(() => this.#kept.set(id, parseUnsealed(unseal(readFileSync(this.#pathOf(id), "utf8").trimEnd()))));
    const kept = this.#kept.get(id);
    // The checksum says that a hub wrote it.
    return kept?.version === VERSION && kept.stamp === stampOf(journal) ? (kept.content as Content) : undefined;
  }

  /** Reads the journal if need be. */
  of(journal: JournalSource): Content {
    const known = this.known(journal);
    if (known) return known;
    const kept = { version: VERSION, stamp: stampOf(journal), content: this.make(journal) };
    this.#kept.set(journal.id, kept);
    // Without its cache the chronicle is only slower after a restart.
    ifPossible(() => {
      makeFolder(this.#folder);
      writeFileSync(this.#pathOf(journal.id), makeLine(kept));
    });
    return kept.content;
  }

  #pathOf(id: string): string {
    return join(this.#folder, id + this.ending);
  }
}
