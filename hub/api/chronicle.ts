// What the chronicle's pages get to see. People appear by label: a board member's title, or else the name.

import type { Verdict } from "../../shared/rules/event.ts";
import type { Keep, Throw } from "../../shared/rules/position.ts";
import type { Result } from "../../shared/rules/result.ts";
import type { Rules } from "../../shared/rules/switches.ts";
import type { Texts } from "../../shared/words/language.ts";
import type { Keepsakes, Tab } from "./club.ts";
import type { CupStatus } from "./cups.ts";
import type { EveningView } from "./hub.ts";

/** A player's figures that add up over evenings. */
export interface Tally {
  games: number;
  gamesLost: number;
  /** The games that one would lose if everyone at the table were as likely to. */
  gamesExpected: number;
  /** Finals included. */
  halvesLost: number;
  rounds: number;
  roundsLost: number;
  schockOuts: number;
  /** From the dice that were held for each throw. */
  schockOutsExpected: number;
  honeckers: number;
  hattricks: number;
  kappMs: number;
  widow: number;
  throws: number;
  /** The sum of the throws' luck, and of its variance. */
  luck: number;
  luckVariance: number;
}

export interface Faces {
  /** `hub` rolls for phones, bots and the host; `typed` dice come from a leather cup. */
  source: "cup" | "hub" | "typed";
  cup: string | null;
  /** How often each face fell, from 1 to 6. */
  faces: number[];
}

/** Time under the Kapp, in milliseconds of play since the table's first event. */
export interface Stint {
  readonly player: string;
  readonly fromMs: number;
  readonly ms: number;
}

export interface EveningLine {
  readonly id: string;
  readonly kind: EveningView["kind"];
  /** An ISO date and time; null if the hub's clock was not set. */
  readonly opened: string | null;
  /** A calendar year; null if no evening has a date. */
  readonly season: number | null;
  readonly closed: boolean;
  /** It was a trial, and counts only when it is asked for by itself. */
  readonly struck?: true;
  /** It was played without the hub, so only its games and its bill are known. */
  readonly byHand?: true;
}

interface Player {
  /** Tells people apart. A bot and a person may have one name. */
  readonly key: string;
  readonly name: string;
  readonly label: string;
  readonly bot: boolean;
  readonly evenings: number;
}

/** Someone whom the hub has seen play. */
export interface Standing extends Player, Tally {}

/** Imported results and evenings by hand add to `evenings`, `games` and `gamesLost`. A figure that nothing tells is null. */
export type Career = Player & { readonly [Key in keyof Tally]: number | null } & {
  readonly imported?: {
    readonly evenings: number;
    /** How many of them do not say that figure. */
    readonly without: Readonly<Record<"games" | "gamesLost", number>>;
  };
};

export const wasSeen = (career: Career): career is Career & Standing => career.throws !== null;

export const RECORD_KINDS = [
  "gamesLostInARow",
  "gamesSparedInARow",
  "roundsLostInARow",
  "gamesLost",
  "schockOuts",
  "honeckers",
  "kappMs",
  "longestHalf",
] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** Game streaks run across evenings; the others are the most in one evening. The first to reach a figure holds it. */
export interface ClubRecord {
  readonly kind: RecordKind;
  readonly value: number;
  readonly label: string;
  /** An evening's id, or for an imported one its day. */
  readonly evening: string;
}

export interface CupFaces extends Faces {
  /** Null unless it is a cup that is still paired. */
  readonly paired: Pick<CupStatus, "name" | "colour"> | null;
  /** How often a fair die strays as far; null while too few dice have fallen to tell. */
  readonly chanceIfFair: number | null;
}

/** What there is to choose from. */
export interface SpansView {
  /** All that have been read, oldest first, whatever was asked for. */
  readonly evenings: readonly EveningLine[];
  /** Those of imported results too, the latest first. */
  readonly seasons: readonly number[];
  /** Evenings that are still being read, and missing from the figures so far. */
  readonly pending: number;
  readonly damaged: readonly { readonly id: string; readonly texts: Texts }[];
}

export interface ChronicleView extends SpansView {
  /** Most games lost first, then most halves, then most rounds. */
  readonly players: readonly Career[];
  /** The loser of each game in order, as a place in `players`. */
  readonly losers: readonly number[];
  /** The same, with the evenings that have no journal. Their order is evened out. */
  readonly course: readonly number[];
  readonly records: readonly ClubRecord[];
  readonly cups: readonly CupFaces[];
}

/** The round that swung the chips furthest against one of the evening's losers, in a half that they lost. */
export interface TurningPoint {
  readonly verdict: Verdict;
  /** Before the round: its loser's pile, and the highest of the others. */
  readonly own: number;
  readonly rival: { readonly player: string; readonly chips: number } | null;
}

export interface UnlikelyThrow {
  readonly player: string;
  readonly round: Pick<Verdict, "game" | "half" | "final">;
  readonly thrown: Throw;
  readonly result: Result;
  /** Of a result at least as good, with the dice that were held. */
  readonly chance: number;
}

/** A player's choices to hold, throw on or stand, by the exact odds of not being the round's lowest. */
export interface Choices {
  choices: number;
  /** Those than which another was better. */
  slips: number;
  /** The chance that they gave away, added up: the rounds that one would expect to lose by them. */
  cost: number;
}

export interface ChoicesView {
  readonly pending: number;
  /** The least cost for each choice first. */
  readonly players: readonly (Choices & Pick<Player, "key" | "label">)[];
}

export interface Blunder {
  readonly player: string;
  readonly round: Pick<Verdict, "game" | "half" | "final">;
  /** The dice that lay open. */
  readonly thrown: Throw;
  /** What was done with them and what was best, with the chance of escaping that each gave. A null keep is a Stand. */
  readonly chosen: { readonly keep: Keep | null; readonly chance: number };
  readonly best: { readonly keep: Keep | null; readonly chance: number };
  readonly lost: boolean;
}

/** People are named as in `players`, which has their labels. */
export interface NewspaperView extends Keepsakes {
  readonly evening: EveningLine;
  readonly rules: Rules;
  /** Null for an evening by hand. */
  readonly fingerprint: string | null;
  /** `name` is the evening's spelling. `names` has more than one if duplicates were merged. */
  readonly players: readonly (Career & { readonly names: readonly string[] })[];
  /** Those at the head of `players`; nobody if not even a round was lost. */
  readonly losers: readonly string[];
  readonly games: number;
  readonly rounds: number;
  readonly turningPoint: TurningPoint | null;
  readonly unlikeliest: UnlikelyThrow | null;
  readonly blunder: Blunder | null;
  /** Of the table at which the Kapp changed heads most often. */
  readonly kapp: { readonly stints: readonly Stint[]; readonly playedMs: number; readonly forEvening: boolean };
  readonly widow: { readonly player: string; readonly silences: number; readonly songs: number } | null;
  /** As it stands today. A tournament has none. */
  readonly tab: Tab | null;
}
