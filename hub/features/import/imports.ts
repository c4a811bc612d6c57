import { nameKey } from "../../../shared/rules/name.ts";
import type { Parsed } from "../../api/contract.ts";
import type { ImportedEvening, ImportLine, ImportPreview } from "../../api/import.ts";
import type { RosterEntry, WhoIs } from "../../api/members.ts";
import { isSameName, parseName } from "../../api/names.ts";
import { Refused } from "../../api/refused.ts";
import { giveWay } from "../../files/give-way.ts";
import { readStored } from "../../files/stored.ts";
import { FeatureWorker } from "../../files/worker.ts";
import type { Import } from "./files.ts";
import { IMPORTS_FILE } from "./files.ts";
import { personOf, standingResults } from "./standing.ts";
import { quote, unreadable } from "./trouble.ts";
import type { JOBS } from "./worker.ts";

export interface KnownPeople {
  readonly whoIs: WhoIs;
  readonly people: readonly RosterEntry[];
  numberOf(name: string): number | null;
}

const UNKNOWN = { de: "Diesen Import gibt es nicht.", en: "There is no such import." };

function spanOf(results: Import["results"]) {
  const days = [...new Set(results.map(([day]) => day))].sort();
  return { evenings: days.length, from: days[0] ?? "", to: days.at(-1) ?? "", results: results.length };
}

function totalsOf({ people, results }: Import) {
  const totals = people.map(() => ({ evenings: 0, games: null as number | null, lost: null as number | null }));
  for (const [, at, games, lost] of results) {
    const total = totals[at];
    if (!total) continue;
    total.evenings++;
    if (games !== null) total.games = (total.games ?? 0) + games;
    if (lost !== null) total.lost = (total.lost ?? 0) + lost;
  }
  return totals;
}

/** The old results that a club has brought along. They are read when first needed. */
export class Imports {
  readonly #worker = new FeatureWorker<typeof JOBS>("import");
  #stored: readonly Import[] | undefined;
  #evenings: { imports: readonly Import[]; whoIs: WhoIs; all: ImportedEvening[] } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly data: string,
    private readonly roster: KnownPeople,
  ) {}

  async list(): Promise<ImportLine[]> {
    return (await this.#inTurn(() => this.#load())).map(({ id, file, takenBack, results }) => ({
      id,
      file,
      takenBack,
      ...spanOf(results),
    }));
  }

  /** Oldest first. */
  async evenings(): Promise<readonly ImportedEvening[]> {
    const imports = this.#stored ?? (await this.#inTurn(() => this.#load()));
    const { whoIs } = this.roster;
    if (this.#evenings?.imports !== imports || this.#evenings.whoIs !== whoIs) {
      const all = [...standingResults(imports, whoIs)].map(([day, results]) => ({ day, results }));
      this.#evenings = { imports, whoIs, all: all.sort((a, b) => (a.day < b.day ? -1 : 1)) };
    }
    return this.#evenings.all;
  }

  bring({ file, content, dates, names, preview }: Parsed<"POST /api/imports">): Promise<ImportPreview> {
    return this.#inTurn(async () => {
      const imports = await this.#load();
      const roster = this.roster.people.map(({ name }) => name);
      const { spellings, skipped, json } = await this.#worker.run("read", { content, dates, roster });
      const [stray] = names.find(([one]) => !spellings.some(({ spelling }) => isSameName(spelling, one))) ?? [];
      if (stray !== undefined)
        throw unreadable(
          `In der Datei heißt niemand ${quote(stray)}.`,
          `Nobody in the file is called ${quote(stray)}.`,
        );
      const people = spellings.map(({ spelling }) => this.#takeFor(spelling, names, imports));
      const id = (imports.at(-1)?.id ?? 0) + 1;
      const fresh: Import = { id, file, takenBack: false, people, results: JSON.parse(json) };
      await giveWay();
      const { known, changed } = this.#compare(fresh, imports);
      const stores = !preview && known < fresh.results.length;
      if (stores) await this.#store([...imports, fresh]);
      const listed = totalsOf(fresh).map((total, at) => {
        const { name, member } = personOf(this.roster.whoIs, people[at] as Import["people"][number]);
        const { spelling = "", suggestions = [] } = spellings[at] ?? {};
        const isSettled = member !== null || !isSameName(name, spelling);
        return { spelling, name, inRoster: member !== null, suggestions: isSettled ? [] : suggestions, ...total };
      });
      return { ...spanOf(fresh.results), known, changed, people: listed, skipped, id: stores ? id : null };
    });
  }

  takeBack({ id, takenBack }: Parsed<"POST /api/imports/take-back">): Promise<void> {
    return this.#inTurn(async () => {
      const imports = await this.#load();
      if (!imports.some((one) => one.id === id)) throw new Refused("unknownImport", UNKNOWN, 404);
      await this.#store(imports.map((one) => (one.id === id ? { ...one, takenBack } : one)));
    });
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  /** A spelling means whom it is said to, or whom it meant in an earlier import, or whoever bears or bore that name. */
  #takeFor(
    spelling: string,
    names: readonly (readonly [string, string])[],
    imports: readonly Import[],
  ): Import["people"][number] {
    const [, chosen] = names.find(([one]) => isSameName(one, spelling)) ?? [];
    const earlier = imports
      .flatMap((one) => (one.takenBack ? [] : one.people))
      .findLast((one) => isSameName(one.spelling, spelling));
    if (chosen === undefined && earlier) return { ...earlier, spelling };
    const name = chosen === undefined ? spelling : parseName(chosen, [], this.roster.people);
    return { spelling, name, member: this.roster.numberOf(name) };
  }

  #compare({ people, results }: Import, imports: readonly Import[]) {
    const { whoIs } = this.roster;
    const standing = standingResults(imports, whoIs);
    const keys = people.map((person) => [personOf(whoIs, person).key, nameKey(person.spelling)]);
    const found = { known: 0, changed: 0 };
    for (const [day, at, games, lost] of results) {
      const [key, spelling] = keys[at] ?? [];
      const old = standing.get(day)?.filter((one) => one.who.key === key || one.spelling === spelling) ?? [];
      if (old.some((one) => one.who.key === key && one.games === games && one.gamesLost === lost)) found.known++;
      else if (old.length > 0) found.changed++;
    }
    return found;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #load(): Promise<readonly Import[]> {
    if (this.#stored) return this.#stored;
    await giveWay();
    this.#stored = readStored(this.data, IMPORTS_FILE)?.imports ?? [];
    await giveWay();
    return this.#stored;
  }

  async #store(imports: readonly Import[]): Promise<void> {
    await giveWay();
    await this.#worker.run("store", { data: this.data, json: JSON.stringify(imports) });
    this.#stored = imports;
  }
}
