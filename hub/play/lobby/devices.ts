import { type CupStatus, isReady } from "../../api/cups.ts";
import type { WantedDevice } from "../../api/person.ts";
import { cupOf, type Device, type Person } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import { isSameName } from "../../domain/names.ts";
import type { Evenings } from "../evening/evenings.ts";
import { peopleHere } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Lobby } from "./lobby.ts";

/** What it takes to hand out cups. */
export interface CupSupply {
  readonly evenings: Evenings;
  readonly lobby: Lobby;
  readonly cups: { statuses(): CupStatus[]; pairVirtual(): string };
}

const cupsOf = (people: readonly Person[]) => people.flatMap((person) => cupOf(person) ?? []);

/** Their own; or else one that belongs to the table, and that nobody has or that is passed round here already. */
function realCupFor(player: string, ready: readonly CupStatus[], busy: readonly string[], here: readonly string[]) {
  const usable = ready.filter(({ id }) => here.includes(id) || !busy.includes(id));
  const ownerless = usable.filter(({ owner }) => owner === null);
  return (
    usable.find(({ owner }) => owner !== null && isSameName(owner, player)) ??
    ownerless.find(({ id }) => !here.includes(id)) ??
    ownerless.find(({ id }) => here.indexOf(id) !== here.lastIndexOf(id))
  );
}

/**
 * The device for a player in the lobby or at `table`. Without a wish it is a real cup that is switched on, or else a
 * virtual one; a virtual cup is paired when none is free.
 */
export function deviceFor(
  { evenings, lobby, cups }: CupSupply,
  player: string,
  wanted: WantedDevice | undefined,
  table?: Table,
): Device {
  const tables = evenings.current?.tables ?? [];
  const busyAt = (some: readonly Table[]) => cupsOf(some.flatMap(({ state }) => peopleHere(state)));
  if (wanted?.kind === "cup") {
    if (!cups.statuses().some(({ id }) => id === wanted.cup)) throw refuse("unknownCup");
    const playing = tables.filter((other) => other !== table && other.state.position.round);
    if (table && busyAt(playing).includes(wanted.cup)) throw refuse("cupElsewhere");
  }
  if (wanted && wanted.kind !== "virtual") return wanted;
  const here = table ? busyAt([table]) : cupsOf(lobby.view.people);
  const busy = table ? busyAt(tables) : here;
  const all = cups.statuses();
  const real = wanted ? undefined : realCupFor(player, all.filter(isReady), busy, here);
  const cup = real ?? all.find(({ id, virtual }) => virtual && !busy.includes(id));
  return { kind: "cup", cup: cup?.id ?? cups.pairVirtual() };
}
