import { type Newcomer, newPerson, traitsOf, type WantedDevice } from "../api/person.ts";
import { refuse } from "../api/problems.ts";
import type { Named } from "../domain/names.ts";
import { findNamed, isSameName, parseName, parseTitle } from "../domain/names.ts";
import type { Router } from "../http/router.ts";
import { type CupSupply, deviceFor } from "./lobby/devices.ts";
import { peopleHere, personOf } from "./table/state.ts";
import type { Table } from "./table/table.ts";

/** What the routes that seat people are handed. */
export interface Seating extends CupSupply {
  readonly router: Router;
  /** The club's members and guests. */
  members(): readonly Named[];
}

/** Everyone whom a name or a title could be mistaken for, at `table` or else in the lobby. */
function knownAt({ lobby, members }: Seating, table?: Table): Named[] {
  return [...(table?.state.people ?? lobby.view.people), ...members()];
}

/** A title as it is stored. With none typed, the one that the person had at this table or has in the club. */
export function titleFor(
  seating: Seating,
  name: string,
  typed: string | null | undefined,
  table?: Table,
): string | null {
  const known = knownAt(seating, table);
  if (typed !== undefined) return parseTitle(typed, name, known);
  return known.find((one) => one.title && isSameName(one.name, name))?.title ?? null;
}

/** The name under which someone joins: a new one, or as it was spelt when they were here before. */
export function joiningName(seating: Seating, table: Table, typed: string): string {
  const name = parseName(typed, peopleHere(table.state), knownAt(seating, table));
  return findNamed(table.state.people, name)?.name ?? name;
}

/** Bots pay nothing, so a name that changed between a person and a bot would lose or inherit a bill. */
export function checkStaysPersonOrBot(table: Table, player: string, device: WantedDevice | undefined): void {
  const before = personOf(table.state, player);
  if (before && traitsOf(before).automatic !== traitsOf({ device }).automatic) throw refuse("botSeat");
}

/** Seats someone at `table`, or else in the lobby, and gives their name as it is stored. */
export function seatNewcomer(seating: Seating, wanted: Newcomer, table?: Table): string {
  const name = table ? joiningName(seating, table, wanted.name) : seating.lobby.admit(wanted.name, seating.members());
  if (table) checkStaysPersonOrBot(table, name, wanted.device);
  const title = titleFor(seating, name, wanted.title, table);
  const left = table && personOf(table.state, name);
  const device = wanted.device ?? (traitsOf(left).typed ? left?.device : undefined);
  const person = newPerson(name, deviceFor(seating, name, device, table), title);
  if (table) table.act({ type: "join", player: name, person });
  else seating.lobby.add(person);
  return name;
}
