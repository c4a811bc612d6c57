import * as v from "valibot";
import { Refused } from "../../../shared/words/refused.ts";
import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import type { Rejected } from "../../api/tournament.ts";
import { EMPTY_SETUP, type Setup, SetupSchema } from "../../api/tournament-setup.ts";
import type { Named } from "../../domain/names.ts";
import { findNamed, parseName } from "../../domain/names.ts";
import { StoredFile, storedFormat } from "../../files/stored.ts";

export const TOURNAMENT_FILE = storedFormat(
  "tournament.json",
  v.object({ setup: SetupSchema, last: v.nullable(v.string()) }),
);

/** The entry list and the settings of the next tournament. They are stored, so they can be prepared days before. */
export class NextTournament {
  readonly #file;

  constructor(data: string) {
    this.#file = new StoredFile(data, TOURNAMENT_FILE, { setup: EMPTY_SETUP, last: null }).load();
  }

  get setup(): Setup {
    return this.#file.content.setup;
  }

  /** The evening of the last tournament. */
  get last(): string | null {
    return this.#file.content.last;
  }

  /** Adds the names that will do, and gives the reason for each that will not. */
  add(names: readonly string[], members: readonly Named[]): Rejected[] {
    const entrants = [...this.setup.entrants];
    const rejected: Rejected[] = [];
    for (const typed of names) {
      try {
        if (entrants.length >= LIMITS.entrants) throw refuse("tooManyEntrants");
        const name = parseName(typed, entrants, members);
        entrants.push({ name, title: findNamed(members, name)?.title ?? null });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        rejected.push({ name: typed, ...error.body });
      }
    }
    this.change({ entrants });
    return rejected;
  }

  remove(names: readonly string[]): void {
    this.change({ entrants: this.setup.entrants.filter(({ name }) => !names.includes(name)) });
  }

  /** Takes over the names that were corrected while a tournament ran. */
  respell(played: Setup["entrants"]): void {
    const respelt = this.setup.entrants.map(({ name, title }) => {
      return { name: played.find((one) => one.name === name)?.shown ?? name, title };
    });
    this.change({ entrants: respelt.filter((one) => findNamed(respelt, one.name) === one) });
  }

  change(change: Partial<Setup>): void {
    this.#file.change({ setup: { ...this.setup, ...change } });
  }

  played(evening: string): void {
    if (evening !== this.last) this.#file.change({ last: evening });
  }
}
