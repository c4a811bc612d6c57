import { type ClubRecord, RECORD_KINDS, type RecordKind } from "../../api/chronicle.ts";
import type { ClubEvening, Part } from "../club-evenings.ts";

/** What one player can reach in one evening. Null is unknown. */
const IN_AN_EVENING: readonly [RecordKind, (part: Part) => number | null | undefined][] = [
  ["roundsLostInARow", ({ seen }) => seen?.roundsLostInARow],
  ["gamesLost", ({ gamesLost }) => gamesLost],
  ["schockOuts", ({ seen }) => seen?.tally.schockOuts],
  ["honeckers", ({ seen }) => seen?.tally.honeckers],
  ["kappMs", ({ seen }) => seen?.tally.kappMs],
];

/** One of a kind is no streak, and less than a minute is no time under the Kapp. */
const LEAST: Partial<Record<RecordKind, number>> = {
  gamesLostInARow: 2,
  gamesSparedInARow: 2,
  roundsLostInARow: 2,
  kappMs: 60_000,
};

/**
 * The records of the evenings, oldest first. Whoever reached a figure first holds it. A game that someone sits out
 * neither lengthens nor ends their streak. An imported evening ends it, since the order of its games is unknown.
 */
export function recordsOf(clubEvenings: readonly ClubEvening[], call: (key: string) => string): ClubRecord[] {
  const records = new Map<RecordKind, ClubRecord>();
  /** Lost games count up from 1, spared ones down from -1. */
  const streaks = new Map<string, number>();
  for (const { id, seats, summary } of clubEvenings) {
    const claim = (kind: RecordKind, key: string, value: number) => {
      if (value > (records.get(kind)?.value ?? 0) && value >= (LEAST[kind] ?? 1))
        records.set(kind, { kind, value, label: call(key), evening: id });
    };
    const keyOf = (name: string) => seats.get(name)?.who.key ?? "";
    if (!summary) for (const { who } of seats.values()) streaks.delete(who.key);
    for (const { players, loser } of summary?.games ?? []) {
      for (const name of players) {
        const key = keyOf(name);
        const before = streaks.get(key) ?? 0;
        const streak = name === loser ? Math.max(before, 0) + 1 : Math.min(before, 0) - 1;
        streaks.set(key, streak);
        claim(streak > 0 ? "gamesLostInARow" : "gamesSparedInARow", key, Math.abs(streak));
      }
    }
    for (const [kind, figureOf] of IN_AN_EVENING) {
      const standing = records.get(kind)?.value ?? 0;
      const better = [...seats.values()].filter((part) => (figureOf(part) ?? 0) > standing);
      const when = ({ seen }: Part) => seen?.reached[kind] ?? 0;
      for (const part of better.sort((a, b) => when(a) - when(b))) claim(kind, part.who.key, figureOf(part) ?? 0);
    }
    if (summary?.longestHalf) claim("longestHalf", keyOf(summary.longestHalf.loser), summary.longestHalf.rounds);
  }
  return RECORD_KINDS.flatMap((kind) => records.get(kind) ?? []);
}
