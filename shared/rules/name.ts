/** In characters. The longest that twelve seats on one screen can show. */
export const MAX_NAME_LENGTH = 32;

export type NameFault = "nameEmpty" | "nameTooLong" | "nameCharacters" | "nameTaken";

/** Text without the marks that only steer or hide it. */
export function withoutMarks(text: string): string {
  return text.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "");
}

/** A name as it is stored: composed, with single spaces, and without hidden marks. */
export function cleanName(typed: string): string {
  return withoutMarks(typed).normalize("NFC").replace(/\s+/g, " ").trim();
}

/** These have a meaning in a game record, or cannot be shown. */
export function hasForbiddenCharacter(name: string): boolean {
  return /^@|[:,;#\p{Cc}\p{Cs}]/u.test(name);
}

/** Names that differ only in case are one name. Upper case comes first, so that ß and SS meet. */
export function nameKey(name: string): string {
  return name.toLowerCase().toUpperCase();
}

/** What keeps a clean name from standing in a game record beside the names `taken`. */
export function nameFault(name: string, taken: readonly string[] = []): NameFault | undefined {
  if (name === "") return "nameEmpty";
  if (name.length > MAX_NAME_LENGTH * 2 || [...name].length > MAX_NAME_LENGTH) return "nameTooLong";
  if (hasForbiddenCharacter(name)) return "nameCharacters";
  return taken.some((other) => nameKey(other) === nameKey(name)) ? "nameTaken" : undefined;
}
