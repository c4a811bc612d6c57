// Which of the imported results count.

import { nameKey } from "../../shared/rules/name.ts";
import type { Who } from "../api/members.ts";
import { type Booked, type Entry, type Import, ofKind, type Stored } from "./cash-book/entry.ts";

export interface KnownImport extends Stored<Import> {
  /** Counts from 1. */
  readonly id: number;
  readonly takenBack: boolean;
}

export function importsIn(entries: readonly Entry[]): KnownImport[] {
  const takenBack = new Map(ofKind(entries, "takeBack").map((entry) => [entry.target, entry.takenBack]));
  return ofKind(entries, "import").map((one, at) => ({ ...one, id: at + 1, takenBack: !!takenBack.get(one.uid) }));
}

export interface ImportedResult {
  readonly who: Who;
  readonly spelling: string;
  readonly games: number | null;
  readonly gamesLost: number | null;
}

interface Imported {
  readonly imports: readonly KnownImport[];
  personOf(person: Booked, evening: number): Who;
}

/** Imported results are from before the hub's first evening, where a name means whoever bore it first. */
export const importedPerson = (history: Imported, person: Booked) => history.personOf(person, 0);

/** The results that count, by day. Of two imports that have one person or one spelling on one day, the later holds. */
export function standingResults(history: Imported): Map<string, ImportedResult[]> {
  const days = new Map<string, ImportedResult[]>();
  for (const { people, results } of history.imports.filter(({ takenBack }) => !takenBack).reverse()) {
    const known = people.map((person) => ({
      who: importedPerson(history, person),
      spelling: nameKey(person.spelling),
    }));
    const later = new Map([...days].map(([day, all]) => [day, [...all]]));
    for (const [day, at, games, gamesLost] of results) {
      const { who, spelling = "" } = known[at] ?? {};
      if (!who || later.get(day)?.some((other) => other.who.key === who.key || other.spelling === spelling)) continue;
      const result = { who, spelling, games, gamesLost };
      if (!days.get(day)?.push(result)) days.set(day, [result]);
    }
  }
  return days;
}
