import type { Person } from "../../api/person.ts";
import { isHuman } from "../../api/person.ts";
import { isSameName } from "../../domain/names.ts";
import type { Parts } from "../../parts.ts";
import type { Details, Roster } from "./roster.ts";

/** Changes to the roster that hold at once, in the lobby and at every table. */
export class Membership {
  constructor(
    private readonly roster: Roster,
    private readonly hub: Parts,
  ) {}

  add(typed: Details): void {
    this.roster.add(typed, this.#players);
    this.#showTitle(typed.name);
  }

  put(typed: Details): void {
    this.roster.put(typed, this.#players);
    this.#showTitle(typed.name);
  }

  /** Whoever is given a cup, a portrait or a sound joins the roster, since only its number outlasts a rename. */
  addOwner(name: string): void {
    const isBot = this.#players.some((person) => isSameName(person.name, name) && !isHuman(person));
    if (!isBot && this.roster.whoIs(name).member === null) this.roster.put({ name, guest: !this.hub.evenings.isFirst });
  }

  async rename(typed: Details & { to: string }): Promise<void> {
    const { books, lobby, evenings } = this.hub;
    const name = this.roster.find(typed.name)?.name ?? typed.name;
    const lastSpelt = await books.ask("lastSpelt", name);
    const { whoIs } = this.roster;
    const { key } = whoIs(name);
    const seated = this.#seated.filter(
      ({ person }) => isHuman(person) && whoIs(person.name, this.#tonight).key === key,
    );
    const waiting = lobby.view.people.find((person) => isHuman(person) && whoIs(person.name).key === key);
    const others = [...this.#players, ...lobby.view.people].filter(
      (person) => person !== waiting && !seated.some((own) => own.person.name === person.name),
    );
    // Tonight counts only if he has a part in it, so that a newcomer can take the name of someone who is not there.
    const until = seated.length > 0 ? this.#tonight : Math.max(lastSpelt, ...evenings.closedIds().map(Number));
    const to = this.roster.rename(typed, until, others);
    if (waiting) lobby.change(waiting.name, { name: to });
    if (typed.title !== undefined) this.#showTitle(to);
    if (evenings.current?.view.kind !== "club") return;
    // Of two merged duplicates at one table, only one can take the name.
    for (const { table, person } of seated.slice(0, 1))
      table.act({ type: "seat", player: person.name, change: { shown: to } });
  }

  merge(name: string, into: string): void {
    const { lobby } = this.hub;
    this.roster.merge(name, into);
    const { whoIs } = this.roster;
    const kept = whoIs(this.roster.find(into)?.name ?? into);
    const seats = lobby.view.people.filter((person) => isHuman(person) && whoIs(person.name).key === kept.key);
    const stays = seats.find((person) => person.name === kept.name) ?? seats[0];
    for (const { name: twice } of seats.filter((person) => person !== stays)) lobby.remove(twice);
    if (stays && !lobby.view.people.some((person) => person.name === kept.name))
      lobby.change(stays.name, { name: kept.name });
    if (kept.title !== null) this.#showTitle(into);
  }

  split(name: string): void {
    const before = this.roster.find(name);
    this.roster.split(name);
    if (before?.title) for (const one of [before.name, name]) this.#showTitle(one);
  }

  get #tonight(): number {
    return Number(this.hub.evenings.current?.header.id ?? 0);
  }

  get #seated() {
    const tables = this.hub.evenings.current?.tables ?? [];
    return tables.flatMap((table) => table.state.people.map((person) => ({ table, person })));
  }

  get #players(): readonly Person[] {
    return this.hub.evenings.current ? this.#seated.map(({ person }) => person) : this.hub.lobby.view.people;
  }

  #showTitle(name: string): void {
    const { whoIs } = this.roster;
    const { id, title = null } = this.roster.find(name) ?? {};
    const isOutdated = (person: Person, evening?: number) =>
      whoIs(person.name, evening).member === id && person.title !== title;
    for (const person of this.hub.lobby.view.people.filter((one) => isOutdated(one)))
      this.hub.lobby.change(person.name, { title });
    for (const { table, person } of this.#seated.filter((one) => isOutdated(one.person, this.#tonight)))
      table.act({ type: "seat", player: person.name, change: { title } });
  }
}
