import * as v from "valibot";
import type { ChoicesView, ChronicleView, NewspaperView } from "../chronicle.ts";
import type { LeagueView } from "../league.ts";
import type { Routes } from "../route.ts";
import { shape } from "../route.ts";

/** One evening, one year, or with neither all time. */
const Span = v.object({ evening: v.optional(v.string()), season: v.optional(v.string()) });

export const CHRONICLE_ROUTES = {
  "GET /api/chronicle": { input: Span, result: shape<ChronicleView>() },
  /** Of closed evenings. */
  "GET /api/chronicle/choices": { input: Span, result: shape<ChoicesView>() },
  /** `season` is a year or `all`, and by default the latest. `duels` is the key of a player. */
  "GET /api/chronicle/league": {
    input: v.object({ season: v.optional(v.string()), duels: v.optional(v.string()) }),
    result: shape<LeagueView>(),
  },
  /** A closed evening's id, or `latest`. */
  "GET /api/chronicle/newspaper/:id": {
    input: v.object({ id: v.string() }),
    result: shape<NewspaperView>(),
  },
} as const satisfies Routes;
