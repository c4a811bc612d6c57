import * as v from "valibot";
import type { CashView, Statement, YearReport } from "../cash.ts";
import { Day, NewEntrySchema, Note } from "../cash.ts";
import type { Download, Routes } from "../route.ts";
import { Place, SheetQuery, shape } from "../route.ts";

const name = v.string();
const whole = v.pipe(Place, v.integer(), v.minValue(0));
/** By default the latest that has an entry and has begun. */
const year = v.optional(whole);
const page = v.optional(whole, 0);
const { language } = SheetQuery.entries;

/** The book lies open to the whole club. People are named as they are called today. */
export const CASH_ROUTES = {
  "WS /live/cash": { input: v.object({ year, page }), result: shape<CashView>() },
  "WS /live/statement": { input: v.object({ name, year, page }), result: shape<Statement>() },
  "GET /api/cash/report": { input: v.object({ year }), result: shape<YearReport & Pick<CashView, "loss">>() },
  "GET /api/cash/report.csv": { input: v.object({ year, language }), result: shape<Download>() },
  /** The bank transfer of a person's debt. `cents` only keeps a browser from showing an old picture. */
  "GET /api/cash/transfer.svg": {
    input: v.object({ name, cents: v.optional(whole) }),
    result: shape<Download>(),
  },

  "POST /api/cash/enter": { who: "host", input: NewEntrySchema, result: shape<{ id: string }>() },
  /** Gives up what the books have lost, and goes on with them as they are. */
  "POST /api/cash/accept-loss": { who: "host" },
  /** Strikes out an entry, or a whole evening by its id. Without `struck` it counts again. */
  "POST /api/cash/strike": {
    who: "host",
    input: v.object({ target: v.string(), struck: v.optional(v.boolean(), true), text: Note, day: v.optional(Day) }),
  },
} as const satisfies Routes;
