// What a sheet of old results would add to the books.

import { nameKey } from "../../shared/rules/name.ts";
import type { ImportLine, ImportPreview, ReadSheet } from "../api/import.ts";
import { findNamed, isSameName, parseName, spellingKey } from "../domain/names.ts";
import type { Import } from "./cash-book/entry.ts";
import type { ClubHistory } from "./club-history.ts";
import { importedPerson, standingResults } from "./imported.ts";
import type { Desk } from "./treasurer.ts";

/** Spellings in a file, each with the name of whom it means. */
type Chosen = readonly (readonly [string, string])[];

function spanOf(results: Import["results"]) {
  const days = [...new Set(results.map(([day]) => day))].sort();
  return { evenings: days.length, from: days[0] ?? "", to: days.at(-1) ?? "", results: results.length };
}

export function importLines({ imports }: ClubHistory): ImportLine[] {
  return imports.map(({ id, file, takenBack, results }) => ({ id, file, takenBack, ...spanOf(results) }));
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

/** A spelling means whom it is said to, or whom it meant in an earlier import, or whoever bears or bore that name. */
function takeFor({ imports, club }: ClubHistory, spelling: string, names: Chosen): Import["people"][number] {
  const key = spellingKey(spelling);
  const [, chosen] = names.find(([one]) => spellingKey(one) === key) ?? [];
  const before = imports.flatMap((one) => (one.takenBack ? [] : one.people));
  const exact = findNamed(club.members, spelling);
  const earlier =
    before.findLast((one) => isSameName(one.spelling, spelling)) ??
    (exact ? undefined : before.findLast((one) => spellingKey(one.spelling) === key));
  if (chosen === undefined && earlier) return { ...earlier, spelling };
  const alike = exact ? undefined : club.members.find((one) => spellingKey(one.name) === key);
  const name = chosen === undefined ? (alike?.name ?? spelling) : parseName(chosen, [], club.members);
  return { spelling, name, member: findNamed(club.members, name)?.id ?? null };
}

function compare(history: ClubHistory, { people, results }: Import) {
  const standing = standingResults(history);
  const keys = people.map((person) => [importedPerson(history, person).key, nameKey(person.spelling)]);
  const found = { known: 0, changed: 0 };
  for (const [day, at, games, lost] of results) {
    const [key, spelling] = keys[at] ?? [];
    const old = standing.get(day)?.filter((one) => one.who.key === key || one.spelling === spelling) ?? [];
    if (old.some((one) => one.who.key === key && one.games === games && one.gamesLost === lost)) found.known++;
    else if (old.length > 0) found.changed++;
  }
  return found;
}

export function importFor({ history }: Desk, file: string, sheet: ReadSheet, names: Chosen) {
  const people = sheet.spellings.map(({ spelling }) => takeFor(history, spelling, names));
  const entry: Import = { kind: "import", file, people, results: JSON.parse(sheet.results) };
  const span = spanOf(entry.results);
  const listed = totalsOf(entry).map((total, at) => {
    const { name, member } = importedPerson(history, people[at] as Import["people"][number]);
    const { spelling = "", suggestions = [] } = sheet.spellings[at] ?? {};
    const isSettled = member !== null || !isSameName(name, spelling);
    return { spelling, name, inRoster: member !== null, suggestions: isSettled ? [] : suggestions, ...total };
  });
  const preview: ImportPreview = {
    ...span,
    ...compare(history, entry),
    people: listed,
    leftOut: sheet.leftOut,
    skipped: sheet.leftOut.map(({ text }) => text),
    id: null,
  };
  return { entry, preview };
}
