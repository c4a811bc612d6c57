import { lookOf } from "../../../shared/rules/name.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { Member } from "../../api/club.ts";
import { type Rate, withRate } from "../../api/dues.ts";
import { LIMITS } from "../../api/limits.ts";
import type { RosterEntry, WhoIs } from "../../api/members.ts";
import { refuse } from "../../api/problems.ts";
import type { ClubFile, StoredMember } from "../../books/club-file.ts";
import {
  identitiesOf,
  isActive,
  membersOf,
  mergedPair,
  rootOf,
  termsOf,
  withDuplicates,
} from "../../books/identities.ts";
import type { Named } from "../../domain/names.ts";
import { findNamed, isSameName, parseName, parseTitle } from "../../domain/names.ts";
import { newUid } from "../../files/readable-id.ts";
import { withTerms } from "./terms.ts";

/** What is left out stays. */
export interface Details {
  readonly name: string;
  readonly title?: string | null;
  readonly guest?: boolean;
}

function listedAlready({ name, retired }: StoredMember): Refused {
  const { de, en } = retired
    ? {
        de: `${name} steht bei den Ehemaligen, und lässt sich dort zurückholen.`,
        en: `${name} has retired, and can be brought back.`,
      }
    : { de: `${name} steht schon in der Liste.`, en: `${name} is in the roster already.` };
  const other = { de: "Jemand anderes braucht einen anderen Namen.", en: "Somebody else needs another name." };
  return new Refused({ de: `${de} ${other.de}`, en: `${en} ${other.en}` }, "nameTaken", 409);
}

function twoTitles(one: StoredMember, other: StoredMember): Refused {
  return new Refused(
    {
      de: `${one.name} ist ${one.title}, und ${other.name} ist ${other.title}. Jeder hat nur einen Titel: Nimm erst einen weg.`,
      en: `${one.name} is ${one.title}, and ${other.name} is ${other.title}. A person has one title, so first take one away.`,
    },
    "twoTitles",
    409,
  );
}

/** The club's members and guests, under all their names. */
export class Roster {
  #known: { readonly roster: readonly StoredMember[]; readonly whoIs: WhoIs } | undefined;

  constructor(
    private readonly file: ClubFile,
    /** The day on which someone joins or leaves now. Null while the club is being set up, or no clock knows it. */
    private readonly today: () => string | null = () => null,
  ) {}

  get whoIs(): WhoIs {
    const roster = this.#roster;
    if (this.#known?.roster !== roster) this.#known = { roster, whoIs: identitiesOf(roster) };
    return this.#known.whoIs;
  }

  get members(): Member[] {
    return membersOf(this.#roster);
  }

  get people(): RosterEntry[] {
    const roster = withDuplicates(this.#roster);
    return roster
      .filter(({ mergedInto }) => mergedInto === null)
      .map((entry) => {
        const { name, title, guest, retired } = entry;
        const merged = roster.filter((one) => one !== entry && rootOf(roster, one) === entry).map((one) => one.name);
        const isPast = (old: string) => ![name, ...merged].some((borne) => isSameName(old, borne));
        const formerly = [...new Set(entry.formerly.map((one) => one.name))].filter(isPast);
        const term = termsOf(this.#roster, this.#require(name)).at(-1) ?? null;
        return { name, title, guest, retired, formerly, merged, term, dues: entry.dues ?? [] };
      });
  }

  /** Whom a name means today. */
  find(name: string): StoredMember | undefined {
    const entry = findNamed(this.#roster, name);
    return entry && rootOf(this.#roster, entry);
  }

  add(typed: Details, players: readonly Named[]): void {
    const entry = this.find(typed.name);
    if (entry) throw listedAlready(entry);
    this.put(typed, players);
  }

  /** Adds someone or changes them. The name alone brings them back. `players` may be new to the roster. */
  put(typed: Details, players: readonly Named[] = []): void {
    const name = parseName(typed.name, [], [...this.#asKnown, ...players]);
    const old = this.find(name);
    if (old?.retired && (typed.title !== undefined || typed.guest !== undefined)) throw listedAlready(old);
    if (!(old && isActive(old)) && this.members.length >= LIMITS.members) throw refuse("rosterFull");
    const entry = old ?? this.#newEntry(name);
    this.#change(entry, { name: isSameName(name, entry.name) ? name : entry.name, retired: false }, typed, players);
  }

  /** Whoever has played joins as a guest, or as a member if they bear a title or are founders. Gives the new guests. */
  remember(evening: number, players: readonly Named[], areFounders: boolean): string[] {
    const returning = new Set(this.#roster.map(({ uid }) => uid));
    const room = LIMITS.members - this.members.length;
    const roster = players.flatMap(({ name, title }, at) => {
      const entry = this.#roster.find(({ id }) => id === this.whoIs(name, evening).member);
      if (entry && !entry.retired) return [];
      const free = title && !this.#holderOf(title) ? title : null;
      return { ...(entry ?? this.#newEntry(name, at)), title: free, guest: !title && !areFounders, retired: false };
    });
    const joined = roster.slice(0, Math.max(0, room));
    if (joined.length > 0) this.#store(...joined);
    return joined.flatMap(({ name, guest, uid }) => (guest && !returning.has(uid) ? name : []));
  }

  retire(name: string): void {
    this.#store({ ...this.#require(name), title: null, retired: true });
  }

  /** Their merged duplicates go with them. */
  delete(name: string): void {
    const entry = this.#require(name);
    const members = this.#roster.filter((one) => rootOf(this.#roster, one) !== entry);
    this.file.change({ members, lastDeleted: this.#highestId });
  }

  /** The old name goes on meaning this person up to evening `until`, and is then free for somebody else. */
  rename(typed: Details & { to: string }, until: number, others: readonly Named[]): string {
    const entry = this.#require(typed.name);
    const name = parseName(typed.to, [...this.#asKnown.filter(({ id }) => id !== entry.id), ...others]);
    this.#change(entry, { name, formerly: [...entry.formerly, { name: entry.name, until }] }, typed, others);
    return name;
  }

  /** The duplicate keeps its entry, so that it can be split off again as it was. */
  merge(name: string, into: string): void {
    const kept = this.#require(into);
    const duplicate = this.find(name) ?? this.#newEntry(parseName(name, [], this.#roster));
    if (duplicate === kept) return;
    if (kept.title && duplicate.title && kept.title !== duplicate.title) throw twoTitles(kept, duplicate);
    this.#store(...mergedPair(kept, duplicate));
  }

  split(name: string): void {
    const entry = findNamed(this.#roster, name);
    if (!entry) throw refuse("unknownPlayer");
    if (entry.mergedInto === null) return;
    const holder = entry.title === null ? undefined : this.#holderOf(entry.title);
    const wasLent = holder === rootOf(this.#roster, entry);
    const title = holder && !wasLent ? null : entry.title;
    this.#store({ ...entry, title, mergedInto: null }, ...(holder && wasLent ? [{ ...holder, title: null }] : []));
  }

  setDues({ name, ...rate }: Rate & { name?: string }): void {
    if (rate.every === "year" && !rate.from.endsWith("-01")) throw refuse("notJanuary");
    const entry = name === undefined ? undefined : this.#require(name);
    if (entry) this.#store({ ...entry, dues: withRate(entry.dues ?? [], rate) });
    else this.file.change({ dues: withRate(this.file.content.dues, rate) });
  }

  correctTerm({ name, from, until }: { name: string; from: string | null; until?: string }): void {
    const entry = this.#require(name);
    const terms = [...termsOf(this.#roster, entry)];
    const last = terms.pop();
    if (!last) throw refuse("neverMember");
    const term = { from, until: last.until && (until ?? last.until) };
    const isAfterEarlier = terms.every((earlier) => (earlier.until ?? "") < (from ?? ""));
    if (!isAfterEarlier || (from && term.until && from > term.until)) throw refuse("badTerm");
    this.#store({ ...entry, terms: [...terms, term] });
  }

  /** All of it is stored, or none. */
  #change(entry: StoredMember, change: Partial<StoredMember>, typed: Details, players: readonly Named[]): void {
    const known = [...this.#asKnown, ...players];
    const title = typed.title === undefined ? entry.title : parseTitle(typed.title, entry.name, known);
    if (title !== null && title !== entry.title && this.#holderOf(title, entry)) throw refuse("titleTaken");
    const duplicates = this.#roster.filter((one) => typed.guest && rootOf(this.#roster, one) === entry);
    const changed = { ...entry, ...change, title, guest: typed.guest ?? entry.guest };
    this.#store(...duplicates.map((one) => ({ ...one, guest: true })), changed);
  }

  /** The names and titles that a new one must not look like. */
  get #asKnown(): StoredMember[] {
    return this.#roster.map((entry) => (isActive(entry) ? entry : { ...entry, title: null }));
  }

  get #roster(): readonly StoredMember[] {
    return this.file.content.members;
  }

  get #highestId(): number {
    return Math.max(this.file.content.lastDeleted, ...this.#roster.map(({ id }) => id));
  }

  #require(name: string): StoredMember {
    const entry = this.find(name);
    if (!entry) throw refuse("unknownPlayer");
    return entry;
  }

  #newEntry(name: string, after = 0): StoredMember {
    const id = this.#highestId + 1 + after;
    return { id, uid: newUid(), name, title: null, guest: false, retired: false, mergedInto: null, formerly: [] };
  }

  #store(...changed: StoredMember[]): void {
    const byId = new Map([...this.#roster, ...changed].map((entry) => [entry.id, entry]));
    this.file.change({ members: withTerms(this.#roster, [...byId.values()], this.today) });
  }

  #holderOf(title: string, except?: StoredMember): StoredMember | undefined {
    return this.#roster.find((one) => one !== except && isActive(one) && lookOf(one.title ?? "") === lookOf(title));
  }
}
