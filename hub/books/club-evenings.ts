// The hub's evenings, those entered by hand and the imported ones in one row, with people in place of spellings.

import { nameKey } from "../../shared/rules/name.ts";
import { isPlausible } from "../api/calendar.ts";
import type { EveningLine } from "../api/chronicle.ts";
import type { Who } from "../api/members.ts";
import { byDay, type ClubHistory, type DatedBill } from "./club-history.ts";
import { standingResults } from "./imported.ts";
import type { Counted } from "./summaries/summaries.ts";
import type { PlayerSummary, Summary } from "./summaries/summary.ts";

/** One person's part in an evening. Only what the hub has refereed is `seen`. An imported one may lack either figure. */
export interface Part {
  readonly who: Who;
  readonly games: number | null;
  readonly gamesLost: number | null;
  readonly seen?: PlayerSummary;
}

export interface ClubEvening {
  /** An evening's id, or an imported one's day. */
  readonly id: string;
  readonly day: string;
  /** A calendar year in the hub's time zone. */
  readonly season: number | null;
  /** By the evening's spelling. Merged duplicates are one person in two seats. */
  readonly seats: ReadonlyMap<string, Part>;
  readonly line?: EveningLine;
  readonly summary?: Summary;
}

const botNamed = (name: string): Who => ({ key: `bot ${nameKey(name)}`, member: null, name, title: null, guest: true });

function eveningByHand(history: ClubHistory, bill: DatedBill): ClubEvening {
  const { id, day, opened, struck, lines } = bill;
  const season = Number.parseInt(day, 10);
  const seats = lines
    .filter(({ absent }) => !absent)
    .map((line): [string, Part] => [
      line.name,
      { who: history.payerOf(line, bill), games: line.byHand?.games ?? null, gamesLost: line.counts.game },
    ]);
  const line = { id, kind: "club", opened, season, closed: true, byHand: true } as const;
  return { id, day, season, seats: new Map(seats), line: struck ? { ...line, struck } : line };
}

/** Oldest first. Where a sheet and the hub both have someone on one day, the hub's own count stands alone. */
export function clubEveningsOf(history: ClubHistory, counted: readonly Counted[]): ClubEvening[] {
  const evenings = history.inOrder(
    counted.map((one) => ({ ...one, uid: one.summary.uid, opened: one.summary.opened })),
  );
  const refereed = evenings.map(({ id, day, opened, closed, struck, summary }): ClubEvening => {
    const season = Number.parseInt(day, 10) || null;
    const line = { id, kind: summary.kind, opened: isPlausible(opened) ? opened : null, season, closed };
    const seats = summary.players.map((seen): [string, Part] => {
      const who = seen.bot ? botNamed(seen.name) : history.whoIs(seen.spelt, Number(id));
      return [seen.name, { who, games: seen.tally.games, gamesLost: seen.tally.gamesLost, seen }];
    });
    return { id, day, season, summary, seats: new Map(seats), line: struck ? { ...line, struck } : line };
  });
  const byHand = history.bills.flatMap((bill) => (bill.byHand ? eveningByHand(history, bill) : []));
  const own = [...refereed, ...byHand].sort((a, b) => Number(a.id) - Number(b.id));
  const imported = [...standingResults(history)].flatMap(([day, results]): ClubEvening[] => {
    const played = own
      .filter(({ line, ...one }) => one.day === day && line?.opened && !line.struck && line.kind === "club")
      .flatMap(({ seats }) => [...seats.values()]);
    const left = results.filter(({ who }) => !played.some((part) => part.games && part.who.key === who.key));
    const seats = new Map(left.map((result, at) => [String(at), result]));
    return seats.size > 0 ? [{ id: day, day, season: Number.parseInt(day, 10), seats }] : [];
  });
  return [...own, ...imported].sort(byDay);
}

/** With neither, all time. */
export interface Span {
  readonly evening?: string;
  readonly season?: string;
}

export function within(clubEvenings: readonly ClubEvening[], { evening, season }: Span): ClubEvening[] {
  if (evening !== undefined) return clubEvenings.filter(({ id }) => id === evening);
  return clubEvenings.filter((one) => !one.line?.struck && (season === undefined || String(one.season) === season));
}

/** The latest first. */
export function seasonsOf(clubEvenings: readonly ClubEvening[]): number[] {
  return [...new Set(within(clubEvenings, {}).flatMap(({ season }) => season ?? []))].sort((a, b) => b - a);
}
