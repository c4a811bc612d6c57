import type { Language, Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";

/** The system's language, if it is German, and else English. */
export function languageOf(env: NodeJS.ProcessEnv, systemLocale: () => string): Language {
  const wish = env.KNOBEL_LANG || env.LC_ALL || env.LC_MESSAGES || env.LANG || systemLocale();
  return /^de(?![a-z])/i.test(wish) ? "de" : "en";
}

/** What the terminal speaks. JSON is read by programs, and is always English. */
export const language = process.argv.includes("--json")
  ? "en"
  : languageOf(process.env, () => Intl.DateTimeFormat().resolvedOptions().locale);

export const say = <Words>(texts: Texts<Words>): Words => texts[language];

/** A command's result. */
export const print = (texts: Texts) => console.log(say(texts));

/** A remark beside the result, which a pipe does not get. */
export const tell = (texts: Texts) => console.error(say(texts));

/** Throws the error again, and names the file in a refusal. */
export function blame(file: string, error: unknown): never {
  if (!(error instanceof Refused)) throw error;
  throw new Refused({ de: `${file}: ${error.texts.de}`, en: `${file}: ${error.texts.en}` });
}
