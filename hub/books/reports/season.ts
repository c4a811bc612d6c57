import { refuse } from "../../api/problems.ts";
import type { Season } from "../../api/yearbook.ts";
import { sumOf } from "../bill.ts";
import { type ClubEvening, within } from "../club-evenings.ts";
import type { ClubHistory } from "../club-history.ts";
import { chronicleOf } from "./chronicle.ts";
import { leagueOf } from "./league.ts";
import { losersAmong, standingsOf } from "./standings.ts";

function lineOf(evening: ClubEvening): Season["evenings"][number] {
  const { id, day, line } = evening;
  const players = standingsOf([evening]);
  const isTold = players.length === 0 || players.some(({ gamesLost }) => gamesLost !== null);
  return {
    id,
    day,
    tournament: line?.kind === "tournament",
    losers: isTold ? losersAmong(players).map(({ name }) => name) : null,
    present: players.length,
    games: isTold ? sumOf(players, ({ gamesLost }) => gamesLost ?? 0) : null,
  };
}

/** Nothing in it depends on today, nor its order on the evenings' numbers, which two laptops may give differently. */
export function seasonOf(history: ClubHistory, all: readonly ClubEvening[], season: number): Omit<Season, "damaged"> {
  const uidOf = ({ id, summary }: ClubEvening) => summary?.uid ?? history.bills.find((bill) => bill.id === id)?.uid;
  const evenings = within(all, { season: `${season}` })
    .filter(({ line }) => line?.closed !== false)
    .map((evening) => ({ evening, order: `${evening.day} ${evening.line?.opened ?? "~"} ${uidOf(evening)}` }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ evening }) => evening);
  if (evenings.length === 0) throw refuse("emptySeason");
  const league = leagueOf(evenings, history.club.league, { season: `${season}`, today: "" });
  return {
    season,
    league: { ...league, pending: 0, damaged: [] },
    figures: chronicleOf(evenings, {}),
    evenings: evenings.map(lineOf),
  };
}
