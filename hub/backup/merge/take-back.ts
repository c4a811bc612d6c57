// Taking a merge back is another merge: of the club as it was before, with what has been done here since.

import { refuse } from "../../api/problems.ts";
import { versionOf } from "../../files/lineage.ts";
import type { Receipt } from "../receipt.ts";
import { ownerOf } from "./facts.ts";
import { type Joined, joinClubs, membersInUse } from "./join.ts";
import { factIn, type Side, uidsIn } from "./side.ts";

export function receiptOf(joined: Joined): Pick<Receipt, "uids" | "versions"> {
  const known = uidsIn(joined.ours);
  const versions = [...joined.facts].map(([key, fact]) => [key, versionOf(fact)] as const);
  return {
    uids: [...uidsIn(joined)].filter((uid) => !known.has(uid)),
    versions: Object.fromEntries(versions.filter(([key, version]) => version !== versionOf(factIn(joined.ours, key)))),
  };
}

export function withoutMerge(now: Side, before: Side, { uids, versions }: Receipt): Joined {
  const old = new Set([...uids, ...uidsIn(before)]);
  // A correction holds its evening whole, so one that came with the file and was corrected here stays.
  const corrected = now.entries.flatMap((entry) =>
    entry.kind === "byHand" && !old.has(entry.uid) ? entry.target : [],
  );
  const isOwn = (uid: string) => !old.has(uid) || (corrected.includes(uid) && !before.evenings.has(uid));
  const evenings = new Map([...now.evenings].filter(([uid]) => isOwn(uid)));
  // It was open here, and the file had it closed.
  const reopened = [...before.evenings.values()].find(({ isOpen }) => isOpen);
  if (reopened && [...evenings.values()].some(({ isOpen }) => isOpen)) throw refuse("closeFirst");
  if (reopened) evenings.set(reopened.uid, reopened);
  const since = { ...now, evenings, entries: now.entries.filter(({ uid }) => !old.has(uid)) };

  const isAsMerged = (key: string) => versions[key] === versionOf(factIn(now, key));
  const touched = [...now.facts].filter(
    ([key, fact]) => !isAsMerged(key) && versionOf(fact) !== versionOf(factIn(before, key)),
  );
  const inUse = new Set([
    ...membersInUse(since, before).map((uid) => `member/${uid}`),
    ...touched.flatMap(([key, { value }]) => [ownerOf(key), key.endsWith("/mergedInto") && `member/${value}`]),
  ]);
  /** A member or a cup that came with the file stays if it has been used or changed since. */
  const stays = (key: string) => inUse.has(ownerOf(key) ?? "") && factIn(before, `${ownerOf(key)}/name`).value == null;
  const facts = new Map(
    [...now.facts].map(([key, fact]) => [key, isAsMerged(key) && !stays(key) ? factIn(before, key) : fact]),
  );
  const members = new Map(
    [...now.members].map(([uid, member]) => {
      const { id = member.id, formerly = member.formerly, name } = before.members.get(uid) ?? {};
      return [
        uid,
        facts.get(`member/${uid}/name`)?.value === name
          ? { ...member, id, name: name ?? member.name, formerly }
          : { ...member, id },
      ];
    }),
  );
  const side = { ...since, facts, members, lastEvening: 0, asides: new Map() };
  return joinClubs(side, before, (_, { kind }) => (kind.endsWith("Twice") || kind === "name" ? "both" : "here"));
}
