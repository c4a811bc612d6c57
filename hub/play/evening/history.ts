import { statSync } from "node:fs";
import { countLoss, isLoss } from "../../../shared/rules/lost-halves.ts";
import type { Format } from "../../../shared/rules/position.ts";
import type { Person } from "../../api/person.ts";
import type { Undone } from "../../api/table.ts";
import { Damaged } from "../../files/disk-refusals.ts";
import { ifPossible } from "../../files/safe-write.ts";
import type { Header, Journalled } from "../journal/entry.ts";
import { readJournal } from "../journal/read.ts";
import type { Roll, TableEvent } from "../table/action.ts";

/** An event with the number and the time of its entry. */
export type Dated<E> = E & { readonly n: number; readonly at: number };
export type StandingEvent = Exclude<TableEvent, { type: "undone" | "rolled" }>;

export interface TableHistory {
  readonly id: string;
  readonly place: number;
  readonly format: Format;
  /** Who sat down when the table opened, in seat order. */
  readonly players: readonly string[];
  /** Everyone who was at the table, as they were last. */
  readonly people: Map<string, Person>;
  /** What happened and was not undone, in order. */
  readonly events: Dated<StandingEvent>[];
  /** Every rolled throw, void ones too. */
  readonly rolls: Roll[];
  readonly undone: Dated<Undone>[];
}

/** An evening as its events tell it. Nothing is judged again, so a change to the rules engine rewrites no history. */
export interface History {
  /** Its seed must not leave the hub before the evening is closed. */
  readonly header: Header;
  readonly closed: boolean;
  readonly tables: readonly TableHistory[];
  readonly notes: readonly { readonly topic: string; readonly note: unknown }[];
}

export function stands(event: TableEvent): event is StandingEvent {
  return event.type !== "undone" && event.type !== "rolled";
}

function add(table: TableHistory, event: TableEvent, n: number, at: number): void {
  if (event.type === "rolled") {
    table.rolls.push(event);
  } else if (event.type === "undone") {
    table.events.length = event.keep;
    if (event.redone) table.undone.pop();
    else table.undone.push({ n, at, ...event });
  } else {
    if (event.type === "person") table.people.set(event.person.name, event.person);
    table.events.push({ n, at, ...event });
  }
}

export function historyOf({ header, entries }: Journalled): History {
  const tables = new Map<string, TableHistory>();
  for (const entry of entries) {
    if (!("table" in entry)) continue;
    const { n, at, table: id, action } = entry;
    if (action.type === "open") {
      const people = new Map(action.people.map((person) => [person.name, person]));
      const { place, format } = action;
      tables.set(id, { id, place, format, players: [...people.keys()], people, events: [], rolls: [], undone: [] });
    }
    const table = tables.get(id);
    if (table) for (const event of entry.events) add(table, event, n, at);
  }
  const notes = entries.flatMap((entry) => ("topic" in entry ? [{ topic: entry.topic, note: entry.note }] : []));
  return { header, closed: entries.some((entry) => "closed" in entry), tables: [...tables.values()], notes };
}

/** Where an evening's journal lies. It can be handed to a worker. */
export interface JournalSource {
  readonly id: string;
  readonly path: string;
  /** For the open evening: how many entries it had when it was asked for. Null for a closed one. */
  readonly entries: number | null;
}

/** Changes whenever the journal does. */
export function stampOf({ path, entries }: JournalSource): string {
  const file = ifPossible(() => statSync(path));
  return !file ? "unreadable" : entries === null ? `${file.size} ${file.mtimeMs}` : `open ${entries}`;
}

const CUT_SHORT = {
  de: "ist beschädigt: Das Ende des Abends fehlt",
  en: "is damaged: the end of the evening is cut off",
};
const REPLACED = { de: "gehört zu einem anderen Abend", en: "belongs to another evening" };

/** Most entries are moves without an event, and tell a history nothing. */
export const tellsSomething = (text: string) =>
  !text.endsWith('"events":[]') || text.includes('"action":{"type":"open"');

export function readHistory({ id, path, entries }: JournalSource): History {
  const history = historyOf(readJournal(path, (n, text) => n <= (entries ?? n) && tellsSomething(text)));
  if (entries === null && !history.closed) throw new Damaged(path, CUT_SHORT);
  if (entries !== null && history.header.id !== id) throw new Damaged(path, REPLACED);
  // A merge may have given a closed evening another number, and never rewrites its journal.
  return { ...history, header: { ...history.header, id } };
}

/** The losers of a table's halves, as corrected. */
export function lostHalvesAt({ events }: TableHistory): string[] {
  return events.reduce<string[]>((losers, event) => (isLoss(event) ? countLoss(losers, event) : losers), []);
}
