import * as v from "valibot";
import type { EveningCheck } from "../../../shared/record/check.ts";
import type { EveningTables, ReplayView, RoundList } from "../replay.ts";
import type { Download, Routes } from "../route.ts";
import { Place, shape } from "../route.ts";

const whole = v.pipe(v.number(), v.integer());
const place = v.optional(whole, 1);

/** An evening's id, or `current` for the open one. */
const OneEvening = v.object({ id: v.string() });
/** By default the evening's first table. */
const OneTable = v.object({ ...OneEvening.entries, table: v.optional(v.string()) });

/** All that a record gives away has been on the table, so anyone in the room may ask. */
export const RECORD_ROUTES = {
  "GET /api/evenings/:id/tables": { input: OneEvening, result: shape<EveningTables>() },
  "GET /api/evenings/:id/record": { input: OneTable, result: shape<Download>() },
  "GET /api/evenings/:id/rounds": { input: OneTable, result: shape<RoundList>() },
  "GET /api/evenings/:id/check": { input: OneEvening, result: shape<EveningCheck>() },

  "WS /live/replay": {
    /** A display says so with `display`, so that the page that asks for a replay knows whether it must show it itself. */
    input: v.object({ place: v.optional(Place, 1), display: v.optional(v.string()) }),
    result: shape<ReplayView | null>(),
  },
  /** The round that `entry` decided, or without it the latest. */
  "POST /api/replay/start": {
    who: "host",
    input: v.object({
      evening: v.optional(v.string(), "current"),
      table: v.optional(v.string()),
      entry: v.optional(whole),
    }),
    result: shape<{ place: number }>(),
  },
  /** The step is named, not counted on, so that a request sent twice does no harm. */
  "POST /api/replay/step": {
    who: "host",
    input: v.object({ place, step: whole, playing: v.optional(v.boolean(), false) }),
  },
  "POST /api/replay/end": { who: "host", input: v.object({ place }) },
} as const satisfies Routes;
