import type { Language, Texts } from "../../shared/words/language.ts";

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
