import type { Texts } from "./language.ts";

/** The body of every refused request. */
export interface ErrorBody {
  readonly error: { readonly code: string } & Texts;
}

/**
 * What the product turns down or cannot do, with the cause in the user's words. It is shown without a stack, and its
 * message is the English text. A program tells one from another by `code`, and `status` is what HTTP answers with.
 */
export class Refused extends Error {
  constructor(
    readonly texts: Texts,
    readonly code = "failure",
    readonly status = 400,
  ) {
    super(texts.en);
  }

  get body(): ErrorBody {
    return { error: { code: this.code, ...this.texts } };
  }
}
