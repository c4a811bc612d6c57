import type { Rules } from "../rules/switches.ts";

export const LANGUAGES = ["de", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** How a sentence is to be said. */
export interface Voice {
  readonly language: Language;
  readonly rules: Rules;
  /** What a player is called; a board member goes by title. */
  readonly call: (player: string) => string;
}

export function plainVoice(rules: Rules, language: Language = "en"): Voice {
  return { language, rules, call: (player) => player };
}
