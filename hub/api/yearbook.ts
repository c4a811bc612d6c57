// A season as a book.

import type { Language, Voice } from "../../shared/words/language.ts";
import type { YearReport } from "./cash.ts";
import type { ChronicleView, NewspaperView } from "./chronicle.ts";
import type { LeagueView } from "./league.ts";

/** What the books say of a season's closed evenings. */
export interface Season {
  readonly season: number;
  readonly league: LeagueView;
  readonly figures: Pick<ChronicleView, "players" | "course" | "records" | "evenings">;
  /** Imported ones too. Null is unknown. */
  readonly evenings: readonly {
    readonly id: string;
    readonly day: string;
    readonly tournament: boolean;
    readonly losers: readonly string[] | null;
    readonly present: number;
    readonly games: number | null;
  }[];
  /** How many evenings cannot be read, of whichever season. */
  readonly damaged: number;
}

export interface Yearbook extends Season {
  readonly club: string | null;
  readonly own: Voice["own"];
  /** Without the accounts, none has a tab. */
  readonly papers: readonly NewspaperView[];
  readonly report: YearReport | null;
  /** As data addresses, the photos by their files' names. */
  readonly crest: string | undefined;
  readonly photos: Readonly<Record<string, string>>;
  /** How many photos would have made the file too large. */
  readonly withoutRoom: number;
}

export type RenderYearbook = (book: Yearbook, language: Language, css: string) => string;
