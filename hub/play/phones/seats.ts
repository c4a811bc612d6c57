// Which seat a phone has, how it gets one, and how it gives one back.

import { leavingForfeits } from "../../../shared/rules/seating.ts";
import type { Device, Person } from "../../api/person.ts";
import { cupOf, newPerson, traitsOf } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import { isSameName } from "../../domain/names.ts";
import { ifPossible } from "../../files/safe-write.ts";
import { steady } from "../../runtime/changes.ts";
import type { Claim } from "../lobby/lobby.ts";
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

interface Plan {
  grant(): void;
  /** What has the name now. Only the host takes it from that. */
  readonly heldBy?: "phone" | "cup";
}

/** A phone makes up its own token and keeps it. Its seat is whichever holds that token's hash. */
export class PhoneSeats {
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

  /** Checks a phone's wish for a name, and gives the step that grants it. */
  plan(phone: string, name: string, play: boolean): Plan {
    const found = this.everyone().find(({ person }) => isSameName(person.name, name));
    const seat = this.of(phone);
    if (seat && seat.person.name !== found?.person.name) throw refuse("phoneSeated");
    return found ? this.#claim(found, phone, play) : this.#arrive(name, phone);
  }

  /** For a name that was picked or typed by mistake: all is put back as it was, unless the seat has played since. */
  giveBack(phone: string): void {
    const found = this.of(phone);
    if (found) this.#putBack(found, phone, (found.table?.nextThrowNumber(found.person.name) ?? 1) > 1);
  }

  /** For a device that is put out. Someone whom it had sent away from their own seat comes back. */
  takeBack(phone: string): void {
    const found = this.of(phone);
    if (found) this.#putBack(found, phone, false);
    const table = this.seating.evenings.current?.tableAt(1);
    if (table?.state.position.format.kind !== "games") return;
    for (const { name, before } of this.seating.lobby.claims.filter((one) => one.phone === phone)) {
      if (!before || personOf(table.state, name)?.phone !== phone) continue;
      table.act({
        type: "join",
        player: name,
        person: { ...before, phone: this.of(before.phone) ? null : before.phone },
      });
    }
  }

  /** Whoever has played an evening on a phone has not picked the name by mistake. */
  forgetClaims(): void {
    if (this.seating.lobby.claims.length > 0) this.#keep([]);
  }

  #note(phone: string, name: string, before: Person | null): void {
    const { claims } = this.seating.lobby;
    if (!claims.some((one) => one.phone === phone && one.name === name))
      this.#keep([...claims, { phone, name, before }]);
  }

  /** A seat is taken or given back even if this cannot be noted. */
  #keep(claims: readonly Claim[]): void {
    ifPossible(() => this.seating.lobby.setClaims(claims));
  }

  /** Nobody leaves who would forfeit by it. */
  #putBack(found: Found, phone: string, staysSeated: boolean): void {
    const { person, table } = found;
    const replaced = this.seating.lobby.claims.find((one) => one.phone === phone && one.name === person.name);
    const before = replaced?.before;
    if (before === null && !table) this.seating.lobby.remove(person.name);
    else if (!before) this.#change(found, { phone: null });
    else {
      const { device, away, standIn } = before;
      const owner = this.of(before.phone) ? null : before.phone;
      this.#change(found, { phone: owner, away, standIn, ...(this.#isPaired(device) && { device }) });
    }
    if (before === null && table && !staysSeated && !leavingForfeits(table.state.position, person.name))
      table.act({ type: "leave", player: person.name });
    if (replaced)
      this.#keep(this.seating.lobby.claims.filter((one) => one.phone !== phone || one.name !== person.name));
  }

  #isPaired(device: Device): boolean {
    return device.kind !== "cup" || this.seating.cups.statuses().some(({ id }) => id === device.cup);
  }

  #change({ person, table }: Found, change: SeatChange): void {
    if (table) table.act({ type: "seat", player: person.name, change });
    else this.seating.lobby.change(person.name, change);
  }

  #claim(found: Found, phone: string, play: boolean): Plan {
    const { person, table } = found;
    if (traitsOf(person).automatic) throw refuse("notYourSeat");
    const cup = this.seating.cups.statuses().find(({ id }) => id === cupOf(person));
    // Once the evening has begun, only the host takes a real cup out of a player's hand.
    const takesOver = play && !traitsOf(person).onPhone && (!table || cup?.virtual === true);
    // A name that the host has only typed gets a virtual cup, which nobody holds before its first throw.
    const hasCup = cup && (!cup.virtual || (table?.nextThrowNumber(person.name) ?? 1) > 1);
    const isOwn = person.phone === phone;
    return {
      heldBy: isOwn ? undefined : person.phone !== null ? "phone" : hasCup ? "cup" : undefined,
      grant: () => {
        if (isOwn && !takesOver) return;
        this.#change(found, takesOver ? { phone, device: { kind: "phone" } } : { phone });
        this.#note(phone, person.name, person);
      },
    };
  }

  #arrive(name: string, phone: string): Plan {
    const { seating } = this;
    const table = seating.evenings.current?.tableAt(1);
    const player = table ? joiningName(seating, table, name) : seating.lobby.admit(name, seating.members());
    if (table) checkStaysPersonOrBot(table, player, { kind: "phone" });
    const left = table && personOf(table.state, player);
    const device = left && traitsOf(left).typed ? left.device : ({ kind: "phone" } as const);
    const person = { ...newPerson(player, device, titleFor(seating, player, undefined, table)), phone };
    const grant = () => {
      if (table) table.act({ type: "join", player, person });
      else seating.lobby.add(person);
      this.#note(phone, player, null);
    };
    return { grant, heldBy: left?.phone && left.phone !== phone ? "phone" : undefined };
  }
}
