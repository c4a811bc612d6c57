// What the screens read from a table's view: who is there, who is up, and which dice lie in front of whom.

import type { GameEvent } from "../../../shared/rules/event.ts";
import { isDarkRound, turnInPlay, whyNotStand } from "../../../shared/rules/moves.ts";
import { type Round, type Turn, throwsAllowed } from "../../../shared/rules/position.ts";
import { awaited, limitOf } from "../../../shared/rules/progress.ts";
import type { Voice } from "../../../shared/words/language.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import { screenVoice } from "../identity/identity.ts";

export function personOf(table: TableView, player: string): PersonView | undefined {
  return table.people.find((person) => person.name === player);
}

/** How this table is spoken of: in the page's language, and with board members called by their titles. */
export function voiceOf(table: TableView): Voice {
  return screenVoice(table.position.rules, (player) => personOf(table, player)?.label ?? player);
}

/** Those with a seat, and then those who wait for one. */
export function peopleAt(table: TableView): PersonView[] {
  return [...table.position.seats, ...table.position.waiting].flatMap(({ name }) => personOf(table, name) ?? []);
}

/** In Jule a half goes by another name. */
export const isJule = (table: TableView) => table.position.rules.words === "jule";

export const timesIn = (losers: readonly string[], player: string) => losers.filter((one) => one === player).length;

/** Each of `players` with the games that they have lost tonight, the most first. */
export function lostGamesOf({ lostGames }: TableView, players: readonly string[]) {
  const counted = [...new Set(players)].map((player) => ({ player, count: timesIn(lostGames, player) }));
  return counted.sort((a, b) => b.count - a.count);
}

/** Whom the table is waiting for. A leather table waits for nobody. */
export function dueAt({ position, leather }: TableView): string[] {
  return position.round && leather !== "now" ? awaited(position, position.round).turns.map(({ player }) => player) : [];
}

/** Where the starter chooses for all: whether he is choosing just now, or what he has chosen. */
export function startersChoice({ position }: TableView): "choosing" | "open" | "dark" | undefined {
  const { rules, round } = position;
  if (!rules.starterChoosesDark || round?.kind !== "regular") return undefined;
  if (round.limit !== null) return isDarkRound(rules, round) ? "dark" : "open";
  const starter = turnInPlay(round);
  return starter?.step === "covered" && !whyNotStand(position, round, starter) ? "choosing" : undefined;
}

export function decided<Type extends GameEvent["type"]>({ outcome }: TableView, type: Type) {
  return outcome?.events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

function hasShownDice(round: Round | null): boolean {
  return round?.turns.some((turn) => turn.throws.some(({ dice }) => dice[0] > 0)) ?? false;
}

/**
 * Whether the decided round still lies on the table: for the moments in which it is `fresh`, and within a half until
 * someone takes a cup. It makes way for the next round's first open dice, so the last cup can be seen lifted and yet
 * nothing waits for the display.
 */
export function lingers(table: TableView, fresh: boolean): boolean {
  const { round } = table.position;
  if (round?.tied.length || hasShownDice(round)) return false;
  return fresh || (!decided(table, "half") && (round?.turns.every(({ step }) => step === "waiting") ?? true));
}

export interface Lying {
  readonly turn: Turn;
  /** `decided`: left over from the round or the tie before. `aside`: others are breaking a tie. */
  readonly age: "live" | "decided" | "aside";
  /** The throws that the round allowed; none where everyone throws once. */
  readonly limit?: number;
}

/** The dice in front of a player. */
export function lyingBefore(table: TableView, player: string, lingering: boolean): Lying | undefined {
  const { round } = table.position;
  const latestIn = (passes: readonly (readonly Turn[])[] = []) =>
    passes
      .flat()
      .reverse()
      .find((turn) => turn.player === player);
  const turn = latestIn([round?.turns ?? []]);
  if (turn && turn.step !== "waiting") {
    return { turn, age: "live", limit: round?.kind === "regular" ? throwsAllowed(round) : undefined };
  }
  const tied = latestIn(round?.tied);
  if (tied && !turn) return { turn: tied, age: "aside" };
  if (tied) return hasShownDice(round) ? undefined : { turn: tied, age: "decided" };
  const verdict = decided(table, "round");
  const old = lingering ? latestIn((verdict ?? decided(table, "draw"))?.passes) : undefined;
  const limit = verdict && limitOf(verdict);
  return old && { turn: old, age: "decided", limit };
}
