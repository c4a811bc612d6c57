import { lookOf } from "../../../shared/rules/name.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { Member } from "../../api/club.ts";
import { LIMITS } from "../../api/limits.ts";
import type { RosterEntry, WhoIs } from "../../api/members.ts";
import type { Named } from "../../api/names.ts";
import { findNamed, isSameName, parseName, parseTitle } from "../../api/names.ts";
import { refuse } from "../../api/problems.ts";
import type { Card, ClubFile } from "../../books/club-file.ts";
import { identitiesOf, isActive, membersOf, rootOf, withDuplicates } from "../../books/identities.ts";

/** What is left out stays. */
export interface Details {
  readonly name: string;
  readonly title?: string | null;
  readonly guest?: boolean;
}

function listedAlready({ name, retired }: Card): Refused {
  const { de, en } = retired
    ? {
        de: `${name} steht bei den Ehemaligen, und lässt sich dort zurückholen.`,
        en: `${name} has retired, and can be brought back.`,
      }
    : { de: `${name} steht schon in der Liste.`, en: `${name} is in the roster already.` };
  const other = { de: "Jemand anderes braucht einen anderen Namen.", en: "Somebody else needs another name." };
  return new Refused({ de: `${de} ${other.de}`, en: `${en} ${other.en}` }, "nameTaken", 409);
}

function twoTitles(one: Card, other: Card): Refused {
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
  #known: { readonly cards: readonly Card[]; readonly whoIs: WhoIs } | undefined;

  constructor(private readonly file: ClubFile) {}

  get whoIs(): WhoIs {
    const cards = this.#cards;
    if (this.#known?.cards !== cards) this.#known = { cards, whoIs: identitiesOf(cards) };
    return this.#known.whoIs;
  }

  get members(): Member[] {
    return membersOf(this.#cards);
  }

  get people(): RosterEntry[] {
    const cards = withDuplicates(this.#cards);
    return cards
      .filter(({ mergedInto }) => mergedInto === null)
      .map((card) => {
        const { name, title, guest, retired } = card;
        const merged = cards.filter((one) => one !== card && rootOf(cards, one) === card).map((one) => one.name);
        const isPast = (old: string) => ![name, ...merged].some((borne) => isSameName(old, borne));
        const formerly = [...new Set(card.formerly.map((one) => one.name))].filter(isPast);
        return { name, title, guest, retired, formerly, merged };
      });
  }

  /** Whom a name means today. */
  find(name: string): Card | undefined {
    const card = findNamed(this.#cards, name);
    return card && rootOf(this.#cards, card);
  }

  add(typed: Details, players: readonly Named[]): void {
    const listed = this.find(typed.name);
    if (listed) throw listedAlready(listed);
    this.put(typed, players);
  }

  /** Adds someone or changes them. The name alone brings them back. `players` may be new to the roster. */
  put(typed: Details, players: readonly Named[] = []): void {
    const name = parseName(typed.name, [], [...this.#asKnown, ...players]);
    const old = this.find(name);
    if (old?.retired && (typed.title !== undefined || typed.guest !== undefined)) throw listedAlready(old);
    if (!(old && isActive(old)) && this.members.length >= LIMITS.members) throw refuse("rosterFull");
    const card = old ?? this.#newCard(name);
    this.#change(card, { name: isSameName(name, card.name) ? name : card.name, retired: false }, typed, players);
  }

  /** Whoever has played is offered again next time: as a guest, or as a member if they bear a title. */
  remember(evening: number, players: readonly Named[]): void {
    const room = LIMITS.members - this.members.length;
    const cards = players.flatMap(({ name, title }, at) => {
      const card = this.#cards.find(({ id }) => id === this.whoIs(name, evening).member);
      if (card && !card.retired) return [];
      const free = title && !this.#holderOf(title) ? title : null;
      return { ...(card ?? this.#newCard(name, at)), title: free, guest: !title, retired: false };
    });
    if (cards.length > 0) this.#store(...cards.slice(0, Math.max(0, room)));
  }

  retire(name: string): void {
    this.#store({ ...this.#require(name), title: null, retired: true });
  }

  /** The old name goes on meaning this person up to evening `until`, and is then free for somebody else. */
  rename(typed: Details & { to: string }, until: number, others: readonly Named[]): string {
    const card = this.#require(typed.name);
    const name = parseName(typed.to, [...this.#asKnown.filter(({ id }) => id !== card.id), ...others]);
    this.#change(card, { name, formerly: [...card.formerly, { name: card.name, until }] }, typed, others);
    return name;
  }

  /** The duplicate keeps its card, so that it can be split off again as it was. */
  merge(name: string, into: string): void {
    const kept = this.#require(into);
    const duplicate = this.find(name) ?? this.#newCard(parseName(name, [], this.#cards));
    if (duplicate === kept) return;
    if (kept.title && duplicate.title && kept.title !== duplicate.title) throw twoTitles(kept, duplicate);
    const retired = kept.retired && duplicate.retired;
    this.#store({ ...duplicate, mergedInto: kept.id }, { ...kept, title: kept.title ?? duplicate.title, retired });
  }

  split(name: string): void {
    const card = findNamed(this.#cards, name);
    if (!card) throw refuse("unknownPlayer");
    if (card.mergedInto === null) return;
    const holder = card.title === null ? undefined : this.#holderOf(card.title);
    const wasLent = holder === rootOf(this.#cards, card);
    const title = holder && !wasLent ? null : card.title;
    this.#store({ ...card, title, mergedInto: null }, ...(holder && wasLent ? [{ ...holder, title: null }] : []));
  }

  /** All of it is stored, or none. */
  #change(card: Card, change: Partial<Card>, typed: Details, players: readonly Named[]): void {
    const known = [...this.#asKnown, ...players];
    const title = typed.title === undefined ? card.title : parseTitle(typed.title, card.name, known);
    if (title !== null && title !== card.title && this.#holderOf(title, card)) throw refuse("titleTaken");
    const duplicates = this.#cards.filter((one) => typed.guest && rootOf(this.#cards, one) === card);
    const changed = { ...card, ...change, title, guest: typed.guest ?? card.guest };
    this.#store(...duplicates.map((one) => ({ ...one, guest: true })), changed);
  }

  /** The names and titles that a new one must not look like. */
  get #asKnown(): Card[] {
    return this.#cards.map((card) => (isActive(card) ? card : { ...card, title: null }));
  }

  get #cards(): readonly Card[] {
    return this.file.content.members;
  }

  #require(name: string): Card {
    const card = this.find(name);
    if (!card) throw refuse("unknownPlayer");
    return card;
  }

  #newCard(name: string, after = 0): Card {
    const id = Math.max(0, ...this.#cards.map((card) => card.id)) + 1 + after;
    return { id, name, title: null, guest: false, retired: false, mergedInto: null, formerly: [] };
  }

  #store(...changed: Card[]): void {
    const byId = new Map([...this.#cards, ...changed].map((card) => [card.id, card]));
    this.file.change({ members: [...byId.values()] });
  }

  #holderOf(title: string, except?: Card): Card | undefined {
    return this.#cards.find((one) => one !== except && isActive(one) && lookOf(one.title ?? "") === lookOf(title));
  }
}
