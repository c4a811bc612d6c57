import { handsOf } from "../../../shared/odds/hands.ts";
import { fingerprintOf } from "../../../shared/proof.ts";
import type { Verdict } from "../../../shared/rules/event.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import type { NewspaperView, TurningPoint, UnlikelyThrow } from "../../api/chronicle.ts";
import type { Bill, Keepsakes, Tab } from "../../api/club.ts";
import type { History, StandingEvent } from "../../play/evening/history.ts";
import { sumOf } from "../bill.ts";
import type { ClubEvening } from "../club-evenings.ts";
import { kappTravels } from "../summaries/kapp.ts";
import { luckOf } from "../summaries/luck.ts";
import { losersAmong, standingsOf } from "./standings.ts";

/** The player's own pile, and the highest of the others. */
function pilesOf(chips: Verdict["chips"], player: string): Omit<TurningPoint, "verdict"> {
  const [highest] = chips.filter(([name, count]) => name !== player && count > 0).sort((a, b) => b[1] - a[1]);
  return {
    own: chips.find(([name]) => name === player)?.[1] ?? 0,
    rival: highest ? { player: highest[0], chips: highest[1] } : null,
  };
}

/** Each round that one of `losers` lost, in a half that they went on to lose. */
function blowsAt(events: readonly StandingEvent[], losers: readonly string[]): TurningPoint[] {
  const blows: TurningPoint[] = [];
  let half: TurningPoint[] = [];
  for (const event of events) {
    if (event.type === "round")
      half.push({ verdict: event, ...pilesOf(half.at(-1)?.verdict.chips ?? [], event.loser) });
    if (event.type !== "half") continue;
    if (losers.includes(event.loser)) blows.push(...half.filter(({ verdict }) => verdict.loser === event.loser));
    half = [];
  }
  return blows;
}

/** Of equal swings the later one, since it left less time to recover. */
function turningPointOf({ tables }: History, losers: readonly string[]): TurningPoint | null {
  const lead = ({ own, rival }: Omit<TurningPoint, "verdict">) => own - (rival?.chips ?? 0);
  const swing = (blow: TurningPoint) => lead(pilesOf(blow.verdict.chips, blow.verdict.loser)) - lead(blow);
  const blows = tables.flatMap(({ events }) => blowsAt(events, losers));
  return blows.reduce<TurningPoint | null>((most, blow) => (most && swing(most) > swing(blow) ? most : blow), null);
}

/** Of equally unlikely throws the better one, and then the earlier. */
function unlikeliestOf(rules: Rules, verdicts: readonly Verdict[]): UnlikelyThrow | null {
  const hands = handsOf(rules);
  const throws = verdicts.flatMap(({ passes, game, half, final }) =>
    passes.flat().flatMap(({ player, throws }) =>
      throws.map((thrown) => {
        const { result, atLeast } = luckOf(hands, thrown);
        return { player, round: { game, half, final }, thrown, result, chance: atLeast };
      }),
    ),
  );
  const ways = ({ chance }: UnlikelyThrow) => Math.round(chance * 6 ** 3);
  return throws.sort((a, b) => ways(a) - ways(b) || b.result.rank - a.result.rank)[0] ?? null;
}

function kappOf({ tables }: History): NewspaperView["kapp"] {
  const travels = tables.map((table) => ({
    ...kappTravels(table),
    forEvening: table.events.some((event) => event.type === "honecker" && event.hattrick),
  }));
  return travels.sort((a, b) => b.stints.length - a.stints.length)[0] ?? { stints: [], playedMs: 0, forEvening: false };
}

function widowOf(events: readonly StandingEvent[]): NewspaperView["widow"] {
  const player = events.find((event) => event.type === "widow")?.player;
  const count = (ceremony: string) =>
    events.filter((event) => event.type === "wig" && event.ceremony === ceremony).length;
  return player === undefined ? null : { player, silences: count("silence"), songs: count("song") };
}

type Stories = Omit<NewspaperView, "evening" | "tab" | "blunder" | keyof Keepsakes>;

function resultOf(clubEvening: ClubEvening) {
  const seatsOf = (key: string) => [...clubEvening.seats].filter(([, { who }]) => who.key === key);
  const players = standingsOf([clubEvening]).map((player) => {
    const names = seatsOf(player.key).map(([name]) => name);
    const [name = player.name] = names;
    return { ...player, key: name, name, names };
  });
  return { players, losers: losersAmong(players) };
}

/** An evening that was entered by hand has its result, and no other story. Its bill knows the titles. */
export function newspaperByHand(
  clubEvening: ClubEvening,
  { titles, rows }: Pick<Bill, "titles"> & Pick<Tab, "rows">,
): Stories {
  const { players, losers } = resultOf(clubEvening);
  return {
    rules: { ...PRESETS.dementia, titles, honecker: "off" },
    fingerprint: null,
    players: players.map((one) => ({ ...one, label: rows.find(({ name }) => name === one.name)?.label ?? one.label })),
    losers: losers.map(({ name }) => name),
    games: sumOf(players, ({ gamesLost }) => gamesLost ?? 0),
    ...{ rounds: 0, turningPoint: null, unlikeliest: null, widow: null },
    kapp: { stints: [], playedMs: 0, forEvening: false },
  };
}

/** The stories of one closed evening. */
export function newspaperOf(history: History, clubEvening: ClubEvening): Stories {
  const { rules, seed } = history.header;
  const { players, losers } = resultOf(clubEvening);
  const events = history.tables.flatMap((table) => table.events);
  const verdicts = events.filter((event) => event.type === "round");
  return {
    rules,
    fingerprint: fingerprintOf(seed),
    players,
    losers: losers.map(({ name }) => name),
    games: clubEvening.summary?.games.length ?? 0,
    rounds: verdicts.length,
    turningPoint: turningPointOf(
      history,
      losers.flatMap(({ names }) => names),
    ),
    unlikeliest: unlikeliestOf(rules, verdicts),
    kapp: kappOf(history),
    widow: widowOf(events),
  };
}
