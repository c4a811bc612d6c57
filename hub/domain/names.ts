// What may be typed as a name or a title. The screens show either, so no two people may be called alike by any of them.

import type { NameFault } from "../../shared/rules/name.ts";
import { cleanName, lookOf, nameFault, nameKey } from "../../shared/rules/name.ts";
import { NAME_FAULTS } from "../../shared/words/refusals.ts";
import { Refused } from "../../shared/words/refused.ts";
import type { Person } from "../api/person.ts";

export type Named = Pick<Person, "name" | "title">;

export const isSameName = (a: string, b: string) => nameKey(a) === nameKey(b);

/** In an old sheet, names that look alike are one, whatever mark follows them: "Anna." and "Anna*" are Anna. */
export const spellingKey = (name: string) =>
  lookOf(name).replace(/^\*+(?=\p{L})|(?<=[\p{L}\p{N}])[.,:;!*'´`’ ]+$/gu, "");

/** Typed text as one clean line. */
export const tidy = (text: string) => cleanName(text.replace(/[\p{Cc}\p{Cs}]/gu, " "));

function refuseName(fault: NameFault): Refused {
  return new Refused(NAME_FAULTS[fault], fault);
}

/** The one of `people` whom a typed name means. */
export function findNamed<One extends Pick<Named, "name">>(people: readonly One[], typed: string): One | undefined {
  const key = nameKey(cleanName(typed));
  return people.find(({ name }) => nameKey(name) === key);
}

/**
 * A name as it is stored, or the refusal that says what is wrong with it. It joins those `here`. It may be one of the
 * `known`, such as a member, and then stands as it was once accepted; otherwise it must not look like any of them.
 */
export function parseName(typed: string, here: readonly Named[], known: readonly Named[] = []): string {
  const name = cleanName(typed);
  if (findNamed(here, name)) throw refuseName("nameTaken");
  if (findNamed(known, name)) return name;
  const fault = nameFault(
    name,
    [...here, ...known].flatMap(({ name, title }) => (title ? [name, title] : name)),
  );
  if (fault) throw refuseName(fault);
  return name;
}

/** An empty title is none. One that `owner` has already stands, and a new one must not be another's name. */
export function parseTitle(typed: string | null, owner: string, known: readonly Named[]): string | null {
  const title = cleanName(typed ?? "");
  if (title === "") return null;
  if (known.some((one) => one.title === title && isSameName(one.name, owner))) return title;
  const fault = nameFault(
    title,
    known.map(({ name }) => name).filter((name) => !isSameName(name, owner)),
  );
  if (fault) throw refuseName(fault);
  return title;
}
