// How two laptops tell who has changed a setting. Each setting is a fact with a key, and knows its earlier versions.

import { uidOf } from "./readable-id.ts";

/** The values by their keys. Null and undefined are the same. */
export type Facts = Readonly<Record<string, unknown>>;
export type Past = Readonly<Record<string, readonly string[]>>;

export interface Fact {
  readonly value: unknown;
  /** The versions that it has replaced. */
  readonly past: readonly string[];
}

export const UNSET: Fact = { value: undefined, past: [] };

export const byText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The same for equal values, in whatever order their keys stand. */
export function textOf(value: unknown): string {
  const sorted = (one: object) => Object.fromEntries(Object.entries(one).sort(([a], [b]) => byText(a, b)));
  return JSON.stringify(value ?? null, (_, one) => (one?.constructor === Object ? sorted(one) : one));
}

/** A value that comes back is another version than it was the first time. */
export const versionOf = ({ value, past }: Fact) => uidOf(textOf(value), past).slice(0, 10);

const isUnset = ({ value, past }: Fact) => value == null && past.length === 0;

/** Whether `later` is `earlier`, or was set by someone who had that before them. */
export const follows = (later: Fact, earlier: Fact) =>
  isUnset(earlier) || [...later.past, versionOf(later)].includes(versionOf(earlier));

export function succeeding(value: unknown, ...earlier: Fact[]): Fact {
  const past = earlier.flatMap((fact) => (isUnset(fact) ? [] : [...fact.past, versionOf(fact)]));
  return { value, past: [...new Set(past)].sort() };
}

export function pastAfter(before: Facts, after: Facts, past: Past): Past {
  const changed = Object.keys({ ...before, ...after })
    .filter((key) => before[key] !== after[key] && textOf(before[key]) !== textOf(after[key]))
    .map((key) => [key, succeeding(after[key], { value: before[key], past: past[key] ?? [] }).past] as const);
  return { ...past, ...Object.fromEntries(changed.filter(([, versions]) => versions.length > 0)) };
}

/** An object's fields as facts, with keys such as `prices/game`. */
export const flat = (prefix: string, fields: object = {}): Facts =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${prefix}/${key}`, value]));

/** The reverse. */
export function under(prefix: string, facts: Facts): Record<string, unknown> {
  const found = Object.entries(facts).filter(([key, value]) => key.startsWith(`${prefix}/`) && value != null);
  return Object.fromEntries(found.map(([key, value]) => [key.slice(prefix.length + 1), value]));
}
