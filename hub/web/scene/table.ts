// What the screens read from a table's view: who is there, and who is up.

import { isDarkRound, turnInPlay, whyNotStand } from "../../../shared/rules/moves.ts";
import { awaited } from "../../../shared/rules/progress.ts";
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
