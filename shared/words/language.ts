import type { Rules } from "../rules/switches.ts";

export const LANGUAGES = ["de", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The one form of all that is translated: a sentence, or a page's whole table of words, beside its counterpart. */
export type Texts<Words = string> = Readonly<Record<Language, Words>>;

export const OWN_WORDS = ["chip", "chips", "schockOut", "schock", "general", "strasse", "jule", "honecker"] as const;
export type OwnWords = Readonly<Partial<Record<(typeof OWN_WORDS)[number], string>>>;

/** How a sentence is to be said. */
export interface Voice {
  readonly language: Language;
  readonly rules: Rules;
  /** What a player is called; a board member goes by title. */
  readonly call: (player: string) => string;
  /** A club's own words, each in place of the usual one. */
  readonly own?: OwnWords;
}

export function plainVoice(rules: Rules, language: Language = "en"): Voice {
  return { language, rules, call: (player) => player };
}
