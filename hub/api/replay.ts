// What the video referee's routes and its channel send.
import type { Verdict } from "../../shared/rules/event.ts";
import type { Dice, Keep } from "../../shared/rules/position.ts";
import type { Result } from "../../shared/rules/result.ts";
import type { Rules } from "../../shared/rules/switches.ts";

export interface EveningTables {
  readonly id: string;
  readonly uid: string;
  readonly closed: boolean;
  readonly fingerprint: string;
  /** Whether any die came from the seed. Leather has nothing to prove. */
  readonly rolled: boolean;
  readonly tables: readonly { readonly id: string; readonly place: number }[];
}

/** What it takes to say a verdict: the rules, and what each player is called. */
export interface Wording {
  readonly rules: Rules;
  readonly labels: readonly (readonly [player: string, label: string])[];
}

export interface RoundSummary extends Pick<Verdict, "game" | "half" | "final" | "loser" | "lowest"> {
  /** The journal entry that decided it. Unlike its number, it never means another round after an undo. */
  readonly entry: number;
  /** Counts from 1 within the half. */
  readonly number: number;
}

export interface RoundList extends Wording {
  readonly rounds: readonly RoundSummary[];
}

export interface ReplayThrow {
  readonly dice: Dice;
  readonly keep: Keep;
  /** The steps at which it is thrown and lifted. They differ for a dark throw. */
  readonly thrownAt: number;
  readonly liftedAt: number;
  /** Null unless it ends a turn. */
  readonly result: Result | null;
}

export interface Replay extends Wording {
  readonly round: RoundSummary;
  readonly verdict: Verdict;
  /** In playing order. A tie-break's throws follow the opening throw in the same row. */
  readonly rows: readonly { readonly player: string; readonly throws: readonly ReplayThrow[] }[];
  /** What was undone during the round. The faces of a throw that was never lifted stay unknown. */
  readonly voids: readonly { readonly player: string; readonly faces: readonly number[] | null }[];
  /** The step that shows the verdict. The first throw is step 1. */
  readonly lastStep: number;
}

/** The channel `replay?place=N`; null while that display shows none. */
export interface ReplayView extends Replay {
  /** Sets this showing apart from another of the same round. */
  readonly showing: number;
  readonly step: number;
  readonly playing: boolean;
  /** Whether a display of that table is open to show it. */
  readonly onDisplay: boolean;
}
