import type { ChronicleView, CupFaces } from "../../api/chronicle.ts";
import { giveWay } from "../../files/give-way.ts";
import { chanceIfFair, mergeFaces } from "./faces.ts";
import { recordsOf } from "./records.ts";
import type { Sitting, Span } from "./sittings.ts";
import { seasonsOf, within } from "./sittings.ts";
import { standingsOf } from "./standings.ts";

/** Between its parts, the table gets a turn. */
export async function chronicleOf(
  sittings: readonly Sitting[],
  span: Span,
  paired: (cup: string) => CupFaces["paired"],
): Promise<Omit<ChronicleView, "pending" | "damaged">> {
  const chosen = within(sittings, span);
  const players = await standingsOf(chosen);
  const places = new Map(players.map(({ key }, place) => [key, place]));
  const placeOf = (key = "") => places.get(key) ?? -1;
  const records = await recordsOf(chosen, (key) => players[placeOf(key)]?.label ?? "");
  await giveWay();
  return {
    evenings: sittings.flatMap(({ line }) => line ?? []),
    seasons: seasonsOf(sittings),
    players,
    losers: chosen.flatMap(
      ({ summary, seats }) => summary?.games.map(({ loser }) => placeOf(seats.get(loser)?.who.key)) ?? [],
    ),
    records,
    cups: mergeFaces(chosen.flatMap(({ summary }) => summary?.faces ?? [])).map((count) => ({
      ...count,
      paired: count.cup === null ? null : paired(count.cup),
      chanceIfFair: chanceIfFair(count.faces),
    })),
  };
}
