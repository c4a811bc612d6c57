// An evening that was played without the laptop.

import * as v from "valibot";
import { Day } from "./cash.ts";
import type { Trigger } from "./catalogue.ts";
import type { PriceList } from "./club.ts";
import { LIMITS } from "./limits.ts";
import { OFFENCES } from "./table.ts";

export const MAX_COUNT = 99;
export const MAX_NOTE_LENGTH = 600;

/** These fines follow from the form's other figures. The others are counted by hand. */
export const FOLLOWING: readonly Trigger[] = ["game", "half", "absence"];

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_COUNT));

const PlayerSchema = v.object({
  name: v.string(),
  lost: v.optional(Count, 0),
  /** The games played, for someone who came late or left early. By default all. */
  games: v.optional(Count),
  halves: v.optional(Count, 0),
  offences: v.optional(v.partial(v.object(v.entriesFromList(OFFENCES, Count))), {}),
  /** The club's own fines, by their ids. */
  own: v.optional(v.record(v.pipe(v.string(), v.digits()), Count), {}),
  /** Rounds of drinks that are still owed, beyond those that follow from the rest. */
  rounds: v.optional(Count, 0),
});
export type HandPlayer = v.InferOutput<typeof PlayerSchema>;

export const HandEveningSchema = v.object({
  /** The evening that this corrects. */
  evening: v.optional(v.string()),
  /** Of the sender's choosing. A new evening that is sent twice with the same one counts once. */
  id: v.optional(v.pipe(v.string(), v.minLength(1), v.maxLength(64))),
  day: Day,
  players: v.pipe(v.array(PlayerSchema), v.maxLength(LIMITS.entrants)),
  /** Whether members who were not there pay the club's fine for that. */
  absences: v.optional(v.boolean(), true),
  /** For a day that has an evening already. */
  second: v.optional(v.boolean(), false),
  /** A correction otherwise keeps the evening's prices. */
  todaysPrices: v.optional(v.boolean(), false),
});
export type TypedEvening = v.InferOutput<typeof HandEveningSchema>;

/** What the form begins with, for a correction. */
export interface HandForm extends Pick<TypedEvening, "day" | "players" | "absences">, PriceList {}
