// Settings, members and cups: what one laptop has changed holds, and where both have, the host picks.

import { isSameName } from "../../domain/names.ts";
import { type Fact, follows, succeeding, textOf } from "../../files/lineage.ts";
import type { Ask } from "./doubts.ts";
import { factIn, type Side } from "./side.ts";

/** A member's or a cup's facts have keys such as `member/UID/title`. It is there for as long as it has a name. */
export const ownerOf = (key: string) => /^(member|cup)\/\w+/.exec(key)?.[0];

const has = (side: Side, owner: string) => factIn(side, `${owner}/name`).value != null;

/** A cup that was revoked stays so. A member who was deleted comes back if the other laptop has since had a use for them. */
function holderOf(owner: string, sides: readonly [Side, Side], isInUse: (uid: string) => boolean): Side | undefined {
  const [having, lacking] = has(sides[0], owner) ? sides : [sides[1], sides[0]];
  if (has(having, owner) === has(lacking, owner)) return undefined;
  const [kind, uid = ""] = owner.split("/");
  const keys = kind === "cup" ? [`${owner}/key`] : [...having.facts.keys()].filter((key) => ownerOf(key) === owner);
  const isRemoved = keys.every((key) => follows(factIn(lacking, key), factIn(having, key)));
  return isRemoved && (kind === "cup" || !isInUse(uid)) ? lacking : having;
}

/** For what neither has a past: both laptops have added the person, or an earlier release has made the change. */
function isEvident(key: string, [side, other]: readonly [Side, Side]): boolean {
  const [kind, uid = "", field] = key.split("/");
  const [own, others] = [side.members.get(uid), other.members.get(uid)];
  if (kind !== "member" || !own || !others || [side, other].some((one) => factIn(one, key).past.length > 0))
    return false;
  const wasCalled = (one: typeof own, name: string) => one.formerly.some((former) => isSameName(former.name, name));
  if (field === "name") return wasCalled(own, others.name) && !wasCalled(others, own.name);
  if (field !== "standing" || own.retired !== others.retired) return false;
  // Whoever plays is a guest until somebody says otherwise.
  return own.guest === others.guest ? textOf(own.terms) < textOf(others.terms) : others.guest;
}

export function joinFacts(ours: Side, theirs: Side, isInUse: (uid: string) => boolean, ask: Ask): Map<string, Fact> {
  const holders = new Map<string, Side | undefined>();
  function join(key: string): Fact {
    const [here, file] = [factIn(ours, key), factIn(theirs, key)];
    const owner = ownerOf(key);
    if (owner && !holders.has(owner)) holders.set(owner, holderOf(owner, [ours, theirs], isInUse));
    function chosen(): Fact {
      const holder = owner && holders.get(owner);
      if (holder) return factIn(holder, key);
      if (follows(here, file)) return here;
      if (follows(file, here)) return file;
      if (textOf(here.value) === textOf(file.value) || isEvident(key, [ours, theirs])) return here;
      if (isEvident(key, [theirs, ours])) return file;
      return ask(key, { kind: "fact", key, here: here.value, file: file.value }, "here") === "file" ? file : here;
    }
    const fact = chosen();
    return follows(fact, here) && follows(fact, file) ? fact : succeeding(fact.value, here, file);
  }
  return new Map([...new Set([...ours.facts.keys(), ...theirs.facts.keys()])].sort().map((key) => [key, join(key)]));
}
