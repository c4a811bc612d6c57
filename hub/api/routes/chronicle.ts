import * as v from "valibot";
import { LANGUAGES } from "../../../shared/words/language.ts";
import type { ChoicesView, ChronicleView, NewspaperView, SpansView } from "../chronicle.ts";
import type { LeagueView } from "../league.ts";
import type { Download, Routes } from "../route.ts";
import { shape } from "../route.ts";

/** One evening, one year, or with neither all time. */
const Span = v.object({ evening: v.optional(v.string()), season: v.optional(v.string()) });

const Yearbook = v.object({
  season: v.pipe(v.number(), v.integer()),
  language: v.optional(v.picklist(LANGUAGES), "de"),
});

export const CHRONICLE_ROUTES = {
  "GET /api/chronicle/spans": { result: shape<SpansView>() },
  "GET /api/chronicle": { input: Span, result: shape<ChronicleView>() },
  /** Of closed evenings. */
  "GET /api/chronicle/choices": { input: Span, result: shape<ChoicesView>() },
  /** `season` is a year or `all`, and by default the latest. With `evening` it ends there. `duels` is the key of a player. */
  "GET /api/chronicle/league": {
    input: v.object({ ...Span.entries, duels: v.optional(v.string()) }),
    result: shape<LeagueView>(),
  },
  /** A closed evening's id, or `latest`, which may be of a `season`. */
  "GET /api/chronicle/newspaper/:id": {
    input: v.object({ id: v.string(), season: v.optional(v.string()) }),
    result: shape<NewspaperView>(),
  },
  "POST /api/yearbook": { input: Yearbook, result: shape<Download>() },
  "POST /api/yearbook/with-accounts": { who: "host", input: Yearbook, result: shape<Download>() },
} as const satisfies Routes;
