// What the pages see of the club.

import * as v from "valibot";
import type { Forfeits } from "../../shared/rules/leaving.ts";
import type { Texts } from "../../shared/words/language.ts";
import type { OwnFine } from "./catalogue.ts";
import { Price } from "./catalogue.ts";
import type { Rate } from "./dues.ts";
import type { League } from "./league.ts";
import type { RosterEntry } from "./members.ts";
import { OFFENCES } from "./table.ts";

/** What has a price in every club. A final counts as a half. */
export const ITEMS = ["game", "half", ...OFFENCES] as const;
export type Item = (typeof ITEMS)[number];

export const PricesSchema = v.object(v.entriesFromList(ITEMS, Price));
/** In cents. */
export type Prices = v.InferOutput<typeof PricesSchema>;

export interface PriceList {
  readonly prices: Prices;
  readonly fines: readonly OwnFine[];
}

export const USUAL_PRICES: Prices = { game: 100, half: 0, talking: 50, notSinging: 50, title: 50, lustwurf: 50 };

export const MemberSchema = v.object({ name: v.string(), title: v.nullable(v.string()), guest: v.boolean() });
export type Member = v.InferOutput<typeof MemberSchema>;

/** The account to which debts can be transferred. */
export const BankSchema = v.object({ holder: v.string(), iban: v.string(), bic: v.string() });
export type Bank = v.InferOutput<typeof BankSchema>;

/** The channel `club`. */
export interface ClubView {
  /** Those who are offered a seat. */
  readonly members: readonly Member[];
  /** The same with their other names, and the retired too. */
  readonly people: readonly RosterEntry[];
  readonly prices: Prices;
  readonly fines: readonly OwnFine[];
  readonly dues: readonly Rate[];
  readonly bank: Bank | null;
  readonly league: League;
}

export interface Line {
  readonly name: string;
  readonly title: string | null;
  readonly counts: Readonly<Record<Item, number>>;
  /** How often each of the club's own fines fell, by its id. */
  readonly own?: Readonly<Record<string, number>>;
  /** A member who did not come. */
  readonly absent?: boolean;
  /** Of drinks. */
  readonly rounds?: number;
  readonly cents: number;
  /** In an evening that was entered by hand: whose line it is, the games played, and the rounds that were typed as such. */
  readonly byHand?: { readonly member: number | null; readonly games: number; readonly rounds: number };
}

/** What one evening cost each player, at that evening's prices. */
export interface Bill {
  readonly evening: string;
  readonly opened: string;
  /** Whether the evening's rules call board members by their titles. */
  readonly titles: boolean;
  readonly prices: Prices;
  /** Those of the club's own that fell. */
  readonly fines?: readonly OwnFine[];
  readonly lines: readonly Line[];
  /** It was played without the hub, and has no journal. */
  readonly byHand?: true;
}

/** All in cents. */
export interface TabRow extends Line {
  /** `name` is the evening's spelling, and this is today's. `names` has more than one if duplicates were merged. */
  readonly shown: string;
  readonly names: readonly string[];
  /** The `title`, or else `shown`. */
  readonly label: string;
  /** Owed from earlier evenings; negative for credit. */
  readonly carried: number;
  /** Dues and charges that the treasurer dated from this evening on and before the next. */
  readonly other: number;
  /** Paid on this evening's tab, and of the rest, what later tabs have settled. */
  readonly paid: number;
  readonly paidLater: number;
  /** The entries that make up `paid`. */
  readonly payments: readonly { readonly id: string; readonly cents: number }[];
  /** Still owed, in money and in rounds of drinks. Both are negative for credit. */
  readonly due: number;
  readonly roundsDue: number;
  /** What someone who has left with a coaster may still be charged when the game ends. */
  readonly toCome?: number;
  readonly roundsToCome?: number;
}

/** What going home now would come to, in cents. */
export interface LeavingCost extends Forfeits {
  /** Owed so far, and for the forfeits. */
  readonly due: number;
  readonly more: number;
  /** Of drinks, for the forfeits. */
  readonly rounds: number;
}

/** What the club has added to an evening. */
export interface Keepsakes {
  readonly note: string | null;
  /** A JPEG under `/photos/`. */
  readonly photo: string | null;
}

export interface Soundness {
  /** What the books once held and now lack. Nothing can be entered until it is back, or the host has given it up. */
  readonly loss: Texts | null;
}

export interface Tab extends Omit<Bill, "lines" | "titles">, Soundness, Keepsakes {
  readonly closed: boolean;
  /** It was a trial, and costs nobody anything. */
  readonly struck: boolean;
  /** The evening's players, and then those who were not there and still owe. */
  readonly rows: readonly TabRow[];
  readonly earlier: string | null;
  readonly later: string | null;
  /** The paths of the journals that are gone. Their evenings' bills and payments count all the same. */
  readonly missing: readonly string[];
}
