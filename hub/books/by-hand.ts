// An evening that was played without the hub. It has no journal: the cash book holds it, and each correction of it whole.

import { Refused } from "../../shared/words/refused.ts";
import { FOLLOWING, type HandForm, type HandPlayer, type TypedEvening } from "../api/by-hand.ts";
import { dayOf } from "../api/calendar.ts";
import type { Line, PriceList } from "../api/club.ts";
import { refuse } from "../api/problems.ts";
import { OFFENCES } from "../api/table.ts";
import { noonOf } from "../domain/days.ts";
import { findNamed, type Named, parseName } from "../domain/names.ts";
import { newUid, uidOf } from "../files/readable-id.ts";
import { lineOf, sumOf } from "./bill.ts";
import type { Dating, HandEvening, Stored } from "./cash-book/entry.ts";
import type { ClubHistory } from "./club-history.ts";
import { membersOn } from "./identities.ts";
import type { Desk } from "./treasurer.ts";

const uidFor = (sent: string) => uidOf("by hand", sent);

function numbered({ byHand }: ClubHistory, id: string): Stored<HandEvening> {
  const entry = [...byHand.values()].find(({ evening }) => evening === id);
  if (!entry) throw refuse("notByHand");
  return entry;
}

/** The evening that this one corrects or repeats. */
function earlierOf(history: ClubHistory, { evening, id }: TypedEvening) {
  if (evening !== undefined) return numbered(history, evening);
  return id === undefined ? undefined : history.byHand.get(uidFor(id));
}

function listFor({ club }: ClubHistory, typed: TypedEvening, earlier: HandEvening | undefined): PriceList {
  return earlier && !typed.todaysPrices ? earlier.list : { prices: club.prices, fines: club.fines };
}

const gamesIn = (players: readonly HandPlayer[]) => sumOf(players, ({ lost }) => lost);

function checkPlayer({ name, lost, games, own }: HandPlayer, all: number, { fines }: PriceList): void {
  if (games !== undefined && (games < lost || games > all)) {
    const de = `${name} kann nur ${lost} bis ${all} Spiele mitgespielt haben.`;
    throw new Refused({ de, en: `${name} can have played only from ${lost} to ${all} games.` }, "badGames");
  }
  const isCounted = (id: string) => fines.some((fine) => fine.id === Number(id) && !FOLLOWING.includes(fine.trigger));
  if (Object.entries(own).some(([id, times]) => times > 0 && !isCounted(id))) throw refuse("notInCatalogue");
}

function checkDayIsFree({ bills }: ClubHistory, day: string, own: string | undefined): void {
  const onIt = bills.filter((bill) => bill.day === day && !bill.struck);
  const [other] = onIt.some(({ uid }) => uid === own) ? [] : onIt;
  if (!other) return;
  const de = `An diesem Tag war schon Abend ${Number(other.id)}.`;
  throw new Refused({ de, en: `That day has evening ${Number(other.id)} already.` }, "dayTaken", 409);
}

/** Throws what is wrong with it. Gives the number that it has already, and the names that the roster lacks. */
export function checkHandEvening({ history, today }: Desk, typed: TypedEvening) {
  const earlier = earlierOf(history, typed);
  const { members } = history.club;
  noonOf(typed.day, today);
  if (typed.players.length < 2) throw refuse("tooFewPlayers");
  const there: Named[] = [];
  for (const player of typed.players) {
    there.push({ name: parseName(player.name, there, members), title: null });
    checkPlayer(player, gamesIn(typed.players), listFor(history, typed, earlier));
  }
  if (!typed.second) checkDayIsFree(history, typed.day, earlier?.target);
  return { number: earlier?.evening, newcomers: there.flatMap(({ name }) => (findNamed(members, name) ? [] : name)) };
}

function lineFor(history: ClubHistory, player: HandPlayer, games: number, list: PriceList): Line {
  const { id: member = null, name = player.name } = findNamed(history.club.members, player.name) ?? {};
  const reported = [
    ...OFFENCES.map((offence) => [{ offence }, player.offences[offence]] as const),
    ...list.fines.map((own) => [{ offence: "own", own }, player.own[own.id]] as const),
  ].flatMap(([fine, times = 0]) => Array(times).fill({ ...fine, player: name, ruling: "upheld" }));
  const named = { name, title: history.whoIs(name).title };
  const line = lineOf(named, { game: player.lost, half: player.halves }, reported, list);
  const byHand = { member, games: player.games ?? games, rounds: player.rounds };
  return { ...line, rounds: (line.rounds ?? 0) + player.rounds, byHand };
}

function absentLine({ id, name, title }: Named & { id: number | null }, absence: number, list: PriceList): Line {
  return {
    ...lineOf({ name, title }, { absence }, [], list),
    absent: true,
    byHand: { member: id, games: 0, rounds: 0 },
  };
}

/** A line is struck out by its place, so everyone keeps theirs. Whoever is taken off the evening leaves an empty one. */
function inPlacesOf(earlier: readonly Line[], lines: readonly Line[], list: PriceList): Line[] {
  const kept = earlier.map((old) => {
    const id = old.byHand?.member ?? null;
    return lines.find(({ byHand }) => byHand?.member === id) ?? absentLine({ ...old, id }, 0, list);
  });
  return [...new Set([...kept, ...lines])];
}

/** The entries for an evening that has been checked, and whose players are in the roster. */
export function handEveningFor(
  desk: Desk,
  typed: TypedEvening,
  number: string,
  titles: boolean,
): [HandEvening, ...Dating[]] {
  const { history, today } = desk;
  const earlier = earlierOf(history, typed);
  const list = listFor(history, typed, earlier);
  const games = gamesIn(typed.players);
  const present = typed.players.map((player) => lineFor(history, player, games, list));
  const there = new Set(present.map(({ name }) => history.whoIs(name).member));
  const absent = membersOn(history.club.members, typed.day)
    .filter((member) => typed.absences && !there.has(member.id))
    .map((member) => absentLine(member, 1, list))
    .filter(({ own }) => own);
  const entry: HandEvening = {
    kind: "byHand",
    target: earlier?.target ?? (typed.id === undefined ? newUid() : uidFor(typed.id)),
    evening: earlier?.evening ?? number,
    opened: noonOf(typed.day, today),
    titles: earlier?.titles ?? titles,
    list,
    absences: typed.absences,
    lines: inPlacesOf(earlier?.lines ?? [], [...present, ...absent], list),
  };
  const { target, opened } = entry;
  const isRedated = (history.datingOf(target)?.opened ?? opened) !== opened;
  return isRedated ? [entry, { kind: "date", target, opened, byHand: true }] : [entry];
}

/** People are named as the roster has them today. */
export function handFormOf(history: ClubHistory, id: string): HandForm {
  const { target, opened, lines, list, absences } = numbered(history, id);
  const present = lines.filter(({ absent }) => !absent);
  const all = sumOf(present, ({ counts }) => counts.game);
  const counted = list.fines.filter(({ trigger }) => !FOLLOWING.includes(trigger));
  const players = present.map(({ name, counts: { game, half, ...offences }, own = {}, byHand }) => ({
    name: history.club.members.find((member) => member.id === byHand?.member)?.name ?? name,
    ...{ lost: game, halves: half, offences, rounds: byHand?.rounds ?? 0 },
    games: byHand?.games === all ? undefined : byHand?.games,
    own: Object.fromEntries(counted.map((fine) => [fine.id, own[fine.id] ?? 0])),
  }));
  return { day: dayOf(history.datingOf(target)?.opened ?? opened), players, absences, ...list };
}
