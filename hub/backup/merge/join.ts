// The club that two laptops' clubs come to. Given the same answers, it is the same whichever takes in the other.

import * as v from "valibot";
import { type OwnFine, originOf } from "../../api/catalogue.ts";
import { CLUB_FILE, type Club, factsOfClub, type StoredMember } from "../../books/club-file.ts";
import { type Fact, type Facts, succeeding, textOf, UNSET, under } from "../../files/lineage.ts";
import type { Ask } from "./doubts.ts";
import { joinEntries, onlyIn, settleRevisions, withTwinsUids } from "./entries.ts";
import { joinEvenings } from "./evenings.ts";
import { joinFacts } from "./facts.ts";
import { joinRoster } from "./roster.ts";
import { numbersIn, type Side } from "./side.ts";
import { settleDoubles } from "./twice.ts";

export const valuesOf = (facts: ReadonlyMap<string, Fact>): Facts =>
  Object.fromEntries([...facts].map(([key, { value }]) => [key, value]));

/** The uids of the members who have a part in what only this side has. */
export function membersInUse(side: Side, other: Side): string[] {
  const played = [...side.evenings.values()].flatMap(({ uid, names }) =>
    other.evenings.has(uid) ? [] : [...names.values()],
  );
  const booked = onlyIn(side, other).flatMap(numbersIn);
  return [...played, ...booked.flatMap((number) => side.uids.get(number) ?? [])];
}

/** Bills have their own copies. But the open evening names a fine by its id, so this laptop's stay as they are. */
function finesFrom(facts: Facts, here: Club, file: Club): OwnFine[] {
  const idIn = ({ fines }: Club, key: string) => fines.find((fine) => originOf(fine) === key)?.id;
  const fines = Object.entries(under("fine", facts));
  const taken = new Set(fines.map(([key]) => idIn(here, key)));
  let last = Math.max(here.lastFine, file.lastFine);
  const numbered = fines.map(([key, fine]) => {
    const theirs = idIn(file, key);
    return { id: idIn(here, key) ?? (theirs === undefined || taken.has(theirs) ? ++last : theirs), ...Object(fine) };
  });
  return numbered.sort((a, b) => a.id - b.id);
}

function clubFrom(facts: Facts, members: readonly StoredMember[], here: Club, file: Club): Club {
  const fines = finesFrom(facts, here, file);
  return v.parse(CLUB_FILE.schema, {
    ...{ ...under("club", facts), prices: under("prices", facts), league: under("league", facts), members, fines },
    lastFine: Math.max(here.lastFine, file.lastFine, ...fines.map(({ id }) => id)),
    lastDeleted: Math.max(here.lastDeleted, file.lastDeleted),
    changes: here.changes + 1,
  });
}

export function joinClubs(here: Side, file: Side, ask: Ask) {
  const [ours, theirs] = [withTwinsUids(here, file), withTwinsUids(file, here)];
  const { evenings, fromFile, asides, leftOut } = joinEvenings(ours, theirs, ask);
  const inUse = new Set([...membersInUse(ours, theirs), ...membersInUse(theirs, ours)]);
  const facts = joinFacts(ours, theirs, (uid) => inUse.has(uid), ask);
  const members = joinRoster(valuesOf(facts), ours, theirs, evenings.values(), ask);
  const club = clubFrom(valuesOf(facts), members, ours.history.club, theirs.history.club);
  // What the roster has had to settle is a change like any other.
  for (const [key, value] of Object.entries(factsOfClub(club))) {
    const fact = facts.get(key) ?? UNSET;
    if (textOf(fact.value) !== textOf(value)) facts.set(key, succeeding(value, fact));
  }
  const numbers = new Map(members.map(({ uid, id }) => [uid, id]));
  const entries = joinEntries(ours, theirs, { evenings, fromFile, numbers });
  settleRevisions(entries, ours, theirs, ask);
  settleDoubles(entries, club, ours, theirs, ask);
  return { ours, theirs, evenings, asides, leftOut, facts, club, numbers, entries };
}

export type Joined = ReturnType<typeof joinClubs>;
