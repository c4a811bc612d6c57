// The season's table.

import * as v from "valibot";
import type { Texts } from "../../shared/words/language.ts";

/** The fewest win, but for Schock-Outs. */
export const MEASURES = ["lostShare", "lostPerEvening", "gamesLost", "schockOutsPerEvening"] as const;
export type Measure = (typeof MEASURES)[number];

export const LeagueSchema = v.object({
  measure: v.picklist(MEASURES),
  /** The per cent of the evenings that someone must have played to get a place. */
  attendance: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
  guests: v.boolean(),
});
export type League = v.InferOutput<typeof LeagueSchema>;

export interface LeagueRow {
  readonly key: string;
  readonly name: string;
  readonly title: string | null;
  /** Equal figures share a place. Null for a guest who is not ranked, too few evenings, or an unknown figure. */
  readonly place: number | null;
  readonly value: number | null;
  readonly evenings: number;
  /** Both are of the evenings that tell the games lost. Null is unknown: imported results may not say. */
  readonly games: number | null;
  readonly gamesLost: number | null;
  /** How many of the evenings do not say that figure. */
  readonly without: Readonly<Record<"games" | "gamesLost", number>>;
  /** The games lost on each of the player's last evenings, the latest last. */
  readonly form: readonly (number | null)[];
}

/** Over the evenings that both played. Who lost fewer games had the `better` of one. */
export interface Duel {
  readonly key: string;
  readonly better: number;
  readonly level: number;
  readonly worse: number;
}

/** Where a season's results have a gap that would skew the club's `measure`, it is ranked by the games lost an evening. */
export interface LeagueView extends League {
  readonly seasons: readonly number[];
  /** Null is all time. */
  readonly season: number | null;
  /** The day of the evening that was asked for, if others came after it. */
  readonly until: string | null;
  readonly pending: number;
  /** The evenings that are left out, since their journals cannot be read. */
  readonly damaged: readonly { readonly id: string; readonly texts: Texts }[];
  /** Those that tell the measure. */
  readonly evenings: number;
  /** How many of them a place takes. */
  readonly needed: number;
  readonly rows: readonly LeagueRow[];
  /** Of the player who was asked for. */
  readonly duels: readonly Duel[];
}
