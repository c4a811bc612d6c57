// Each change that two laptops have made is sound by itself. Together they may give two people one name or one title.

import { lookOf, MAX_NAME_LENGTH, nameKey } from "../../../shared/rules/name.ts";
import type { StoredMember } from "../../books/club-file.ts";
import { bearersIn, isActive, mergedPair, namesOn, rootOf } from "../../books/identities.ts";
import { findNamed } from "../../domain/names.ts";
import { byText, type Facts } from "../../files/lineage.ts";
import type { Ask } from "./doubts.ts";
import { numbersFor } from "./numbers.ts";
import type { Evening, Side } from "./side.ts";

function membersFrom(facts: Facts, sides: readonly Side[]): StoredMember[] {
  const all = sides.flatMap(({ members }) => [...members.values()]);
  const claims = all.flatMap(({ uid, id }) => (facts[`member/${uid}/name`] ? { uid, number: id, rank: "" } : []));
  const numbers = numbersFor(claims, Math.max(...sides.map(({ history }) => history.club.lastDeleted)));
  return [...numbers].map(([uid, id]) => {
    const [name, title = null, standing, mergedInto, dues] = ["name", "title", "standing", "mergedInto", "dues"].map(
      (field) => facts[`member/${uid}/${field}`] ?? undefined,
    );
    const borne = sides.flatMap(({ members }) => members.get(uid)?.formerly ?? []);
    const formerly = [...new Map(borne.map((one) => [`${one.until} ${one.name}`, one])).values()];
    const member = {
      id,
      uid,
      name,
      title,
      ...Object(standing),
      mergedInto: numbers.get(String(mergedInto)) ?? null,
      dues,
    };
    return { ...member, formerly: formerly.sort((a, b) => a.until - b.until || byText(a.name, b.name)) };
  });
}

function breakCircles(members: StoredMember[]): void {
  for (const member of members.toSorted((a, b) => byText(a.uid, b.uid))) {
    let next: StoredMember | undefined = member;
    for (const _ of members) {
      next = members.find(({ id }) => id === next?.mergedInto);
      if (!next) break;
      if (next === member) member.mergedInto = null;
    }
  }
}

function partNamesakes(members: StoredMember[], ask: Ask): void {
  const bearers = new Map<string, StoredMember>();
  for (const member of members.toSorted((a, b) => a.id - b.id)) {
    const first = bearers.get(nameKey(member.name)) ?? member;
    bearers.set(nameKey(member.name), first);
    if (first === member) continue;
    const { name } = member;
    for (let count = 2; findNamed(members, member.name) !== member || member.name === name; count++)
      member.name = `${[...name].slice(0, MAX_NAME_LENGTH - 3).join("")} ${count}`;
    const [kept, duplicate] = [rootOf(members, first), rootOf(members, member)];
    if (kept === duplicate || ask(`name ${member.uid}`, { kind: "name", name, other: member.name }, "once") !== "once")
      continue;
    const [stays, merged] = mergedPair(kept, duplicate);
    Object.assign(kept, stays);
    Object.assign(duplicate, merged);
  }
}

/** One that neither laptop has given, such as a title that came back with a split, stays with the older entry. */
function settleTitles(members: StoredMember[], ours: Side, theirs: Side, ask: Ask): void {
  const holders = new Map<string, StoredMember>();
  for (const member of members.filter(isActive)) {
    const { title } = member;
    if (!title) continue;
    const key = lookOf(title);
    const other = holders.get(key) ?? member;
    holders.set(key, other);
    if (other === member) continue;
    const [here, file] = [ours, theirs].map((side) => {
      const holder = [...side.members.values()].find((one) => isActive(one) && lookOf(one.title ?? "") === key);
      const now = members.find(({ uid }) => uid === holder?.uid);
      return [member, other].find((one) => now && one === rootOf(members, now));
    });
    const isOpen = here && file && here !== file;
    const answer = isOpen && ask(`title ${key}`, { kind: "title", title, here: here.uid, file: file.uid }, "here");
    const holder = (answer === "file" ? file : (here ?? file)) ?? other;
    (holder === member ? other : member).title = null;
    holders.set(key, holder);
  }
}

/** Every name in every evening goes on meaning whom it meant on the laptop that played it. */
function keepMeanings(members: StoredMember[], sides: readonly Side[], evenings: Iterable<Evening>): void {
  for (const member of members) {
    for (const { name } of sides.flatMap((side) => side.members.get(member.uid) ?? []))
      if (!findNamed(namesOn(member), name)) member.formerly.push({ name, until: 0 });
    member.formerly.sort((a, b) => a.until - b.until || byText(a.name, b.name));
  }
  const bearerOf = bearersIn(members);
  for (const { number, names } of [...evenings].sort((a, b) => a.number - b.number)) {
    for (const [name, uid] of names) {
      const member = bearerOf(name, number)?.uid === uid ? undefined : members.find((one) => one.uid === uid);
      if (member) member.spelt = [...(member.spelt ?? []), { name, evening: number }];
    }
  }
}

export function joinRoster(
  facts: Facts,
  ours: Side,
  theirs: Side,
  evenings: Iterable<Evening>,
  ask: Ask,
): StoredMember[] {
  const members = membersFrom(facts, [ours, theirs]).sort((a, b) => a.id - b.id);
  breakCircles(members);
  partNamesakes(members, ask);
  settleTitles(members, ours, theirs, ask);
  keepMeanings(members, [ours, theirs], evenings);
  return members;
}
