import * as v from "valibot";
import type { Knock, PhoneView } from "../hub.ts";
import type { Routes } from "../route.ts";
import { shape } from "../route.ts";

export const PHONE_ROUTES = {
  "WS /live/phone": { result: shape<PhoneView>() },
  /** Takes a name, or joins under a new one. Without `play` the phone only accompanies a player with a cup. */
  "POST /api/phone": {
    who: "phone",
    input: v.object({ name: v.string(), play: v.optional(v.boolean(), true) }),
    result: shape<{ name: string | undefined }>(),
  },
  /** Gives back a name that was picked by mistake. Without one, the phone only stops asking the host. */
  "POST /api/phone/give-back": { who: "phone", input: v.object({ name: v.optional(v.string()) }) },

  /** The phones that ask for a name which another phone or a cup holds. */
  "WS /live/knocks": { who: "host", result: shape<readonly Knock[]>() },
  "POST /api/phone/admit": { who: "host", input: v.object({ phone: v.string(), admit: v.boolean() }) },
} as const satisfies Routes;
