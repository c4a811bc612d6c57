// Which seat a phone has, how it gets one, and how it gives one back.

import { cleanName } from "../../../shared/rules/name.ts";
import { leavingForfeits } from "../../../shared/rules/seating.ts";
import type { Device, Person } from "../../api/person.ts";
import { cupOf, newPerson, traitsOf } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import { isSameName } from "../../domain/names.ts";
import { steady } from "../../runtime/changes.ts";
import type { Seating } from "../seating.ts";
import { checkStaysPersonOrBot, joiningName, titleFor } from "../seating.ts";
import type { SeatChange } from "../table/action.ts";
import { peopleHere, personOf } from "../table/state.ts";
import type { Table } from "../table/table.ts";

interface Found {
  readonly person: Person;
  /** None in the lobby. */
  readonly table?: Table;
}

/** A phone makes up its own token and keeps it. Its seat is whichever holds that token's hash. */
export class PhoneSeats {
  /** By phone, what taking its name replaced: a device, or nobody at all. A restart forgets it. */
  readonly #replaced = new Map<string, { name: string; device: Device | null }>();

  /** Every move changes a table, and few change this. */
  readonly #everyone = steady(() => this.#find());

  constructor(private readonly seating: Seating) {}

  /** Everyone at the open evening's tables, each at their newest; or everyone in the lobby. */
  everyone(): Found[] {
    return this.#everyone.value;
  }

  #find(): Found[] {
    const { evenings, lobby } = this.seating;
    if (!evenings.current) return lobby.view.people.map((person) => ({ person }));
    const newest = new Map<string, Required<Found>>();
    for (const table of evenings.current.allTables) {
      for (const person of table.state.people) newest.set(person.name, { person, table });
    }
    return [...newest.values()].filter(({ person, table }) => peopleHere(table.state).includes(person));
  }

  of(phone: string | null): Found | undefined {
    return phone === null ? undefined : this.everyone().find(({ person }) => person.phone === phone);
  }

  /** Checks a phone's wish for a name, and gives the step that grants it; none if there is nothing to change. */
  plan(phone: string, typed: string, play: boolean): (() => void) | undefined {
    const name = cleanName(typed);
    const found = this.everyone().find(({ person }) => isSameName(person.name, name));
    const seat = this.of(phone);
    if (seat && seat.person.name !== found?.person.name) throw refuse("phoneSeated");
    return found ? this.#claim(found, phone, play) : this.#arrive(name, phone);
  }

  /** For a name that was picked or typed by mistake: all is put back as it was, unless the seat has played since. */
  giveBack(phone: string): void {
    const found = this.of(phone);
    if (!found) return;
    const { person, table } = found;
    const replaced = this.#replaced.get(phone);
    const device = replaced?.name === person.name ? replaced.device : undefined;
    const hasPlayed =
      table && (table.nextThrowNumber(person.name) > 1 || leavingForfeits(table.state.position, person.name));
    if (device === null && !table) this.seating.lobby.remove(person.name);
    else this.#change(found, device && this.#isPaired(device) ? { phone: null, device } : { phone: null });
    if (device === null && !hasPlayed) table?.act({ type: "leave", player: person.name });
    this.#replaced.delete(phone);
  }

  #isPaired(device: Device): boolean {
    return device.kind !== "cup" || this.seating.cups.statuses().some(({ id }) => id === device.cup);
  }

  #change({ person, table }: Found, change: SeatChange): void {
    if (table) table.act({ type: "seat", player: person.name, change });
    else this.seating.lobby.change(person.name, change);
  }

  #claim(found: Found, phone: string, play: boolean): (() => void) | undefined {
    const { person, table } = found;
    if (person.phone !== null && person.phone !== phone) throw refuse("nameClaimed");
    if (traitsOf(person).automatic) throw refuse("notYourSeat");
    // Once the evening has begun, only the host takes a real cup out of a player's hand.
    const isVirtual = this.seating.cups.statuses().some(({ id, virtual }) => virtual && id === cupOf(person));
    const takesOver = play && !traitsOf(person).onPhone && (!table || isVirtual);
    if (person.phone === phone && !takesOver) return undefined;
    return () => {
      this.#change(found, takesOver ? { phone, device: { kind: "phone" } } : { phone });
      if (takesOver) this.#replaced.set(phone, { name: person.name, device: person.device });
    };
  }

  #arrive(name: string, phone: string): () => void {
    const { seating } = this;
    const table = seating.evenings.current?.tableAt(1);
    const player = table ? joiningName(seating, table, name) : seating.lobby.admit(name, seating.members());
    if (table) checkStaysPersonOrBot(table, player, { kind: "phone" });
    const before = table && personOf(table.state, player);
    if (before?.phone && before.phone !== phone) throw refuse("nameClaimed");
    const person = { ...newPerson(player, { kind: "phone" }, titleFor(seating, player, undefined, table)), phone };
    return () => {
      if (table) table.act({ type: "join", player, person });
      else seating.lobby.add(person);
      this.#replaced.set(phone, { name: player, device: null });
    };
  }
}
