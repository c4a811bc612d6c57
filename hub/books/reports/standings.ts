import type { Career, Tally } from "../../api/chronicle.ts";
import type { Who } from "../../api/members.ts";
import type { ClubEvening } from "../club-evenings.ts";
import { addTally, emptyTally, type PlayerSummary, UNKNOWN_TALLY } from "../summaries/summary.ts";

type Losses = Pick<Career, "gamesLost" | "halvesLost" | "roundsLost">;

/** Orders the evening's losers first; 0 for those who share a place. */
function byLosses(a: Losses, b: Losses): number {
  const by = (key: keyof Losses) => (b[key] ?? -1) - (a[key] ?? -1);
  return by("gamesLost") || by("halvesLost") || by("roundsLost");
}

/** Those at the head of the standings; nobody if not even a round was lost. */
export function losersAmong<One extends Losses>(players: readonly One[]): One[] {
  const [first] = players;
  const lostAny = first && (first.gamesLost || first.halvesLost || first.roundsLost);
  return players.filter((player) => lostAny && byLosses(first, player) === 0);
}

class Sum {
  readonly tally: Tally = emptyTally();
  latest: PlayerSummary | undefined;
  evenings = 0;
  /** The places, among the evenings, of the first with the present title and of the last of all. */
  titledFrom = 0;
  lastSeen = -1;
  imported = 0;
  readonly without = { games: 0, gamesLost: 0 };

  constructor(public who: Who) {}
}

function careerOf({ who, tally, latest, evenings, imported, without }: Sum, title: string | null): Career {
  const { key, name } = who;
  const player = { key, name, label: title ?? name, bot: latest?.bot ?? false, evenings };
  if (imported === 0) return { ...player, ...tally };
  const told = (figure: keyof typeof without) => (latest || without[figure] < imported ? tally[figure] : null);
  return {
    ...player,
    ...(latest ? tally : UNKNOWN_TALLY),
    games: told("games"),
    gamesLost: told("gamesLost"),
    imported: { evenings: imported, without },
  };
}

/** Everyone's figures over the evenings. */
export function standingsOf(clubEvenings: readonly ClubEvening[]): Career[] {
  const sums = new Map<string, Sum>();
  for (const [at, { seats }] of clubEvenings.entries()) {
    for (const { who, games, gamesLost, seen } of seats.values()) {
      const sum = sums.get(who.key) ?? new Sum(who);
      sums.set(who.key, sum);
      if (sum.lastSeen !== at) sum.evenings++;
      sum.who = who;
      sum.lastSeen = at;
      if (seen) {
        // A merged duplicate who played without the title has not laid it down.
        const keepsTitle = !seen.title && sum.latest?.title === who.title && sum.latest.spelt !== seen.spelt;
        if (!keepsTitle && sum.latest?.title !== seen.title) sum.titledFrom = at;
        if (!keepsTitle) sum.latest = seen;
        addTally(sum.tally, seen.tally);
        continue;
      }
      sum.imported++;
      sum.tally.games += games ?? 0;
      sum.tally.gamesLost += gamesLost ?? 0;
      sum.without.games += Number(games === null);
      sum.without.gamesLost += Number(gamesLost === null);
    }
  }
  const all = [...sums.values()];
  const careers = all.map((sum) => {
    const title = sum.latest?.title ?? null;
    const succeeded =
      title !== null && all.some((other) => other.latest?.title === title && other.titledFrom > sum.titledFrom);
    return careerOf(sum, succeeded ? null : title);
  });
  return careers.sort(byLosses);
}
