// A portrait or an own sound stays with its member, whatever he is called later.

import type { Owned, WhoIs } from "../api/members.ts";
import type { Person } from "../api/person.ts";
import type { OwnSound, SoundName } from "../api/sound.ts";
import { isSameName } from "./names.ts";

/** Each under its owner's name of today, and with his number if he has one by now. */
export function withOwners<One extends Owned>(owned: readonly One[], whoIs: WhoIs): One[] {
  return owned.map((one) => {
    const who = one.name === null ? undefined : whoIs(one.name, undefined, one.member);
    return who && who.member !== null ? { ...one, name: who.name, member: one.member ?? who.member } : one;
  });
}

/** Whether a guest has joined the roster since `stored` was written. */
export function hasNewOwner(stored: readonly Owned[], today: readonly Owned[]): boolean {
  return today.some(({ member }, at) => member !== stored[at]?.member);
}

/** A table knows a player by his first spelling all evening, even if he is renamed meanwhile. */
export function nameToday(people: readonly Person[], player: string | undefined): string | undefined {
  return people.find(({ name }) => name === player)?.shown ?? player;
}

export function ownFile(own: readonly OwnSound[], sound: SoundName, player: string | undefined): string | undefined {
  const fitting = own.filter((one) => one.sound === sound);
  const isTheirs = ({ name }: OwnSound) => name !== null && player !== undefined && isSameName(name, player);
  return (fitting.find(isTheirs) ?? fitting.find(({ name }) => name === null))?.file;
}
