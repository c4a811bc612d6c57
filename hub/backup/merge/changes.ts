// What the joined club has that this laptop's lacks.

import type { Texts } from "../../../shared/words/language.ts";
import { CHANGE_KINDS, type ChangeKind, type Changes, MOST_LISTED } from "../../api/merge.ts";
import type { Entry } from "../../books/cash-book/entry.ts";
import { textOf, versionOf } from "../../files/lineage.ts";
import { ownerOf } from "./facts.ts";
import type { Joined } from "./join.ts";
import { factIn } from "./side.ts";
import { inBoth, type Wording } from "./words.ts";

type Line = readonly [ChangeKind, (wording: Wording) => string];

function kindOf(entry: Entry): ChangeKind {
  if (entry.kind === "import" || entry.kind === "takeBack") return "imports";
  if (entry.kind === "note" || entry.kind === "photo") return "keepsakes";
  return "cents" in entry ? "entries" : "corrections";
}

function ofEvenings({ ours, evenings }: Joined): Line[] {
  const inOrder = [...evenings.values()].sort((a, b) => a.number - b.number);
  return inOrder.flatMap((evening): Line[] => {
    const here = ours.evenings.get(evening.uid);
    if (!here || here.journal?.hash !== evening.journal?.hash) return [["evenings", (words) => words.evening(evening)]];
    return here.number === evening.number
      ? []
      : [["renumbered", (words) => `${words.evening(here)} → ${evening.number}`]];
  });
}

/** A new evening's bill is part of that. */
function ofEntries({ ours, entries }: Joined): Line[] {
  const known = new Map(ours.entries.map((entry) => [entry.uid, entry]));
  return entries.flatMap((entry): Line[] => {
    const here = known.get(entry.uid);
    if (entry.kind === "bill" || (entry.kind === "byHand" && !ours.evenings.has(entry.target))) return [];
    if (!here) return [[kindOf(entry), (words) => words.entry(entry)]];
    return "id" in here && "id" in entry && here.id !== entry.id
      ? [["renumbered", (words) => `${words.entry(here)}: ${here.id} → ${entry.id}`]]
      : [];
  });
}

function ofFacts({ ours, facts }: Joined, withOld: boolean): Line[] {
  return [...facts].flatMap(([key, { value }]): Line[] => {
    const [old, owner] = [factIn(ours, key).value, ownerOf(key)];
    if (textOf(old) === textOf(value)) return [];
    const kind = key.startsWith("member/") ? "members" : key.startsWith("cup/") ? "cups" : "settings";
    const [was, is] = [factIn(ours, `${owner}/name`).value, facts.get(`${owner}/name`)?.value];
    if (owner && !(was && is)) return key.endsWith("/name") ? [[kind, () => (is ? `+ ${is}` : `− ${was}`)]] : [];
    const shown = (words: Wording) => (withOld ? [old, value] : [value]).map((one) => words.value(key, one));
    return [
      [kind, (words) => words.subject(key) + (shown(words).every(Boolean) ? `: ${shown(words).join(" → ")}` : "")],
    ];
  });
}

export function changesOf(joined: Joined, { withOld = true } = {}): Changes {
  const { ours, theirs, evenings } = joined;
  const lines = [...ofEvenings(joined), ...ofEntries(joined), ...ofFacts(joined, withOld)];
  const sides = [{ ...ours, evenings }, theirs];
  return CHANGE_KINDS.flatMap((kind) => {
    const own = lines.filter(([one]) => one === kind);
    const listed: Texts[] = own.slice(-MOST_LISTED).map(([, say]) => inBoth(sides, say));
    return own.length > 0 ? { kind, count: own.length, listed } : [];
  });
}

/** Even where nothing shows, this laptop may learn that a question is settled. */
export function isAsBefore(joined: Joined, changes: Changes): boolean {
  const { ours, facts, asides, numbers } = joined;
  return (
    changes.length === 0 &&
    asides.size === ours.asides.size &&
    [...ours.members].every(([uid, { id }]) => numbers.get(uid) === id) &&
    [...facts].every(([key, fact]) => versionOf(fact) === versionOf(factIn(ours, key)))
  );
}
