import { isDeepStrictEqual } from "node:util";
import { fingerprintOf } from "../../../shared/proof.ts";
import type { Format } from "../../../shared/rules/position.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { EveningView } from "../../api/hub.ts";
import { LIMITS } from "../../api/limits.ts";
import { cupOf, type Device, type Person } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import { Changes } from "../../runtime/changes.ts";
import type { Entry, EntryBody, Header, TableEntry } from "../journal/entry.ts";
import type { TableEvent } from "../table/action.ts";
import { type Surroundings, Table } from "../table/table.ts";

export interface NewTable {
  /** Unique within the evening: lower-case letters, digits, dots and hyphens. */
  readonly id: string;
  /** A table that opens at a place takes it over from the one before. */
  readonly place: number;
  readonly people: readonly Person[];
  readonly format?: Format;
}

export interface EveningStore {
  nextEntry(): number;
  store(body: EntryBody): void;
  publish(table: Table, events: readonly TableEvent[]): void;
}

function devicesGiven(action: TableEntry["action"]): Device[] {
  if (action.type === "open") return action.people.map(({ device }) => device);
  if ("person" in action) return [action.person.device];
  return action.type === "seat" && action.change.device ? [action.change.device] : [];
}

/** Comparing texts is much the quicker, and fails only for keys in another order. */
function areAlike(judged: readonly TableEvent[], stored: readonly TableEvent[]): boolean {
  if (judged.length === 0) return stored.length === 0;
  const text = JSON.stringify(judged);
  return text === JSON.stringify(stored) || isDeepStrictEqual(JSON.parse(text), stored);
}

/** The open evening: its tables, and the notes of layers above them. */
export class Evening {
  readonly view: EveningView;
  readonly #surroundings: Surroundings;
  readonly #tables = new Map<string, Table>();
  readonly #places = new Map<number, Table>();
  /** The id of each cup's table. */
  readonly #cups = new Map<string, string>();
  readonly #changes = new Changes();
  readonly #notes = new Map<string, unknown[]>();

  constructor(
    readonly header: Header,
    private readonly journal: EveningStore,
  ) {
    const { id, kind, rules, seed } = header;
    this.view = { id, uid: header.uid, kind, rules, fingerprint: fingerprintOf(seed) };
    this.#surroundings = {
      ...journal,
      rules,
      seed,
      tag: Number(id).toString(36) + this.view.fingerprint.slice(0, 4),
      store: (entry) => {
        journal.store(entry);
        this.#placeCups(entry);
      },
    };
  }

  /** The tables that stand in the room now, in the order in which they opened. */
  get tables(): Table[] {
    this.#changes.watch();
    return [...this.#places.values()];
  }

  /** Also those whose place has been taken over, in the order in which they opened. */
  get allTables(): Table[] {
    this.#changes.watch();
    return [...this.#tables.values()];
  }

  /** Any table of the evening, also one whose place has been taken over. */
  table(id: string): Table | undefined {
    this.#changes.watch();
    return this.#tables.get(id);
  }

  tableAt(place: number): Table | undefined {
    this.#changes.watch();
    return this.#places.get(place);
  }

  /** The table that the cup was last given to. */
  tableOfCup(cup: string): Table | undefined {
    this.#changes.watch();
    const table = this.#tables.get(this.#cups.get(cup) ?? "");
    return table && this.#places.get(table.place) === table ? table : undefined;
  }

  openTable({ id, place, people, format = { kind: "games" } }: NewTable): Table {
    if (this.#tables.has(id) || !/^[a-z0-9_.-]{1,64}$/.test(id))
      throw new Error(`Table id ${id} is taken or malformed`);
    if (people.length < 2) throw refuse("tooFewPlayers");
    if (people.length > (format.kind === "knockout" ? LIMITS.entrants : LIMITS.playersAtTable))
      throw refuse("tableFull");
    if (place > LIMITS.tables) throw refuse("tooManyTables");
    const n = this.journal.nextEntry();
    const action = { type: "open", place, people, format } as const;
    this.#surroundings.store({ table: id, action, events: [] });
    const table = this.#add(new Table(id, n, action, this.#surroundings));
    this.journal.publish(table, []);
    return table;
  }

  /** Stores a JSON value in the journal. */
  note(topic: string, note: unknown): void {
    this.journal.store({ topic, note });
    this.#keepNote(topic, note);
  }

  notes(topic: string): readonly unknown[] {
    this.#changes.watch();
    return this.#notes.get(topic) ?? [];
  }

  /** Takes up a stored entry, after a restart. False if the rules now refuse it, or draw other events from it. */
  restore(entry: Entry): boolean {
    if ("topic" in entry) this.#keepNote(entry.topic, entry.note);
    if (!("table" in entry)) return true;
    const { n, table: id, action } = entry;
    this.#placeCups(entry);
    if (action.type === "open") {
      this.#add(new Table(id, n, action, this.#surroundings));
      return true;
    }
    try {
      const events = this.#tables.get(id)?.restore(n, action);
      return events !== undefined && areAlike(events, entry.events);
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  #keepNote(topic: string, note: unknown): void {
    this.#notes.set(topic, [...this.notes(topic), note]);
    this.#changes.note();
  }

  #add(table: Table): Table {
    const movesOn = ({ name }: Person) => table.state.people.some((person) => person.name === name);
    for (const earlier of this.#places.values()) if (earlier.state.people.some(movesOn)) earlier.seal();
    this.#tables.set(table.id, table);
    this.#places.delete(table.place);
    this.#places.set(table.place, table);
    this.#changes.note();
    return table;
  }

  #placeCups({ table, action }: TableEntry): void {
    const cups = devicesGiven(action).flatMap((device) => cupOf({ device }) ?? []);
    for (const cup of cups) this.#cups.set(cup, table);
    if (cups.length > 0) this.#changes.note();
  }
}
