import type { Language } from "../words/language.ts";

export type Texts = Readonly<Record<Language, string>>;

/** A failure of the set-up, written for the user in both languages. */
export class Trouble extends Error {
  constructor(readonly texts: Texts) {
    super(texts.en);
  }
}

/** The board has no Espruino, or none that suits. Installing one is the cure. */
export class NeedsEspruino extends Trouble {}
