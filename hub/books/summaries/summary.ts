// What the chronicle keeps of one evening. It is cached on the disk: raise the version in cache.ts when it changes.

import type { Faces, Tally } from "../../api/chronicle.ts";
import type { Header } from "../../play/journal/entry.ts";

export function emptyTally(): Tally {
  return {
    ...{ games: 0, gamesLost: 0, gamesExpected: 0, halvesLost: 0, rounds: 0, roundsLost: 0 },
    ...{ schockOuts: 0, schockOutsExpected: 0, honeckers: 0, hattricks: 0, kappMs: 0, widow: 0 },
    ...{ throws: 0, luck: 0, luckVariance: 0 },
  };
}

const TALLY_KEYS = Object.keys(emptyTally()) as (keyof Tally)[];

export function addTally(sum: Tally, more: Tally): void {
  for (const key of TALLY_KEYS) sum[key] += more[key];
}

export const UNKNOWN_TALLY = Object.fromEntries(TALLY_KEYS.map((key) => [key, null])) as Record<keyof Tally, null>;

export interface PlayerSummary {
  name: string;
  /** A tournament's corrected spelling, or else the name. */
  spelt: string;
  /** Null also where the evening's rules know no titles. */
  title: string | null;
  bot: boolean;
  tally: Tally;
  roundsLostInARow: number;
  /** For each record, when the player's figure was reached: an entry's number, or for the Kapp the time played. */
  reached: Record<string, number>;
}

export interface Summary {
  uid: string;
  kind: Header["kind"];
  opened: string;
  players: PlayerSummary[];
  games: { players: string[]; loser: string }[];
  longestHalf: { loser: string; rounds: number } | null;
  faces: Faces[];
}
