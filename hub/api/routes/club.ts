import * as v from "valibot";
import { Day } from "../cash.ts";
import { MAX_FINE_NAME, OwnFineSchema, Price } from "../catalogue.ts";
import type { ClubView, LeavingCost, Tab } from "../club.ts";
import { BankSchema, PricesSchema } from "../club.ts";
import { RateSchema } from "../dues.ts";
import { LeagueSchema } from "../league.ts";
import type { Download, Routes } from "../route.ts";
import { SheetQuery, shape } from "../route.ts";

const name = v.string();
/** What is left out stays. */
const details = { title: v.nullish(v.string()), guest: v.optional(v.boolean()) };

/** Everyone may read the roster and the tab, as they may a beer mat. */
export const CLUB_ROUTES = {
  "WS /live/club": { result: shape<ClubView>() },
  "WS /live/tab": { input: v.object({ evening: v.optional(v.string()) }), result: shape<Tab | null>() },
  "GET /api/club/tab.csv": { input: SheetQuery, result: shape<Download>() },
  "GET /api/club/leaving": { input: v.object({ name }), result: shape<LeavingCost>() },

  /** Refuses a name that the roster has. */
  "POST /api/club/member/add": { who: "host", input: v.object({ name, ...details }) },
  /** Changes someone, or adds them. With nothing but the name, it brings back someone who has retired. */
  "POST /api/club/member": { who: "host", input: v.object({ name, ...details }) },
  /** Retires someone. */
  "POST /api/club/remove": { who: "host", input: v.object({ name }) },
  /** Whether someone has played, owed or paid. */
  "GET /api/club/history": {
    who: "host",
    input: v.object({ name: v.string() }),
    result: shape<{ hasHistory: boolean }>(),
  },
  /** Only for someone who has not. */
  "POST /api/club/delete": { who: "host", input: v.object({ name: v.string() }) },
  "POST /api/club/rename": { who: "host", input: v.object({ name, to: name, ...details }) },
  /** `name` is the duplicate. It may be one that only the chronicle or the tab knows. */
  "POST /api/club/merge": { who: "host", input: v.object({ name, into: name }) },
  "POST /api/club/split": { who: "host", input: v.object({ name }) },
  /** The standing dues from a month on: the club's, or with a `name` that member's own. */
  "POST /api/club/dues": { who: "host", input: v.object({ ...RateSchema.entries, name: v.optional(name) }) },
  /** Corrects the days on which someone last joined, and left if they have. Null is since ever. */
  "POST /api/club/term": { who: "host", input: v.object({ name, from: v.nullable(Day), until: v.optional(Day) }) },
  "POST /api/club/prices": { who: "host", input: v.partial(PricesSchema) },
  /** What a lost game costs: its price, and a round of drinks if `round` gives that fine a name. */
  "POST /api/club/stake": {
    who: "host",
    input: v.object({ cents: Price, round: v.nullable(v.pipe(v.string(), v.maxLength(MAX_FINE_NAME))) }),
  },
  /** Changes the fine with that `id`, or without one adds a fine. */
  "POST /api/club/fine": {
    who: "host",
    input: v.object({
      ...OwnFineSchema.entries,
      id: v.optional(OwnFineSchema.entries.id),
      name: v.pipe(name, v.maxLength(MAX_FINE_NAME)),
      round: v.optional(v.boolean(), false),
    }),
  },
  "POST /api/club/fine/remove": { who: "host", input: v.object({ id: v.number() }) },
  /** An empty IBAN removes the account. */
  "POST /api/club/bank": { who: "host", input: v.object({ ...BankSchema.entries, bic: v.optional(v.string(), "") }) },
  "POST /api/club/league": { who: "host", input: v.partial(LeagueSchema) },
  /** Pays all that is due on a tab, or strikes out the person's latest payment on it. */
  "POST /api/club/paid": {
    who: "host",
    input: v.object({ evening: v.string(), name, paid: v.boolean(), day: v.optional(Day) }),
  },
} as const satisfies Routes;
