/** In characters. The longest that twelve seats on one screen can show. */
export const MAX_NAME_LENGTH = 32;

export type NameFault = "nameEmpty" | "nameTooLong" | "nameCharacters" | "nameTaken";

/** Text without the marks that only steer or hide it. */
export function withoutMarks(text: string): string {
  return text.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "");
}

/** A name as it is stored: composed, with single spaces, and without hidden marks. */
export function cleanName(typed: string): string {
  // Composing takes quadratic time on a run of accents. A text that has such a run is too long for a name either way.
  const shown = withoutMarks(typed);
  return (/\p{M}{100}/u.test(shown) ? shown : shown.normalize("NFC")).replace(/\s+/g, " ").trim();
}

/** These have a meaning in a game record, or cannot be shown. */
export function hasForbiddenCharacter(name: string): boolean {
  return /^@|[:,;#\p{Cc}\p{Cs}]/u.test(name);
}

/** Names that differ only in case are one name. Upper case comes first, so that ß and SS meet. */
export function nameKey(name: string): string {
  return name.toLowerCase().toUpperCase();
}

/** The Hangul fillers and the empty Braille cell, which count as letters and signs but draw nothing. */
const BLANKS = /\u115f|\u1160|[\u3164\uffa0\u2800]/g;

/** What is left of a name on a screen. Two with the same look cannot be told apart there; with none it is empty. */
export function lookOf(name: string): string {
  const shown = name.replace(BLANKS, " ").replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, "");
  return /[^\p{M}\s]/u.test(shown) ? nameKey(shown.normalize("NFKC")).replace(/\s+/g, " ").trim() : "";
}

/** What keeps a clean name from standing in a game record beside the names `taken`. */
export function nameFault(name: string, taken: readonly string[] = []): NameFault | undefined {
  if (name.length > MAX_NAME_LENGTH * 2 || [...name].length > MAX_NAME_LENGTH) return "nameTooLong";
  if (hasForbiddenCharacter(name)) return "nameCharacters";
  const look = lookOf(name);
  if (look === "") return "nameEmpty";
  return taken.some((other) => lookOf(other) === look) ? "nameTaken" : undefined;
}
