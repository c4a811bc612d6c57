import type { Duel, League, LeagueRow, LeagueView, Measure } from "../../api/league.ts";
import type { Who } from "../../api/members.ts";
import type { ClubEvening } from "../club-evenings.ts";
import { seasonsOf, within } from "../club-evenings.ts";

const FORM_EVENINGS = 5;

/** One person's evening. Null is unknown. */
interface Result {
  readonly games: number | null;
  readonly lost: number | null;
  readonly schockOuts: number | null;
}

const plus = (a: number | null, b: number | null) => (a === null || b === null ? null : a + b);

/** Null if any of the evenings does not tell it. */
const sum = (results: readonly Result[], figure: keyof Result) =>
  results.reduce<number | null>((total, result) => plus(total, result[figure]), 0);

const without = (results: readonly Result[], figure: keyof Result) =>
  results.filter((result) => result[figure] === null).length;

interface Way {
  /** The evenings that tell this figure are the ones that count. */
  readonly figure: keyof Result;
  /** What its sum over them is divided by. */
  per(counted: readonly Result[]): number | null;
  /** Whether a gap in the season's results would be to someone's advantage. */
  isSkewedBy(result: Result): boolean;
}

const perEvening = { per: ({ length }: readonly Result[]) => length, isSkewedBy: () => false };
const WAYS: Record<Measure, Way> = {
  lostShare: {
    figure: "lost",
    per: (counted) => sum(counted, "games"),
    isSkewedBy: ({ games, lost }) => games === null && lost !== null,
  },
  gamesLost: { figure: "lost", per: () => 1, isSkewedBy: ({ lost }) => lost === null },
  lostPerEvening: { figure: "lost", ...perEvening },
  schockOutsPerEvening: { figure: "schockOuts", ...perEvening },
};

/** Many old sheets hold only the games lost, and their seasons have a winner all the same. */
function measureFor(wanted: Measure, results: readonly Result[]): Measure {
  const { figure, isSkewedBy } = WAYS[wanted];
  const isUntold = results.length > 0 && without(results, figure) === results.length;
  return isUntold || results.some(isSkewedBy) ? "lostPerEvening" : wanted;
}

/** Each person's results, by the evening's place in the season. Someone who finished no game was not there. */
function resultsOf(clubEvenings: readonly ClubEvening[]) {
  const people = new Map<string, { who: Who; results: Map<number, Result> }>();
  for (const [at, { seats }] of clubEvenings.entries()) {
    for (const { who, games, gamesLost, seen } of seats.values()) {
      if (seen?.bot || games === 0) continue;
      const person = people.get(who.key) ?? { who, results: new Map<number, Result>() };
      const { games: before = 0, lost = 0, schockOuts = 0 } = person.results.get(at) ?? {};
      person.results.set(at, {
        games: plus(before, games),
        lost: plus(lost, gamesLost),
        schockOuts: plus(schockOuts, seen?.tally.schockOuts ?? null),
      });
      people.set(who.key, person);
    }
  }
  return people;
}

function duelOf(own: ReadonlyMap<number, Result>, key: string, theirs: ReadonlyMap<number, Result>): Duel {
  const duel = { key, better: 0, level: 0, worse: 0 };
  for (const [at, { lost }] of own) {
    const other = theirs.get(at)?.lost ?? null;
    if (lost !== null && other !== null) duel[lost < other ? "better" : lost > other ? "worse" : "level"]++;
  }
  return duel;
}

/** Tournaments have standings of their own, and do not count. */
export function leagueOf(
  all: readonly ClubEvening[],
  league: League,
  asked: { season?: string; evening?: string; duels?: string; today: string },
): Omit<LeagueView, "pending" | "damaged"> {
  const played = all.filter(({ summary }) => !summary || (summary.kind === "club" && summary.games.length > 0));
  const seasons = seasonsOf(played);
  const latest = seasons.find((one) => one <= Number.parseInt(asked.today, 10)) ?? seasons[0] ?? null;
  const last = all.findIndex(({ id }) => id === asked.evening);
  const season =
    all[last]?.season ?? (asked.season === "all" ? null : Number.parseInt(asked.season ?? "", 10) || latest);
  const later = new Set(last < 0 ? [] : all.slice(last + 1));
  const clubEvenings = within(played, { season: season?.toString() }).filter((one) => !later.has(one));
  const people = resultsOf(clubEvenings);
  const everyResult = [...people.values()].flatMap(({ results }) => [...results]);
  const measure = measureFor(
    league.measure,
    everyResult.map(([, result]) => result),
  );
  const { figure, per } = WAYS[measure];
  const evenings = new Set(everyResult.flatMap(([at, result]) => (result[figure] === null ? [] : at))).size;
  const needed = Math.ceil((evenings * league.attendance) / 100);
  const sign = measure === "schockOutsPerEvening" ? -1 : 1;
  const unplaced = [...people.values()].map(({ who: { key, name, title, guest }, results: byEvening }) => {
    const results = [...byEvening.values()];
    const counted = results.filter((result) => result[figure] !== null);
    const value = counted.length === 0 ? null : (sum(counted, figure) ?? 0) / (per(counted) ?? 1);
    const told = results.filter(({ lost }) => lost !== null);
    const form = results.slice(-FORM_EVENINGS).map(({ lost }) => lost);
    const row = {
      key,
      name,
      title,
      value,
      evenings: results.length,
      games: told.length === 0 ? null : sum(told, "games"),
      gamesLost: told.length === 0 ? null : sum(told, "lost"),
      without: { games: without(results, "games"), gamesLost: without(results, "lost") },
      form,
    };
    const ranked = value !== null && counted.length >= needed && (league.guests || !guest);
    return { row, ranked, order: value === null ? Number.MAX_VALUE : sign * value };
  });
  const rows = unplaced
    .sort((a, b) => Number(b.ranked) - Number(a.ranked) || a.order - b.order || b.row.evenings - a.row.evenings)
    .map(
      ({ row, ranked, order }): LeagueRow => ({
        ...row,
        place: ranked ? 1 + unplaced.findIndex((other) => other.order === order) : null,
      }),
    );
  const own = people.get(asked.duels ?? "");
  const duels = [...people].flatMap(([key, { results }]) =>
    own && results !== own.results ? duelOf(own.results, key, results) : [],
  );
  return {
    ...league,
    measure,
    seasons,
    season,
    until: later.size > 0 ? (all[last]?.day ?? null) : null,
    evenings,
    needed,
    rows,
    duels: duels.filter(({ better, level, worse }) => better + level + worse > 0),
  };
}
