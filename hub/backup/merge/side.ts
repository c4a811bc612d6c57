// One laptop's club as a merge sees it: everything by its identity, and no longer by that laptop's numbers.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Booked, Entry } from "../../books/cash-book/entry.ts";
import { CLUB_FILE, NEW_CLUB, type StoredMember } from "../../books/club-file.ts";
import type { ClubHistory } from "../../books/club-history.ts";
import { isDuesUid } from "../../books/dues.ts";
import { BooksFolder } from "../../books/folder.ts";
import { bearersIn } from "../../books/identities.ts";
import { summarise } from "../../books/summaries/summarise.ts";
import { CUPS_FILE } from "../../cups/registry.ts";
import { type Fact, UNSET } from "../../files/lineage.ts";
import { SETTINGS_FILE } from "../../files/settings.ts";
import { readFacts, type StoredFormat } from "../../files/stored.ts";
import { type JournalSource, readHistory } from "../../play/evening/history.ts";
import { JournalFiles } from "../../play/evening/journal-files.ts";
import { readJournal } from "../../play/journal/read.ts";
import { LOBBY_FILE } from "../../play/lobby/lobby.ts";
import { hashOf } from "../archive.ts";
import { ASIDE_JOURNAL, CLUBS_FORMATS, damageBesideJournals, filesIn } from "../inventory.ts";

/** What a journal says of its evening. */
export interface Journal extends Pick<Evening, "uid" | "opened" | "isOpen"> {
  readonly path: string;
  readonly hash: string;
  readonly spellings: readonly string[];
}

export interface Evening {
  readonly uid: string;
  readonly number: number;
  /** As it was first written, which no correction changes. */
  readonly opened: string;
  readonly isOpen: boolean;
  /** None for an evening by hand, and for one whose journal is lost. */
  readonly journal?: Journal;
  /** The uid of the member whom each of its names means. */
  readonly names: ReadonlyMap<string, string>;
}

/** `place` orders the entries of all laptops: each comes after those that its own laptop had when it was written. */
export type Placed = Entry & { readonly place: number };

export interface Side {
  readonly folder: string;
  readonly history: ClubHistory;
  readonly evenings: ReadonlyMap<string, Evening>;
  /** The highest number that an evening has had. */
  readonly lastEvening: number;
  readonly entries: readonly Placed[];
  readonly members: ReadonlyMap<string, StoredMember>;
  /** Of the member numbers in its entries and files. */
  readonly uids: ReadonlyMap<number, string>;
  readonly facts: ReadonlyMap<string, Fact>;
  /** The paths of the journals that a merge has set aside, by their hashes. */
  readonly asides: ReadonlyMap<string, string>;
}

export const SHARED_FORMATS = [CLUB_FILE, SETTINGS_FILE, LOBBY_FILE, CUPS_FILE] as readonly StoredFormat[];

export const factIn = ({ facts }: Pick<Side, "facts">, key: string) => facts.get(key) ?? UNSET;

export const uidsIn = ({ entries, evenings }: Pick<Side, "entries" | "evenings">) =>
  new Set([...entries.map(({ uid }) => uid), ...evenings.keys()]);

/** The entry with each of its people's numbers replaced. Those in a correction of standing dues have no name. */
export function withPeople<One extends Entry>(entry: One, numberOf: (person: Booked) => number | null): One {
  if ("people" in entry) return { ...entry, people: entry.people.map((one) => ({ ...one, member: numberOf(one) })) };
  if (entry.kind === "byHand") {
    const lines = entry.lines.map(({ byHand, ...line }) => ({
      ...line,
      byHand: byHand && { ...byHand, member: numberOf({ name: line.name, member: byHand.member }) },
    }));
    return { ...entry, lines };
  }
  if (!("targetId" in entry) || !entry.parts || !isDuesUid(entry.target)) return entry;
  return { ...entry, parts: entry.parts.map((member) => numberOf({ name: "", member }) ?? 0) };
}

export function numbersIn(entry: Entry): number[] {
  const numbers: number[] = [];
  withPeople(entry, ({ member }) => (member === null ? null : numbers.push(member)));
  return numbers;
}

/** Whoever an entry knows by name alone gets their number, since the name may mean another on the other laptop. */
function placedEntries(history: ClubHistory): Placed[] {
  const bearerOf = bearersIn(history.club.members);
  const numbers = new Map(history.bills.map(({ uid, id }) => [uid, Number(id)]));
  let [place, latest] = [0, 0];
  return history.entries.map((entry: Entry & { n?: number; place?: number }) => {
    const { n: _, ...body } = entry;
    if (entry.kind === "bill") latest = Math.max(latest, Number(entry.evening));
    const evening = "day" in entry ? (numbers.get(entry.evening ?? "") ?? latest) : 0;
    place = entry.place ?? place + 1;
    const numberOf = ({ name, member }: Booked) =>
      name === "" ? member : (bearerOf(name, evening, history.numberOf({ name, member }))?.id ?? null);
    return { ...withPeople(body as Entry, numberOf), place };
  });
}

/** Ten years take many seconds to read, and the chronicle has mostly done so. */
function journalOf(source: JournalSource, { summaries }: BooksFolder, known: ReadonlyMap<string, Journal>): Journal {
  const { path, entries } = source;
  const hash = hashOf(readFileSync(path));
  const same = known.get(hash);
  if (same) return { ...same, path };
  const { uid, opened, players } = summaries.figures.known(source) ?? summarise(readHistory(source));
  return { path, hash, uid, opened, isOpen: entries !== null, spellings: players.map(({ spelt }) => spelt) };
}

/** Those of the closed evenings, by their hashes. */
export function journalsOf(side: Side | undefined): Map<string, Journal> {
  const evenings = [...(side?.evenings.values() ?? [])];
  return new Map(evenings.flatMap(({ journal, isOpen }) => (journal && !isOpen ? [[journal.hash, journal]] : [])));
}

function journalsIn(folder: string): JournalSource[] {
  const files = new JournalFiles(folder);
  const filed = files.filedIds().map((id) => ({ id, path: files.closedPath(id), entries: null }));
  if (!existsSync(files.tonight)) return filed;
  const { header, entries } = readJournal(files.tonight);
  files.checkNotClosed(header.id);
  const isClosed = entries.some((entry) => "closed" in entry);
  return [...filed, { id: header.id, path: files.tonight, entries: isClosed ? null : entries.length }];
}

function eveningsIn(history: ClubHistory, journals: ReadonlyMap<string, Journal>): Map<string, Evening> {
  const bearerOf = bearersIn(history.club.members);
  const evenings = new Map<string, Evening>();
  function add(evening: Omit<Evening, "names">, spellings: readonly string[]): void {
    const names = new Map(evenings.get(evening.uid)?.names);
    for (const name of spellings) {
      const bearer = bearerOf(name, evening.number);
      if (bearer) names.set(name, bearer.uid);
    }
    evenings.set(evening.uid, { ...evening, names });
  }
  for (const entry of history.entries) {
    if (entry.kind !== "bill" && entry.kind !== "byHand") continue;
    const [uid, lines] = entry.kind === "bill" ? [entry.uid, entry.lines] : [entry.target, []];
    const opened = evenings.get(uid)?.opened ?? entry.opened;
    add(
      { uid, number: Number(entry.evening), opened, isOpen: false },
      lines.map(({ name }) => name),
    );
  }
  for (const [id, journal] of journals) {
    const { uid, opened, isOpen, spellings } = journal;
    add({ uid, number: Number(id), opened, isOpen, journal }, spellings);
  }
  return evenings;
}

/** Throws what a hub would find damaged there. A journal that is `known` by its hash is not read. */
export function readSide(folder: string, known: ReadonlyMap<string, Journal> = new Map()): Side {
  const [damage] = damageBesideJournals(folder, CLUBS_FORMATS);
  if (damage) throw damage;
  const books = new BooksFolder(folder);
  const { history } = books.read();
  const journals = new Map(journalsIn(folder).map((one) => [one.id, journalOf(one, books, known)]));
  const { members } = history.club;
  const asides = filesIn(folder).flatMap((name) => {
    const [, hash] = ASIDE_JOURNAL.exec(name) ?? [];
    return hash ? [[hash, join(folder, name)] as const] : [];
  });
  return {
    ...{ folder, history, evenings: eveningsIn(history, journals), entries: placedEntries(history) },
    lastEvening: new JournalFiles(folder).highest,
    members: new Map(members.map((member) => [member.uid, member])),
    uids: new Map(members.map(({ id, uid }) => [id, uid])),
    facts: new Map(
      SHARED_FORMATS.flatMap((format) => readFacts(folder, format, format === CLUB_FILE ? NEW_CLUB : undefined)),
    ),
    asides: new Map(asides),
  };
}
