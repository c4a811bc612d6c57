import * as v from "valibot";
import { NOISE_DIGITS } from "../../../shared/cup/dice.ts";
import { Newcomer, WantedDevice } from "../person.ts";
import type { Routes } from "../route.ts";
import { Place, shape } from "../route.ts";
import type { Fine, TableView } from "../table.ts";
import { CEREMONIES } from "../table.ts";

const place = Place;
const player = v.string();
const Face = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(6));

export const TABLE_ROUTES = {
  "WS /live/table": {
    input: v.object({ place: v.optional(place, 1) }),
    result: shape<TableView | null>(),
  },
  "GET /api/tables/:place/keypad": { who: "host", input: v.object({ place }), result: shape<{ token: string }>() },

  /** Tells a page whether its link still opens the table. */
  "GET /api/tables/:place/link": { who: { hostOr: ["keypad"] }, input: v.object({ place }) },

  /** A move that was stored before succeeds again. One whose permit is over is `stale`, and changes nothing. */
  "POST /api/tables/:place/move": {
    who: { hostOr: ["phone", "keypad"] },
    input: v.object({
      place,
      player,
      permit: v.string(),
      move: v.picklist(["throw", "lift", "stand", "back", "keep"]),
      keep: v.optional(v.pipe(v.string(), v.length(3))),
      noise: v.optional(v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${NOISE_DIGITS}}$`)))),
      faces: v.optional(v.nullable(v.pipe(v.array(Face), v.maxLength(3)))),
    }),
    result: shape<{ stale?: boolean }>(),
  },
  "POST /api/tables/:place/join": {
    who: { hostOr: [] },
    input: v.object({ place, ...Newcomer.entries }),
    result: shape<{ name: string }>(),
  },
  "POST /api/tables/:place/leave": { who: { hostOr: ["phone"] }, input: v.object({ place, player }) },
  "POST /api/tables/:place/seat": {
    who: { hostOr: ["phone"] },
    input: v.object({
      place,
      player,
      device: v.optional(WantedDevice),
      title: v.nullish(v.string()),
      away: v.optional(v.boolean()),
      standIn: v.optional(v.boolean()),
      phone: v.optional(v.null()),
    }),
  },
  "POST /api/tables/:place/undo": { who: { hostOr: ["keypad"] }, input: v.object({ place, target: v.number() }) },
  "POST /api/tables/:place/redo": { who: { hostOr: ["keypad"] }, input: v.object({ place, target: v.number() }) },
  /** Corrects the dice of a typed lift. All that was played since stands. */
  "POST /api/tables/:place/retype": {
    who: { hostOr: [] },
    input: v.object({ place, target: v.number(), faces: v.pipe(v.array(Face), v.maxLength(3)) }),
  },
  "POST /api/tables/:place/wig": {
    who: { hostOr: ["phone"] },
    input: v.object({ place, ceremony: v.nullable(v.picklist(CEREMONIES)) }),
  },
  "POST /api/tables/:place/fine": {
    who: { hostOr: ["phone"] },
    input: v.object({
      place,
      player,
      offence: v.picklist(["talking", "notSinging", "title", "own"]),
      /** For `own`: the id in the club's catalogue. */
      own: v.optional(v.number()),
      /** The table's entry when the reporter began. A like report since then is the same slip, reported twice. */
      seen: v.optional(v.number()),
    }),
    result: shape<Fine | undefined>(),
  },
  /** With `restore` a waived fine stands again. */
  "POST /api/tables/:place/pardon": {
    who: { hostOr: [] },
    input: v.object({ place, fine: v.number(), restore: v.optional(v.boolean()) }),
  },
  "POST /api/tables/:place/concede": {
    who: { hostOr: ["keypad"] },
    input: v.object({
      place,
      player,
      /** The table and its number of lost halves as the caller saw them, so that a request sent twice gives one Strich. */
      seen: v.optional(v.object({ table: v.string(), lost: v.number() })),
    }),
  },
  /** A club's table goes over to leather with the next half, and back to refereed dice at once. */
  "POST /api/tables/:place/leather": { who: { hostOr: [] }, input: v.object({ place, on: v.boolean() }) },
  /** A Honecker or a Schock-Out at a leather table. With `seen`, the table's entry, a request sent twice counts once. */
  "POST /api/tables/:place/call": {
    who: { hostOr: ["keypad"] },
    input: v.object({ place, player, what: v.picklist(["honecker", "schockOut"]), seen: v.optional(v.number()) }),
  },
  "POST /api/tables/:place/odds": { who: { hostOr: [] }, input: v.object({ place, on: v.boolean() }) },
} as const satisfies Routes;
