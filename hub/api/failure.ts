import { Trouble } from "../../shared/flash/trouble.ts";
import type { Language } from "../../shared/words/language.ts";

export type Texts = Readonly<Record<Language, string>>;

/** An error that is written for the user: it names the cause and is printed without a stack. Its message is English. */
export class Failure extends Error {
  readonly texts: Texts;

  constructor(texts: Texts | string) {
    super(typeof texts === "string" ? texts : texts.en);
    this.texts = typeof texts === "string" ? { de: texts, en: texts } : texts;
  }
}

/** Any error's message in both languages, as far as it has both. */
export function textsOf(error: unknown): Texts {
  return error instanceof Failure || error instanceof Trouble
    ? error.texts
    : { de: messageOf(error), en: messageOf(error) };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's code, such as ENOENT or EADDRINUSE. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
