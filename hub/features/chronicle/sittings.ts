// The hub's evenings and the imported ones in one row, with people in place of spellings.

import { nameKey } from "../../../shared/rules/name.ts";
import { dayOf } from "../../api/calendar.ts";
import type { EveningLine } from "../../api/chronicle.ts";
import type { ImportedEvening } from "../../api/import.ts";
import type { Who, WhoIs } from "../../api/members.ts";
import type { Chapter } from "./seasons.ts";
import { eveningLines } from "./seasons.ts";
import type { PlayerSummary, Summary } from "./summary.ts";

/** So many are added up before the table gets a turn: a few milliseconds. */
export const SITTINGS_AT_ONE_GO = 100;

/** One person's part in an evening. An imported one has no `seen`, and may lack either figure. */
export interface Part {
  readonly who: Who;
  readonly games: number | null;
  readonly gamesLost: number | null;
  readonly seen?: PlayerSummary;
}

export interface Sitting {
  /** An evening's id, or an imported one's day. */
  readonly id: string;
  readonly season: number | null;
  /** By the evening's spelling. Merged duplicates are one person in two seats. */
  readonly seats: ReadonlyMap<string, Part>;
  readonly line?: EveningLine;
  readonly summary?: Summary;
}

export interface Sources {
  readonly whoIs: WhoIs;
  readonly struck: ReadonlySet<string>;
  readonly imported: readonly ImportedEvening[];
  correctedDate(evening: string): string | undefined;
}

const botNamed = (name: string): Who => ({ key: `bot ${nameKey(name)}`, member: null, name, title: null, guest: true });

/** Seats change only with the roster, and ten years have ten thousand. */
const seated = new WeakMap<Summary, { whoIs: WhoIs; seats: Sitting["seats"] }>();

function seatsOf({ id, summary }: Chapter, whoIs: WhoIs): Sitting["seats"] {
  const known = seated.get(summary);
  if (known?.whoIs === whoIs) return known.seats;
  const seats = new Map<string, Part>();
  for (const seen of summary.players) {
    const who = seen.bot ? botNamed(seen.name) : whoIs(seen.spelt, Number(id));
    seats.set(seen.name, { who, games: seen.tally.games, gamesLost: seen.tally.gamesLost, seen });
  }
  seated.set(summary, { whoIs, seats });
  return seats;
}

/** Oldest first. Where a sheet and the hub both have someone on one day, the hub's own count stands alone. */
export function sittingsOf(
  chapters: readonly Chapter[],
  { whoIs, struck, imported, correctedDate }: Sources,
): Sitting[] {
  const lines = eveningLines(
    chapters.map((chapter) => ({
      ...chapter,
      summary: { ...chapter.summary, opened: correctedDate(chapter.id) ?? chapter.summary.opened },
    })),
  );
  const own = chapters.map((chapter, at) => {
    const { id, summary } = chapter;
    const line = { ...(lines[at] as EveningLine), ...(struck.has(id) && { struck: true as const }) };
    return {
      id,
      line,
      summary,
      season: line.season,
      seats: seatsOf(chapter, whoIs),
      day: line.opened && dayOf(line.opened),
    };
  });
  const all: Sitting[] = [];
  let next = 0;
  for (const { day, results } of imported) {
    while (next < own.length && (own[next]?.day ?? "") <= day) all.push(own[next++] as Sitting);
    const counted = own
      .filter((one) => one.day === day && !one.line.struck && one.line.kind === "club")
      .flatMap(({ seats }) => [...seats.values()]);
    const left = results.filter(({ who }) => !counted.some((part) => part.games && part.who.key === who.key));
    const seats = new Map(left.map((result, at) => [String(at), result]));
    if (seats.size > 0) all.push({ id: day, season: Number.parseInt(day, 10), seats });
  }
  return all.concat(own.slice(next));
}

/** With neither, all time. */
export interface Span {
  readonly evening?: string;
  readonly season?: string;
}

export function within(sittings: readonly Sitting[], { evening, season }: Span): Sitting[] {
  if (evening !== undefined) return sittings.filter(({ id }) => id === evening);
  return sittings.filter((one) => !one.line?.struck && (season === undefined || String(one.season) === season));
}

/** The latest first. */
export function seasonsOf(sittings: readonly Sitting[]): number[] {
  return [...new Set(within(sittings, {}).flatMap(({ season }) => season ?? []))].sort((a, b) => b - a);
}
