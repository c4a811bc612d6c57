// What any error has to say.

import type { Texts } from "./language.ts";
import { Refused } from "./refused.ts";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** In both languages, as far as it has both. */
export function textsOf(error: unknown): Texts {
  return error instanceof Refused ? error.texts : { de: messageOf(error), en: messageOf(error) };
}

/** The system's code, such as ENOENT or EADDRINUSE. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
