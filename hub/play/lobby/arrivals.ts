// What a real cup does for its seat when it is switched on.

import { signal } from "@preact/signals-core";
import { type CupStatus, isReady, type SeatOffer } from "../../api/cups.ts";
import type { WhoIs } from "../../api/members.ts";
import { cupOf, type Person, traitsOf } from "../../api/person.ts";
import { ifPossible } from "../../files/safe-write.ts";
import { type Seating, seatNewcomer } from "../seating.ts";
import { peopleHere } from "../table/state.ts";
import type { Table } from "../table/table.ts";

/** A cup that is back sooner had only lost the Wi-Fi, and must not undo what the host has arranged since it came. */
export const BACK_SOON_MS = 2 * 60_000;

interface Company {
  readonly people: readonly Person[];
  /** None in the lobby. */
  readonly table?: Table;
}

/** In the lobby a member's cup seats its owner by itself. Anything else it offers to the host. */
export class Arrivals {
  /** Until when each cup was there. */
  readonly #thereUntilMs = new Map<string, number>();
  readonly #unanswered = signal<readonly string[]>([]);

  constructor(
    private readonly seating: Seating,
    private readonly whoIs: () => WhoIs,
  ) {}

  /** After any change of the cups. */
  look(): void {
    const nowMs = performance.now();
    for (const cup of this.seating.cups.statuses()) {
      const untilMs = this.#thereUntilMs.get(cup.id) ?? -Infinity;
      if (isReady(cup)) this.#thereUntilMs.set(cup.id, Infinity);
      else if (untilMs === Infinity) this.#thereUntilMs.set(cup.id, nowMs);
      if (isReady(cup) && nowMs - untilMs > BACK_SOON_MS) this.welcome(cup);
    }
  }

  /** For a cup that has come, or that has changed hands. If the lobby refuses, the host is asked and is told why. */
  welcome({ id, owner }: CupStatus): void {
    this.#unanswered.value = [...new Set([...this.#unanswered.value, id])];
    const place = this.#place;
    if (owner === null || !place || place.table) return;
    const own = this.#find(owner, place);
    const isLent = place.people.some((person) => person !== own && cupOf(person) === id);
    if (!isLent) ifPossible(() => this.answer(id, true));
  }

  /** Of several cups without an owner, one at a time. */
  offers(): SeatOffer[] {
    const all = this.#offers(this.#unanswered.value);
    return [...all.filter((offer) => "owner" in offer), ...all.filter((offer) => "takers" in offer).slice(0, 1)];
  }

  /** An offer that no longer stands is only forgotten. */
  answer(id: string, accept: boolean): void {
    const [offer] = this.#offers([id]);
    const place = this.#place;
    if (accept && offer && place) this.#grant(offer, place);
    this.#unanswered.value = this.#unanswered.value.filter((other) => other !== id);
  }

  forgetOffers(): void {
    this.#unanswered.value = [];
  }

  /** A tournament hands out its cups by table. */
  get #place(): Company | undefined {
    const { current } = this.seating.evenings;
    if (!current) return this.seating.lobby.view;
    const table = current.view.kind === "club" ? current.tableAt(1) : undefined;
    return table && { people: peopleHere(table.state), table };
  }

  #find(owner: string, { people }: Company): Person | undefined {
    const keyOf = (name: string) => this.whoIs()(name).key;
    return people.find(({ name, shown }) => keyOf(shown ?? name) === keyOf(owner));
  }

  #offers(ids: readonly string[]): SeatOffer[] {
    const place = ids.length > 0 ? this.#place : undefined;
    if (!place) return [];
    const ready = new Map(this.seating.cups.statuses().flatMap((cup) => (isReady(cup) ? [[cup.id, cup]] : [])));
    const readyCupOf = (person: Person) => ready.get(cupOf(person) ?? "");
    const takers = place.people.filter((person) => cupOf(person) && !readyCupOf(person)).map(({ name }) => name);
    return ids.flatMap((cup): SeatOffer | [] => {
      const owner = ready.get(cup)?.owner;
      if (owner === undefined || (place.table && place.people.some((person) => cupOf(person) === cup))) return [];
      if (owner === null) return takers.length > 0 ? { cup, takers } : [];
      const person = this.#find(owner, place);
      const isServed = person && (traitsOf(person).automatic || readyCupOf(person)?.owner === owner);
      return isServed ? [] : { cup, owner, seated: person !== undefined };
    });
  }

  #grant(offer: SeatOffer, place: Company): void {
    const device = { kind: "cup", cup: offer.cup } as const;
    const give = (player: string) =>
      place.table
        ? place.table.act({ type: "seat", player, change: { device } })
        : this.seating.lobby.change(player, { device });
    if ("takers" in offer) {
      for (const player of offer.takers) give(player);
      return;
    }
    const person = this.#find(offer.owner, place);
    if (person) give(person.name);
    else seatNewcomer(this.seating, { name: offer.owner, device }, place.table);
  }
}
