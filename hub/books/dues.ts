// Standing dues follow from the rates and the members' terms. None is stored, so no second laptop can charge one again.

import { type Rate, rateIn } from "../api/dues.ts";
import type { Club, StoredMember } from "./club-file.ts";
import { rootOf, termsOf } from "./identities.ts";

/** What one person owes for a month such as `2026-03`, or for a year. */
export interface StandingDues {
  readonly period: string;
  readonly day: string;
  readonly cents: number;
  readonly member: StoredMember;
  /** The numbers under which the person was a member then: merged duplicates pay once. */
  readonly numbers: readonly number[];
}

/** What a correction names in place of an entry's uid. Its parts are the members' numbers. */
export const duesUid = (period: string) => `dues ${period}`;
export const isDuesUid = (uid: string) => uid.startsWith("dues ");

function monthsFrom(first: string, today: string): string[] {
  const months = [];
  for (let at = Number(first.slice(0, 4)) * 12 + Number(first.slice(5)) - 1; ; at++) {
    const month = `${Math.floor(at / 12)}-${String((at % 12) + 1).padStart(2, "0")}`;
    if (month > today) return months;
    months.push(month);
  }
}

/** A month or year that has begun is owed whole, from the day of joining. A year's dues cover it, whatever is set later. */
function duesOf({ members, dues: rates }: Club, member: StoredMember, months: readonly string[], today: string) {
  const entries = members.filter((entry) => rootOf(members, entry) === member);
  const terms = entries.flatMap((entry) => termsOf(members, entry).map((term) => ({ ...term, number: entry.id })));
  const ownRates = member.dues ?? entries.find(({ dues }) => dues)?.dues ?? [];
  const owed: StandingDues[] = [];
  for (const month of months) {
    const own = rateIn(ownRates, month);
    const rate: Rate | undefined = own?.cents == null ? rateIn(rates, month) : own;
    const first = `${month}-01`;
    const during = terms.filter(({ from, until }) => (from ?? "").slice(0, 7) <= month && (until ?? "9") >= first);
    const [day] = during.map(({ from }) => (from && from > first ? from : first)).sort();
    const year = month.slice(0, 4);
    if (!rate?.cents || !day || day > today || owed.at(-1)?.period === year) continue;
    // Whoever has paid by the month goes over to the year with the next one.
    if (rate.every === "year" && owed.at(-1)?.period.startsWith(year)) continue;
    const numbers = [...new Set(during.map(({ number }) => number))];
    owed.push({ period: rate.every === "year" ? year : month, day, cents: rate.cents, member, numbers });
  }
  return owed;
}

export function standingDues(club: Club, today: string): StandingDues[] {
  const [first] = [...club.dues, ...club.members.flatMap(({ dues = [] }) => dues)].map(({ from }) => from).sort();
  if (first === undefined) return [];
  const months = monthsFrom(first, today);
  return club.members.flatMap((member) => (member.mergedInto === null ? duesOf(club, member, months, today) : []));
}
