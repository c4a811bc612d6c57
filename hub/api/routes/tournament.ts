import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import type { Download, Routes } from "../route.ts";
import { SheetQuery, shape } from "../route.ts";
import type { ReadList, Rejected, TournamentPage } from "../tournament.ts";
import { EquipmentSchema, SetupSchema } from "../tournament-setup.ts";

const Names = v.object({ names: v.pipe(v.array(v.string()), v.maxLength(10 * LIMITS.entrants)) });

export const TOURNAMENT_ROUTES = {
  /** With an `evening` it shows that tournament, also a closed one. */
  "WS /live/tournament": {
    input: v.object({ evening: v.optional(v.string()) }),
    result: shape<TournamentPage>(),
  },
  "GET /api/tournament/results.csv": { input: SheetQuery, result: shape<Download>() },

  /** The body is the list itself, as it was pasted or as a file holds it. */
  "POST /api/tournament/read-list": { who: "host", input: v.string(), upload: "text", result: shape<ReadList>() },
  "POST /api/tournament/add": { who: "host", input: Names, result: shape<{ rejected: Rejected[] }>() },
  "POST /api/tournament/remove": { who: "host", input: Names },
  "POST /api/tournament/settings": {
    who: "host",
    input: v.partial(
      v.object({
        ...v.pick(SetupSchema, ["stages", "strikesEach", "tables"]).entries,
        rules: v.picklist(["jule", "lobby"]),
      }),
    ),
  },
  "POST /api/tournament/equip": {
    who: "host",
    input: v.object({
      ...EquipmentSchema.entries,
      place: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.tables)),
      /** Adds a new virtual cup to `cups`. */
      virtualCup: v.optional(v.boolean()),
    }),
  },
  "POST /api/tournament/start": { who: "host" },
  /** With `after`, the number of the last draw that the caller saw, a request that is sent twice draws once. */
  "POST /api/tournament/draw": { who: "host", input: v.object({ after: v.optional(v.number()) }) },
  /** Enters a latecomer or brings someone back. `strikes` is what the caller was told that it costs. */
  "POST /api/tournament/enter": {
    who: "host",
    input: v.object({ name: v.string(), strikes: v.optional(v.number()) }),
    result: shape<{ name: string }>(),
  },
  /** Corrects a name as it is shown. */
  "POST /api/tournament/rename": { who: "host", input: v.object({ player: v.string(), name: v.string() }) },
  /** The number of stages of the running tournament. */
  "POST /api/tournament/stages": { who: "host", input: v.pick(SetupSchema, ["stages"]) },
  "POST /api/tournament/withdraw": { who: "host", input: v.object({ player: v.string() }) },
  /** It names the very Strich, counted from 0, so that sending it twice moves only one. */
  "POST /api/tournament/correct": {
    who: "host",
    input: v.object({ table: v.string(), half: v.pipe(v.number(), v.integer()), from: v.string(), to: v.string() }),
  },
} as const satisfies Routes;
