// How every die follows from an evening's seed. The hub rolls by it, and the referee checks by it.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { rollDice, TICKET_DIGITS } from "./cup/dice.ts";
import { nameKey } from "./rules/name.ts";

/** Hex digits in a seed. */
export const SEED_DIGITS = 64;

const hashText = (text: string) => sha256(utf8ToBytes(text));

/** What the display shows all evening: SHA-256 of the seed's hex digits, as `printf SEED | sha256sum` gives it. */
export function fingerprintOf(seed: string): string {
  return bytesToHex(hashText(seed));
}

/** Whose throw it is. `number` counts the player's rolled throws at the table from 1. */
export interface ThrowId {
  readonly table: string;
  readonly player: string;
  readonly number: number;
}

export function ticketOf(seed: string, { table, player, number }: ThrowId): string {
  const mac = hmac(sha256, utf8ToBytes(seed), utf8ToBytes(`${table}:${nameKey(player)}:${number}`));
  return bytesToHex(mac).slice(0, TICKET_DIGITS);
}

/** The faces of `count` thrown dice, left to right. */
export function facesOf(noise: string, ticket: string, count: number): number[] {
  return [...rollDice(hashText, noise, ticket, count)].map(Number);
}
