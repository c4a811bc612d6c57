import type { ChronicleView } from "../../api/chronicle.ts";
import type { ClubEvening, Span } from "../club-evenings.ts";
import { seasonsOf, within } from "../club-evenings.ts";
import { chanceIfFair, mergeFaces } from "../summaries/faces.ts";
import { recordsOf } from "./best-marks.ts";
import { standingsOf } from "./standings.ts";

/** The keys of those who lost an evening's games. Where their order is unknown, each one's are spread evenly. */
function losersOf({ summary, seats }: ClubEvening): (string | undefined)[] {
  if (summary) return summary.games.map(({ loser }) => seats.get(loser)?.who.key);
  const spread = [...seats.values()].flatMap(({ who, gamesLost }) =>
    Array.from({ length: gamesLost ?? 0 }, (_, game) => ({ key: who.key, when: (game + 0.5) / (gamesLost ?? 1) })),
  );
  return spread.sort((a, b) => a.when - b.when).map(({ key }) => key);
}

export function spansOf(clubEvenings: readonly ClubEvening[]) {
  return { evenings: clubEvenings.flatMap(({ line }) => line ?? []), seasons: seasonsOf(clubEvenings) };
}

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
    ...spansOf(clubEvenings),
    players,
    losers: chosen
      .filter(({ summary }) => summary)
      .flatMap(losersOf)
      .map(placeOf),
    course: chosen.flatMap(losersOf).map(placeOf),
    records,
    cups: mergeFaces(chosen.flatMap(({ summary }) => summary?.faces ?? [])).map((count) => ({
      ...count,
      paired: null,
      chanceIfFair: chanceIfFair(count.faces),
    })),
  };
}
