// What the pages get to see of a table. It is built from the position, which holds no covered die.

import type { GameEvent } from "../../shared/rules/event.ts";
import type { Moves } from "../../shared/rules/moves.ts";
import type { Keep, Position } from "../../shared/rules/position.ts";
import type { Person } from "./person.ts";

export const OFFENCES = ["talking", "notSinging", "title", "lustwurf"] as const;
export type Offence = (typeof OFFENCES)[number];

/** Schweigerunde and Sangesrunde. */
export const CEREMONIES = ["silence", "song"] as const;
export type Ceremony = (typeof CEREMONIES)[number];

export interface Fine {
  /** The number of the entry that reported it. */
  readonly id: number;
  readonly player: string;
  readonly offence: Offence | "own";
  /** For `own`: which fine of the club's catalogue, and what that was called. */
  readonly own?: { readonly id: number; readonly name: string };
  /** Null for the host, and for the hub itself. */
  readonly reporter: string | null;
  /** The id of the reporter's device. */
  readonly by?: string;
  /** When it was reported, in milliseconds since 1970. The hub's own fines have no time, nor have the first release's. */
  readonly at?: number;
  /** `barred` is the Lex Pressesprecher: the player had no chance to see the wig. */
  readonly ruling: "upheld" | "barred" | "pardoned";
}

/** What an undo can go back to. */
export interface Decision {
  /** The number of its entry. */
  readonly target: number;
  readonly what: "throw" | "stand" | "leave" | "concede" | "call" | "correct";
  readonly player: string;
  /** For `correct`, a Strich that was moved to `player`: whose it was before. */
  readonly from?: string;
}

/** What an undo took back. `typing` is a leather cup's lift whose dice were corrected. */
export interface Undone {
  readonly type: "undone";
  readonly what: Decision["what"] | "typing";
  readonly player: string;
  /** The faces of a void throw that had been lifted. Those of a covered one stay unknown. */
  readonly faces: readonly number[] | null;
  /** How many of the table's standing events still stand. The events after this one in the entry stand again. */
  readonly keep: number;
  /** The dice that a typing was corrected to. */
  readonly instead?: readonly number[];
  /** This takes back the last undo, so what that made void stands again. */
  readonly redone?: true;
}

export interface PersonView extends Person {
  /** What screens call this person: a board member's title, or else the name. */
  readonly label: string;
  /** Every move names it. Empty while there is nothing to do. */
  readonly permit: string;
  readonly moves: Moves;
  /** The dice set aside: the player's latest choice while the cup may be shaken, the locked holds after that. */
  readonly keep: Keep;
  readonly mayTakeBack: boolean;
  /** The covered throw is a leather cup's and not typed yet, so its lift must bring the faces. */
  readonly needsFaces: boolean;
  /** Shares a cup, and has it in hand now. Always true for a cup of one's own. */
  readonly hasCup: boolean;
  /** The player's latest lift, if it was typed. The host can correct it. */
  readonly typed: { readonly target: number; readonly faces: readonly number[] } | null;
}

export interface Wig {
  readonly ceremony: Ceremony;
  /** False once it is over; its fines can be reported until the next game ends. */
  readonly on: boolean;
  /** Everyone who was at the table at some moment while the wig was on. */
  readonly witnesses: readonly string[];
}

/** The events of the latest entry that decided something: a verdict, a draw or a forfeit, with what followed. */
export interface Outcome {
  readonly entry: number;
  readonly events: readonly GameEvent[];
}

/** A Honecker or a Schock-Out in the middle of a round. It decides nothing yet, and still deserves its sign. */
export interface Sighting {
  readonly entry: number;
  readonly event: Extract<GameEvent, { type: "honecker" | "schockOut" }>;
}

export interface TableView {
  /** Unique within the evening. */
  readonly id: string;
  /** The number of the table in the room, from 1. */
  readonly place: number;
  /** The number of the table's newest journal entry, other than dice set aside. */
  readonly entry: number;
  readonly position: Position;
  /** Everyone who has been at this table, in order of arrival. `position.seats` says who sits there now. */
  readonly people: readonly PersonView[];
  readonly outcome: Outcome | null;
  /** Since the last outcome. */
  readonly sightings: readonly Sighting[];
  /** What was undone in this round, and not followed by a new move of its player. */
  readonly undone: readonly (Undone & { readonly entry: number })[];
  /** The entry of the last undo, redo or correction; 0 without any. */
  readonly mended: number;
  /** What the host's next undo would take back. */
  readonly undo: Decision | null;
  /** What the last undo took back, until the next move. Its `target` is that undo's entry. */
  readonly redo: Decision | null;
  readonly wig: Wig | null;
  readonly fines: readonly Fine[];
  /** Who lost the evening's games and halves at this table, in order. */
  readonly lostGames: readonly string[];
  readonly lostHalves: readonly string[];
  readonly showOdds: boolean;
  /** At a leather table no dice are refereed: somebody taps who has lost each half. */
  readonly leather: "off" | "nextHalf" | "now";
}
