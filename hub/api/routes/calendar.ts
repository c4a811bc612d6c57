import * as v from "valibot";
import type { CalendarView } from "../calendar.ts";
import { type Routes, shape } from "../route.ts";

export const CALENDAR_ROUTES = {
  "WS /live/calendar": { result: shape<CalendarView>() },
  /** The hub's time, in milliseconds since 1970. */
  "GET /api/clock": { who: "host", result: shape<{ now: number }>() },
  /** The host's browser says what time it is, and hears what the hub holds. `sure` is the host's own word for it. */
  "POST /api/clock": {
    who: "host",
    input: v.object({ now: v.pipe(v.number(), v.finite()), sure: v.optional(v.boolean(), false) }),
    result: shape<{ now: number }>(),
  },
  /** An evening that was left open is tonight's too. */
  "POST /api/evening/go-on": { who: "host" },
  /** Corrects an evening's date. `day` is written as 2026-01-09. */
  "POST /api/evenings/:id/date": { who: "host", input: v.object({ id: v.string(), day: v.string() }) },
} as const satisfies Routes;
