import * as v from "valibot";
import { HandEveningSchema, type HandForm, MAX_NOTE_LENGTH } from "../by-hand.ts";
import { LIMITS } from "../limits.ts";
import type { Download, Routes } from "../route.ts";
import { shape } from "../route.ts";

const id = v.string();

export const BY_HAND_ROUTES = {
  /** Enters an evening that was played without the hub, or corrects one. New names join the roster. */
  "POST /api/by-hand": { who: "host", input: HandEveningSchema, result: shape<{ evening: string }>() },
  "GET /api/by-hand/:id": { who: "host", input: v.object({ id }), result: shape<HandForm>() },
  /** An empty text is none. */
  "POST /api/evenings/:id/note": {
    who: "host",
    input: v.object({ id, text: v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)) }),
  },
  /** A JPEG in base 64, or null for none. */
  "POST /api/photo": {
    who: "host",
    input: v.object({ evening: id, jpeg: v.nullable(v.string()) }),
    maxBytes: LIMITS.mediaBytes,
    long: "jpeg",
  },
  "GET /photos/:file": { input: v.object({ file: v.string() }), result: shape<Download>() },
} as const satisfies Routes;
