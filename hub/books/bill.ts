import { forfeitsOf, waysOut } from "../../shared/rules/leaving.ts";
import type { Position } from "../../shared/rules/position.ts";
import type { OwnFine } from "../api/catalogue.ts";
import { type Bill, ITEMS, type Item, type LeavingCost, type Line, type PriceList } from "../api/club.ts";
import type { Person } from "../api/person.ts";
import { isHuman } from "../api/person.ts";
import type { Fine } from "../api/table.ts";
import type { Named } from "../domain/names.ts";
import type { History, StandingEvent, TableHistory } from "../play/evening/history.ts";
import type { TableEvent } from "../play/table/action.ts";
import type { Club } from "./club-file.ts";
import { identitiesOf, membersOf } from "./identities.ts";
import type { Triggered } from "./triggers.ts";
import { triggersAt } from "./triggers.ts";

export const sumOf = <One>(all: readonly One[], figure: (one: One) => number) =>
  all.reduce((sum, one) => sum + figure(one), 0);

export function lineOf(
  { name, title }: Named,
  seen: Triggered,
  reported: readonly Pick<Fine, "player" | "offence" | "own" | "ruling">[],
  { prices, fines }: PriceList,
): Line {
  const upheld = reported.filter(({ player, ruling }) => player === name && ruling === "upheld");
  const lost: Partial<Record<Item, number>> = { game: seen.game ?? 0, half: (seen.half ?? 0) + (seen.final ?? 0) };
  const countOf = (item: Item) => lost[item] ?? upheld.filter(({ offence }) => offence === item).length;
  const counts = Object.fromEntries(ITEMS.map((item) => [item, countOf(item)])) as Line["counts"];
  const timesOf = ({ id, trigger }: OwnFine) =>
    (seen[trigger] ?? 0) + upheld.filter(({ own }) => own?.id === id).length;
  const fallen = fines.filter((fine) => timesOf(fine) > 0);
  const cents =
    sumOf(ITEMS, (item) => counts[item] * prices[item]) + sumOf(fallen, (fine) => timesOf(fine) * fine.cents);
  if (fallen.length === 0) return { name, title, counts, cents };
  const own = Object.fromEntries(fallen.map((fine) => [fine.id, timesOf(fine)]));
  return { name, title, counts, own, rounds: sumOf(fallen, (fine) => (fine.round ? timesOf(fine) : 0)), cents };
}

/** The topic of the note in which a closing evening's journal holds its bill, until the cash book has it. */
export const BILL_NOTE = "bill";

/** None at a tournament, which costs nothing. */
export const billedTable = ({ header, tables }: History) => (header.kind === "club" ? tables[0] : undefined);

/** Those whom an event shows to have played. */
function namedIn(event: StandingEvent): readonly string[] {
  if ("passes" in event) return event.passes.flat().map(({ player }) => player);
  if ("loser" in event) return [event.loser];
  return "player" in event && event.type !== "left" && event.type !== "seated" ? [event.player] : [];
}

/** Each by its last ruling. */
function finesAt({ events }: TableHistory): Fine[] {
  return [...new Map(events.flatMap((event) => (event.type === "fine" ? [[event.fine.id, event.fine]] : []))).values()];
}

/** Bots pay nothing, and whoever came and went without any part in the evening was not there. */
export function payersAt(table: TableHistory, fines = finesAt(table)): Person[] {
  const { people, events } = table;
  const gone = new Set<string>();
  for (const event of events) {
    if (event.type === "left") gone.add(event.player);
    if (event.type === "person") gone.delete(event.person.name);
  }
  const fined = fines.flatMap(({ player, ruling }) => (ruling === "upheld" ? player : []));
  for (const name of [...fined, ...events.flatMap(namedIn)]) gone.delete(name);
  return [...people.values()].filter((person) => isHuman(person) && !gone.has(person.name));
}

/** It is worked out from the events that stand, so whatever an undo takes back is off the bill. */
export function billOf({ header }: History, table: TableHistory, list: PriceList, absent: readonly Named[] = []): Bill {
  const seen = triggersAt(table.players, table.events);
  const reported = finesAt(table);
  const lines = [
    ...payersAt(table, reported).map((person) => lineOf(person, seen.get(person.name) ?? {}, reported, list)),
    ...absent.map((member) => ({ ...lineOf(member, { absence: 1 }, [], list), absent: true })).filter(({ own }) => own),
  ];
  const { id: evening, opened, rules } = header;
  return { evening, opened, titles: rules.titles, ...priced(lines, list) };
}

/** A bill names only those of the club's own fines that fell. */
export function priced(lines: readonly Line[], list: PriceList): Pick<Bill, "prices" | "fines" | "lines"> {
  const fines = list.fines.filter(({ id }) => lines.some(({ own }) => own?.[id]));
  return { prices: list.prices, ...(fines.length > 0 && { fines }), lines };
}

/** As the evening closes. Only now is it known who has stayed away, and from an evening without play nobody has. */
export function finalBillOf(history: History, club: Club): Bill | undefined {
  const table = billedTable(history);
  if (!table) return undefined;
  const [whoIs, evening] = [identitiesOf(club.members), Number(history.header.id)];
  const there = new Set(payersAt(table).map(({ name }) => whoIs(name, evening).key));
  const absent = membersOf(club.members).filter(
    ({ name, guest }) => !guest && !there.has(whoIs(name).key) && !there.has(whoIs(name, evening).key),
  );
  const wasPlayed = table.events.some(({ type }) => type === "round" || type === "half");
  return billOf(history, table, club, wasPlayed ? absent : []);
}

/** The most that the rest of this game can cost someone who leaves now, or has left with a coaster. */
export function forfeitsCost(
  position: Position,
  name: string,
  played: TableHistory,
  list: PriceList,
): Omit<LeavingCost, "due"> {
  const costAfter = (events: readonly TableEvent[]) =>
    lineOf({ name, title: null }, triggersAt(played.players, [...played.events, ...events]).get(name) ?? {}, [], list);
  const now = costAfter([]);
  const ways = waysOut(position, name).map(costAfter);
  const [more, rounds] = [
    ways.map(({ cents }) => cents - now.cents),
    ways.map((way) => (way.rounds ?? 0) - (now.rounds ?? 0)),
  ];
  const forfeits = forfeitsOf(position, name);
  const sure = forfeits.sure && new Set(more).size <= 1 && new Set(rounds).size <= 1;
  return { ...forfeits, sure, more: Math.max(0, ...more), rounds: Math.max(0, ...rounds) };
}
