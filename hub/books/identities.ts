import { nameKey } from "../../shared/rules/name.ts";
import type { Member } from "../api/club.ts";
import type { Who, WhoIs } from "../api/members.ts";
import type { Card } from "./club-file.ts";

/** The card that stands for this one: itself, unless it is a merged duplicate. */
export function rootOf(cards: readonly Card[], card: Card): Card {
  let root = card;
  // A file that was edited by hand may hold a circle.
  for (let steps = 0; root.mergedInto !== null && steps < cards.length; steps++) {
    const { mergedInto } = root;
    root = cards.find(({ id }) => id === mergedInto) ?? root;
  }
  return root;
}

/** The cards as they count: whoever is a member under any of his merged names is one. */
export function withDuplicates(cards: readonly Card[]): Card[] {
  const members = new Set(cards.filter(({ guest }) => !guest).map((card) => rootOf(cards, card)));
  return cards.map((card) => (card.guest && members.has(card) ? { ...card, guest: false } : card));
}

export const isActive = ({ retired, mergedInto }: Card) => !retired && mergedInto === null;

/** Those who are offered a seat. */
export function membersOf(cards: readonly Card[]): Member[] {
  return withDuplicates(cards)
    .filter(isActive)
    .map(({ name, title, guest }) => ({ name, title, guest }));
}

/** Every name that a card has borne, with the number of the last evening in which it meant that person. */
export const namesOn = ({ formerly, name }: Card) => [...formerly, { name, until: Number.POSITIVE_INFINITY }];

/** Who is who under one state of the roster. */
export function identitiesOf(stored: readonly Card[]): WhoIs {
  const cards = withDuplicates(stored);
  const bearers = new Map<string, { until: number; who: Who }[]>();
  const byNumber = new Map<number | null, Who>();
  for (const card of cards) {
    const { id, name, title, guest } = rootOf(cards, card);
    const who = { key: `member ${id}`, member: id, name, title, guest };
    byNumber.set(card.id, who);
    for (const { name, until } of namesOn(card)) {
      const all = [...(bearers.get(nameKey(name)) ?? []), { until, who }];
      bearers.set(
        nameKey(name),
        all.sort((a, b) => a.until - b.until),
      );
    }
  }
  return (name, evening = Number.POSITIVE_INFINITY, member = null) => {
    const key = nameKey(name);
    const known = byNumber.get(member) ?? bearers.get(key)?.find(({ until }) => evening <= until)?.who;
    return known ?? { key: `name ${key}`, member: null, name, title: null, guest: true };
  };
}
