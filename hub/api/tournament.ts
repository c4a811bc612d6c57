// What the tournament's page sees.

import type { nextStep, Scores, Standing, TableScore, Tie } from "../../shared/tournament/standings.ts";
import type { ErrorBody } from "../../shared/words/refused.ts";
import type { Decision } from "./table.ts";
import type { Setup } from "./tournament-setup.ts";

export interface TournamentTable extends TableScore {
  readonly id: string;
  readonly place: number;
  /** The halves that the table has to play. */
  readonly halves: number;
  /** The entry that an undo would take back, if that is an entered or moved Strich, or a withdrawal. */
  readonly undoTarget: number | null;
  /** Only its Striche are entered. */
  readonly leather: boolean;
  /** Whether the table's own phone may make that undo. A result of the first release lacks this and all below. */
  readonly scorerMayUndo?: boolean;
  /** The undo that can be redone, if it took back an entered or moved Strich. */
  readonly redoTarget?: number | null;
  /** What those two are. */
  readonly undo?: Decision | null;
  readonly redo?: Decision | null;
  /** Who can be entered as the loser of the half. */
  readonly mayLose?: readonly string[];
  /** To whom a Strich can be moved. */
  readonly sat?: readonly string[];
}

/** A draw as it fell, for the check. */
export interface DrawnSeats {
  readonly number: number;
  readonly final: boolean;
  readonly tables: readonly Pick<TournamentTable, "id" | "place" | "players">[];
}

export interface Draw {
  /** Counts the tournament's draws from 1; the lots depend on it. */
  readonly number: number;
  readonly tables: readonly TournamentTable[];
}

/** A tournament from its first draw on. The one at the close is stored in the journal as the result. */
export interface TournamentView {
  readonly evening: string;
  readonly uid: string;
  readonly fingerprint: string;
  readonly setup: Setup;
  readonly stages: readonly Draw[];
  /** The groups that share a place on the podium, each with its final table once that is drawn. */
  readonly finals: readonly (Tie & { readonly draw: Draw | null })[];
  readonly standings: readonly Standing[];
  readonly next: ReturnType<typeof nextStep>;
  /** The Striche that latecomers were given, which the standings include. The first release had none. */
  readonly missed?: Scores["missed"];
}

export interface PlannedTable {
  readonly place: number;
  readonly players: number;
  readonly strikes: number;
}

export interface Begun extends TournamentView {
  readonly opened: string;
  /** Every one, also that of a final which a correction replaced. */
  readonly draws: readonly DrawnSeats[];
}

/** The channel `tournament`. With `?evening=ID` it shows a closed one. */
export type TournamentPage =
  | {
      readonly phase: "entry";
      readonly setup: Setup;
      readonly plan: readonly PlannedTable[];
      /** The evening of the last tournament. */
      readonly last: string | null;
    }
  | ({ readonly phase: "open" } & Begun)
  | ({ readonly phase: "closed"; readonly seed: string } & Begun);

/** The names found in a pasted list. */
export interface ReadList {
  /** Where the list can be read in several ways, the organiser chooses. */
  readonly readings: readonly (readonly string[])[];
  /** Headings, sums and the like. */
  readonly skipped: readonly string[];
}

/** A name that was not entered, and why. */
export type Rejected = { readonly name: string } & ErrorBody;
