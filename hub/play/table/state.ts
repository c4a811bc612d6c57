import { startPosition } from "../../../shared/rules/begin.ts";
import type { Position } from "../../../shared/rules/position.ts";
import { isUntouched } from "../../../shared/rules/seating.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { cupOf, type Person, traitsOf } from "../../api/person.ts";
import type { Fine, Outcome, Sighting, Wig } from "../../api/table.ts";
import type { OpenTable } from "../journal/entry.ts";

/** What lies under a player's cup: a roll that follows from the seed, or typed faces, if they are known. */
export type Cover = { readonly player: string } & (
  | { readonly number: number; readonly noise: string }
  | { readonly faces: readonly number[] | null }
);

/** All of a table that an undo takes back. Only `covers` is secret. */
export interface TableState {
  readonly position: Position;
  readonly people: readonly Person[];
  /** Each player's latest throw. */
  readonly covers: readonly Cover[];
  readonly outcome: Outcome | null;
  readonly sightings: readonly Sighting[];
  readonly wig: Wig | null;
  readonly fines: readonly Fine[];
  readonly lostGames: readonly string[];
  readonly lostHalves: readonly string[];
  /** Those who have had a seat. A latecomer who still waits for one has not. */
  readonly sat: readonly string[];
  /** Those who left while the table was playing. */
  readonly quit: readonly string[];
  readonly showOdds: boolean;
  /** The host wants no dice refereed, only the halves noted. It holds from the next half on. */
  readonly leather: boolean;
}

export const playsLeather = ({ leather, position }: TableState) => leather && isUntouched(position);

/** Only someone with a cup to themselves can leave it covered while the others play. */
export function loads(person: Person, seated: readonly Person[]): boolean {
  if (person.away || traitsOf(person).typed) return false;
  const cup = cupOf(person);
  return cup === undefined || !seated.some((other) => other.name !== person.name && cupOf(other) === cup);
}

export function startState(rules: Rules, { people, format }: OpenTable): TableState {
  const players = people.map((person) => ({ name: person.name, loads: loads(person, people) }));
  return {
    position: startPosition(rules, players, format),
    people,
    covers: [],
    outcome: null,
    sightings: [],
    wig: null,
    fines: [],
    lostGames: [],
    lostHalves: [],
    sat: people.map(({ name }) => name),
    quit: [],
    showOdds: false,
    leather: false,
  };
}

export function personOf(state: TableState, name: string): Person | undefined {
  return state.people.find((person) => person.name === name);
}

export function coverOf(state: TableState, player: string): Cover | undefined {
  return state.covers.find((cover) => cover.player === player);
}

/** Those with a seat, in seat order. */
export function seatedPeople(state: TableState): Person[] {
  return state.position.seats.map(({ name }) => personOf(state, name)).filter((person) => person !== undefined);
}

/** Those with a seat, and then those who wait for one. */
export function peopleHere(state: TableState): Person[] {
  return [...seatedPeople(state), ...state.position.waiting.flatMap(({ name }) => personOf(state, name) ?? [])];
}
