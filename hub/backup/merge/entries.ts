// Two cash books become one, in an order and with numbers that are the same on either laptop.

import type { Entry } from "../../books/cash-book/entry.ts";
import { isDuesUid } from "../../books/dues.ts";
import { byText, textOf } from "../../files/lineage.ts";
import { uidOf } from "../../files/readable-id.ts";
import { eveningId } from "../../play/evening/journal-files.ts";
import type { Ask } from "./doubts.ts";
import { numbersFor } from "./numbers.ts";
import { type Evening, type Placed, type Side, withPeople } from "./side.ts";

export interface Settled {
  readonly evenings: ReadonlyMap<string, Evening>;
  readonly fromFile: ReadonlySet<string>;
  /** The members' numbers, by their uids. */
  readonly numbers: ReadonlyMap<string, number>;
}

/** `k17` is an entry's number, and `m5` that of a paid mark of the first release. */
function idsFor(entries: readonly Entry[]): Map<string, string> {
  return new Map(
    ["k", "m"].flatMap((letter) => {
      const claims = entries.flatMap((entry) =>
        "id" in entry && entry.id.startsWith(letter)
          ? { uid: entry.uid, number: Number(entry.id.slice(1)), rank: entry.day }
          : [],
      );
      return [...numbersFor(claims)].map(([uid, number]) => [uid, `${letter}${number}`] as const);
    }),
  );
}

function renumbered(own: Placed, side: Side, { evenings, numbers }: Settled, ids: ReadonlyMap<string, string>): Placed {
  const entry = withPeople(own, ({ member }) => numbers.get(side.uids.get(member ?? 0) ?? "") ?? null);
  const idOf = (uid: string) =>
    ids.get(uid) ?? (evenings.has(uid) ? eveningId(evenings.get(uid)?.number ?? 0) : undefined);
  if (entry.kind === "bill") return { ...entry, evening: idOf(entry.uid) ?? entry.evening };
  if (entry.kind === "byHand") return { ...entry, evening: idOf(entry.target) ?? entry.evening };
  if (!("id" in entry)) return entry;
  const id = idOf(entry.uid) ?? entry.id;
  if (!("targetId" in entry)) return { ...entry, id };
  const [group, part] = entry.targetId.split(".");
  const named = [idOf(entry.target) ?? group, isDuesUid(entry.target) ? entry.parts?.[0] : part];
  return { ...entry, id, targetId: named.filter((one) => one !== undefined).join(".") };
}

/**
 * The last release's entries get their uids from their content and their evening. Where its backup has left the open
 * evening out, they have got other ones, and take those of their twins on the other side.
 */
export function withTwinsUids(side: Side, other: Side): Side {
  const contentOf = (entry: Entry) =>
    "day" in entry &&
    textOf([
      entry.id,
      entry.kind,
      entry.day,
      entry.text,
      "cents" in entry ? [entry.cents, entry.people.map(({ name }) => name)] : entry.targetId,
    ]);
  const isMoored = (entry: Entry, { evenings }: Side) => !("day" in entry) || evenings.has(entry.evening ?? "");
  const candidates = new Map(
    onlyIn(other, side).flatMap((entry) => (isMoored(entry, other) ? [[contentOf(entry), entry]] : [])),
  );
  const adrift = onlyIn(side, other).filter(
    (entry) => "day" in entry && entry.evening !== null && !isMoored(entry, side),
  );
  const twins = new Map(adrift.map((entry) => [entry.uid, candidates.get(contentOf(entry))]));
  const entries = side.entries.map((entry): Placed => {
    const twin = twins.get(entry.uid);
    if (!("day" in entry)) return entry;
    const moored = twin && "day" in twin ? { ...entry, uid: twin.uid, evening: twin.evening } : entry;
    return "target" in moored ? { ...moored, target: twins.get(moored.target)?.uid ?? moored.target } : moored;
  });
  return { ...side, entries };
}

/** An evening has the bill of the version that counts, and none while that is open. */
export function joinEntries(ours: Side, theirs: Side, settled: Settled): Placed[] {
  const ids = idsFor([...ours.entries, ...theirs.entries]);
  const joined = new Map(ours.entries.map((entry) => [entry.uid, renumbered(entry, ours, settled, ids)]));
  for (const entry of theirs.entries) {
    const here = joined.get(entry.uid);
    if (entry.kind === "bill" && settled.evenings.get(entry.uid)?.isOpen) continue;
    const kept = here && !settled.fromFile.has(entry.uid) ? here : renumbered(entry, theirs, settled, ids);
    joined.set(entry.uid, { ...kept, place: Math.min(entry.place, here?.place ?? entry.place) });
  }
  return [...joined.values()].sort((a, b) => a.place - b.place || byText(a.uid, b.uid));
}

/** Those of the entries that only this side has. */
export function onlyIn(side: Side, other: Side, entries: readonly Placed[] = side.entries): Placed[] {
  const own = new Set(side.entries.map(({ uid }) => uid));
  for (const { uid } of other.entries) own.delete(uid);
  return entries.filter(({ uid }) => own.has(uid));
}

export const afterAll = (entries: readonly Placed[]) => (entries.at(-1)?.place ?? 0) + 1;

/** Of an evening's dates, notes, photos and corrections the last one holds. So the host's pick is written once more. */
export function settleRevisions(entries: Placed[], ours: Side, theirs: Side, ask: Ask): void {
  const topicOf = (entry: Entry) =>
    "target" in entry && ["date", "note", "photo", "byHand"].includes(entry.kind)
      ? `${entry.kind} ${entry.target}`
      : "";
  const latestOf = (some: readonly Placed[]) => new Map(some.map((entry) => [topicOf(entry), entry]));
  const contentOf = (entry: Placed) => textOf({ ...entry, uid: null, place: null });
  const [inFile, holding] = [latestOf(onlyIn(theirs, ours, entries)), latestOf(entries)];
  for (const [topic, here] of latestOf(onlyIn(ours, theirs, entries))) {
    const file = topic && inFile.get(topic);
    if (!file || contentOf(here) === contentOf(file)) continue;
    const [picked, other] =
      ask(topic, { kind: "revision", here, file }, "here") === "file" ? [file, here] : [here, file];
    if (holding.get(topic) !== picked)
      entries.push({ ...picked, uid: uidOf(picked.uid, other.uid), place: afterAll(entries) });
  }
}
