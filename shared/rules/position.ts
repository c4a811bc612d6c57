import type { Keep } from "../cup/protocol.ts";
import type { Rules } from "./switches.ts";

export type { Keep };

/** Three faces, left to right. 0 is a die that the table cannot see, or that takes no part. */
export type Dice = readonly [number, number, number];

export interface Throw {
  /** What was done with the dice of the throw before. */
  readonly keep: Keep;
  /** Held dice at once, the others when they are lifted. */
  readonly dice: Dice;
  /** The player's count of rolled throws, which ties the throw to its proof; 0 for typed dice. */
  readonly number: number;
}

/**
 * waiting → shaking → covered → open, and from there shaking again or done.
 * A dark throw ends the turn under the cup, and is done when it is lifted.
 */
export type Step = "waiting" | "shaking" | "covered" | "open" | "dark" | "done";

export interface Turn {
  readonly player: string;
  readonly step: Step;
  readonly throws: readonly Throw[];
  /** Why the last throw stayed covered, if it did: it reached the limit, or the player stopped without lifting. */
  readonly dark: "limit" | "choice" | null;
  readonly lustwurf: boolean;
}

/** `draw` is the single die that decides who starts. */
export type RoundKind = "draw" | "opening" | "regular";

export interface Round {
  readonly kind: RoundKind;
  /** In playing order. In a draw or an opening round, those who have lifted come first, in the order they did. */
  readonly turns: readonly Turn[];
  /** The passes of a draw or an opening round that ended in a tie. */
  readonly tied: readonly (readonly Turn[])[];
  /** The throws that each may use; null while the starter plays. */
  readonly limit: number | null;
  /** Set while the tie of a regular round is thrown out, which is played as an opening round's is. */
  readonly began?: "regular" | undefined;
}

export interface Player {
  readonly name: string;
  /** Has a cup of their own, and so takes part in Laden. */
  readonly loads: boolean;
}

export interface Seat extends Player {
  readonly chips: number;
}

/** Games follow each other all evening. A tournament's table plays a number of halves, or until one player is left. */
export type Format =
  { readonly kind: "games" } | { readonly kind: "strikes"; readonly halves: number } | { readonly kind: "knockout" };

export interface Kapp {
  readonly wearer: string | null;
  readonly forEvening: boolean;
  /** Who threw the latest Honecker, and how many in a row. */
  readonly latest: string | null;
  readonly inARow: number;
}

/**
 * All that the table knows, and nothing more: the engine learns a throw's dice when it is lifted.
 * So a position can be shown to anyone.
 */
export interface Position {
  readonly rules: Rules;
  readonly format: Format;
  readonly seats: readonly Seat[];
  /** Latecomers, who sit down at the next game. */
  readonly waiting: readonly Player[];
  readonly stock: number;
  readonly discarded: number;
  /** Both count from 1. Finals go on counting as halves. */
  readonly game: number;
  readonly half: number;
  readonly finalists: readonly string[] | null;
  /** The holder of each coaster of this game. */
  readonly coasters: readonly string[];
  /** Null when nothing can be played: fewer than two are seated, or a tournament's table has finished. */
  readonly round: Round | null;
  readonly kapp: Kapp;
  readonly widow: string | null;
  /** A round of this game was called off: dice have been seen, though the table shows none. */
  readonly calledOff: boolean;
  /** Who starts this game for having lost the last one, where the rules say so. */
  readonly opener: string | null;
}

export type Action =
  /** Locks the holds. The throw is now owed. */
  | { readonly type: "shake"; readonly player: string; readonly keep: Keep; readonly number?: number }
  | { readonly type: "slam"; readonly player: string }
  /** `faces` are those of the thrown dice, left to right. */
  | { readonly type: "lift"; readonly player: string; readonly faces: readonly number[] }
  | { readonly type: "stand"; readonly player: string }
  | { readonly type: "join"; readonly player: string; readonly loads: boolean }
  /** A tournament's organiser seats a latecomer at a table that plays for Striche. */
  | { readonly type: "enter"; readonly player: string; readonly loads: boolean }
  | { readonly type: "leave"; readonly player: string }
  /** The player got or gave up a cup of their own. */
  | { readonly type: "cup"; readonly player: string; readonly loads: boolean }
  /** The player has thrown this, in play that the engine did not see. */
  | { readonly type: "call"; readonly player: string; readonly what: "honecker" | "schockOut" }
  /** The player has lost the half, in play that the engine did not see. */
  | { readonly type: "concede"; readonly player: string };

export const MAX_THROWS = 3;
export const NO_DICE: Dice = [0, 0, 0];

/** The throws that a turn of this round may use. The starter has all three. */
export function throwsAllowed(round: Round): number {
  return round.limit ?? MAX_THROWS;
}

export function lastThrow({ throws }: Turn): Throw | undefined {
  return throws.length > 0 ? throws[throws.length - 1] : undefined;
}

export function diceOf(turn: Turn): Dice {
  return lastThrow(turn)?.dice ?? NO_DICE;
}

export function turnOf(position: Position, player: string): Turn | undefined {
  return position.round?.turns.find((turn) => turn.player === player);
}

export function seatOf(position: Position, player: string): Seat | undefined {
  return position.seats.find((seat) => seat.name === player);
}

/** Whether the seat still plays in this half. Without chips one is out once the stock is empty. */
export function isIn(position: Position, seat: Seat): boolean {
  return (position.finalists?.includes(seat.name) ?? true) && (position.stock > 0 || seat.chips > 0);
}

/** The seats, going round the table from `player`. */
export function seatsFrom(position: Position, player: string | undefined): readonly Seat[] {
  const { seats } = position;
  const from = seats.findIndex((seat) => seat.name === player);
  return from <= 0 ? seats : seats.map((seat, at) => seats[(from + at) % seats.length] ?? seat);
}
