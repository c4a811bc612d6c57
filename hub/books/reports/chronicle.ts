import type { ChronicleView } from "../../api/chronicle.ts";
import type { ClubEvening, Span } from "../club-evenings.ts";
import { seasonsOf, within } from "../club-evenings.ts";
import { chanceIfFair, mergeFaces } from "../summaries/faces.ts";
import { recordsOf } from "./best-marks.ts";
import { standingsOf } from "./standings.ts";

/** The books do not know which cups are still paired. */
export function chronicleOf(
  clubEvenings: readonly ClubEvening[],
  span: Span,
): Omit<ChronicleView, "pending" | "damaged"> {
  const chosen = within(clubEvenings, span);
  const players = standingsOf(chosen);
  const places = new Map(players.map(({ key }, place) => [key, place]));
  const placeOf = (key = "") => places.get(key) ?? -1;
  const records = recordsOf(chosen, (key) => players[placeOf(key)]?.label ?? "");
  return {
    evenings: clubEvenings.flatMap(({ line }) => line ?? []),
    seasons: seasonsOf(clubEvenings),
    players,
    losers: chosen.flatMap(
      ({ summary, seats }) => summary?.games.map(({ loser }) => placeOf(seats.get(loser)?.who.key)) ?? [],
    ),
    records,
    cups: mergeFaces(chosen.flatMap(({ summary }) => summary?.faces ?? [])).map((count) => ({
      ...count,
      paired: null,
      chanceIfFair: chanceIfFair(count.faces),
    })),
  };
}
