import * as jsonc from "jsonc-parser";
import type { Texts } from "../../../shared/words/language.ts";
import { ifPossible } from "../safe-write.ts";

const MEANT: Readonly<Record<string, Texts>> = {
  CommaExpected: { de: "davor fehlt ein Komma", en: "a comma is missing before it" },
  ColonExpected: { de: "ein Doppelpunkt fehlt", en: "a colon is missing" },
  CloseBraceExpected: { de: "eine } fehlt", en: "a } is missing" },
  CloseBracketExpected: { de: "eine ] fehlt", en: "a ] is missing" },
  PropertyNameExpected: {
    de: "ein Komma ist zu viel, oder ein Name fehlt",
    en: "a comma is one too many, or a name is missing",
  },
  ValueExpected: { de: "ein Wert fehlt", en: "a value is missing" },
  UnexpectedEndOfString: { de: 'ein " fehlt', en: 'a " is missing' },
  InvalidCommentToken: { de: "JSON kennt keine Kommentare", en: "JSON has no comments" },
  InvalidSymbol: {
    de: 'Namen und Text gehören in gerade Anführungszeichen (")',
    en: 'names and text go in straight quotes (")',
  },
};
const UNEXPECTED = { de: "dort steht etwas Unerwartetes", en: "something unexpected stands there" };

/** Node 20 often does not say where JSON goes wrong. */
function firstSlip(text: string): Texts {
  const errors: jsonc.ParseError[] = [];
  // It calls itself for each bracket, so an absurd depth ends it before it has found anything.
  ifPossible(() => jsonc.parse(text, errors, { disallowComments: true }));
  const [{ error, offset } = { error: 0, offset: 0 }] = errors;
  const kind = jsonc.printParseErrorCode(error);
  // What is missing is found at the word after it, but belongs to the line before.
  const before = text.slice(0, offset);
  const isLeftOver = kind === "PropertyNameExpected" && before.trimEnd().endsWith(",");
  const line = (isLeftOver || offset >= text.length ? before.trimEnd() : before).split(/\r\n?|\n/).length;
  const meant = MEANT[kind] ?? UNEXPECTED;
  return { de: `ist in Zeile ${line} kein JSON: ${meant.de}`, en: `is not JSON at line ${line}: ${meant.en}` };
}

/** `trouble` goes on from the name of what was read, and names the line of a slip. */
export function parseJson(text: string): { json: unknown } | { trouble: Texts } {
  if (text.trim() === "") return { trouble: { de: "ist leer", en: "is empty" } };
  try {
    return { json: JSON.parse(text) };
  } catch {
    return { trouble: firstSlip(text) };
  }
}
