import * as v from "valibot";
import { OWN_WORDS, type OwnWords } from "../../../shared/words/language.ts";
import { LIMITS } from "../limits.ts";
import type { Owned } from "../members.ts";
import type { Download, Routes } from "../route.ts";
import { shape } from "../route.ts";

export const MAX_CLUB_NAME_LENGTH = 48;
export const MAX_WORD_LENGTH = 20;

export const OwnWordsSchema = v.partial(v.object(v.entriesFromList(OWN_WORDS, v.string())));

/** The channel `identity`. */
export interface IdentityView {
  /** The club's name. */
  readonly name: string | null;
  /** Files under `/pictures/`. */
  readonly crest: string | null;
  readonly portraits: readonly (Owned & { readonly name: string; readonly file: string })[];
  readonly words: OwnWords;
}

export const IDENTITY_ROUTES = {
  /** `isNew`: nobody has answered the first screen, or sat down. */
  "WS /live/identity": { result: shape<IdentityView & { isNew: boolean }>() },
  /** An empty name is none. */
  "POST /api/identity": { who: "host", input: v.object({ name: v.string() }) },
  /** A PNG in base 64, or null for none: the portrait of the person `name`, or without one the club's crest. */
  "POST /api/identity/picture": {
    who: "host",
    input: v.object({ name: v.optional(v.string()), png: v.nullable(v.string()) }),
    maxBytes: LIMITS.mediaBytes,
    long: "png",
  },
  "GET /pictures/:file": { input: v.object({ file: v.string() }), result: shape<Download>() },
  /** The club's words for results and chips. An empty one is the usual word again. */
  "POST /api/identity/words": { who: "host", input: OwnWordsSchema },
} as const satisfies Routes;
