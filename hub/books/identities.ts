import { nameKey } from "../../shared/rules/name.ts";
import type { Member } from "../api/club.ts";
import type { Term } from "../api/dues.ts";
import type { Who, WhoIs } from "../api/members.ts";
import type { StoredMember } from "./club-file.ts";

/** The entry that stands for this one: itself, unless it is a merged duplicate. */
export function rootOf(roster: readonly StoredMember[], entry: StoredMember): StoredMember {
  let root = entry;
  // A file that was edited by hand may hold a circle.
  for (let steps = 0; root.mergedInto !== null && steps < roster.length; steps++) {
    const { mergedInto } = root;
    root = roster.find(({ id }) => id === mergedInto) ?? root;
  }
  return root;
}

/** The entries as they count: whoever is a member under any of his merged names is one. */
export function withDuplicates(roster: readonly StoredMember[]): StoredMember[] {
  const members = new Set(roster.filter(({ guest }) => !guest).map((entry) => rootOf(roster, entry)));
  return roster.map((entry) => (entry.guest && members.has(entry) ? { ...entry, guest: false } : entry));
}

/** The two entries, once one is merged into the other. A retired person who has played again is a guest, under whichever name. */
export function mergedPair(kept: StoredMember, duplicate: StoredMember): [kept: StoredMember, duplicate: StoredMember] {
  const retired = kept.retired && duplicate.retired;
  const isGuest = !retired && [kept, duplicate].every((one) => one.retired || one.guest);
  return [
    { ...kept, guest: kept.guest || isGuest, title: kept.title ?? duplicate.title, retired },
    { ...duplicate, guest: duplicate.guest || isGuest, mergedInto: kept.id },
  ];
}

export const isActive = ({ retired, mergedInto }: StoredMember) => !retired && mergedInto === null;

export const paysDues = (roster: readonly StoredMember[], entry: StoredMember) =>
  !entry.guest && !rootOf(roster, entry).retired;

/** One laptop may have merged a duplicate into someone whom the other has retired. Its term then ends with theirs. */
export function termsOf(roster: readonly StoredMember[], entry: StoredMember): readonly Term[] {
  if (paysDues(roster, entry)) return entry.terms ?? [{ from: null, until: null }];
  const end = rootOf(roster, entry).terms?.at(-1)?.until;
  return (entry.terms ?? []).flatMap((term) => (term.until ? term : end ? { ...term, until: end } : []));
}

/** Those who were members on a day. */
export function membersOn(roster: readonly StoredMember[], day: string): StoredMember[] {
  const holds = ({ from, until }: Term) => (from ?? day) <= day && day <= (until ?? day);
  return [...new Set(roster.filter((entry) => termsOf(roster, entry).some(holds)).map((one) => rootOf(roster, one)))];
}

/** Those who are offered a seat. */
export function membersOf(roster: readonly StoredMember[]): Member[] {
  return withDuplicates(roster)
    .filter(isActive)
    .map(({ name, title, guest }) => ({ name, title, guest }));
}

/** Every name that an entry has borne, with the number of the last evening in which it meant that person. */
export const namesOn = ({ formerly, name }: StoredMember) => [...formerly, { name, until: Number.POSITIVE_INFINITY }];

/** The entry that a name means in the evening of that number, or else today. A `member` number outranks both. */
export function bearersIn(roster: readonly StoredMember[]) {
  const bearers = new Map<string, { until: number; entry: StoredMember }[]>();
  const pinned = new Map<string | number | null, StoredMember>();
  for (const entry of roster) {
    pinned.set(entry.id, entry);
    for (const { name, evening } of entry.spelt ?? []) pinned.set(`${evening} ${nameKey(name)}`, entry);
    for (const { name, until } of namesOn(entry)) {
      const all = [...(bearers.get(nameKey(name)) ?? []), { until, entry }];
      bearers.set(
        nameKey(name),
        all.sort((a, b) => a.until - b.until),
      );
    }
  }
  return (name: string, evening = Number.POSITIVE_INFINITY, member: number | null = null) => {
    const key = nameKey(name);
    return (
      pinned.get(member) ??
      pinned.get(`${evening} ${key}`) ??
      bearers.get(key)?.find(({ until }) => evening <= until)?.entry
    );
  };
}

/** Who is who under one state of the roster. */
export function identitiesOf(stored: readonly StoredMember[]): WhoIs {
  const roster = withDuplicates(stored);
  const bearerOf = bearersIn(roster);
  const people = new Map<StoredMember | undefined, Who>(
    roster.map((entry) => {
      const { id, name, title, guest } = rootOf(roster, entry);
      return [entry, { key: `member ${id}`, member: id, name, title, guest }];
    }),
  );
  return (name, evening, member) =>
    people.get(bearerOf(name, evening, member)) ?? {
      key: `name ${nameKey(name)}`,
      member: null,
      name,
      title: null,
      guest: true,
    };
}
