import * as v from "valibot";
import type { Challenge, DevicesView, DoorView } from "../door.ts";
import { type Routes, shape } from "../route.ts";

const Hex = v.pipe(v.string(), v.regex(/^([0-9a-f]{2})+$/));

export const DOOR_ROUTES = {
  /** While it is open, the host is shown this device's code. */
  "WS /live/door": { who: "anyone", result: shape<DoorView>() },
  /** Lets this browser in by the invitation in the table's code. */
  "POST /api/door/enter": { who: "anyone", input: v.object({ invitation: v.string() }) },
  "GET /api/door": { who: "anyone", result: shape<Challenge>() },
  /** Makes this browser one of the host's. `secret` is encrypted with the key that both sides' X25519 keys give. */
  "POST /api/door/host": {
    who: "anyone",
    input: v.object({ publicKey: v.pipe(Hex, v.length(64)), secret: Hex }),
  },

  "WS /live/devices": { who: "host", result: shape<DevicesView>() },
  "POST /api/door/admit": { who: "host", input: v.object({ id: v.string(), admit: v.boolean() }) },
  /** Also waives the fines that it reported tonight, gives its seats back, and renews the invitation. */
  "POST /api/door/put-out": { who: "host", input: v.object({ id: v.string() }) },
  /** Lets a program on another machine in. The key is told only this once. */
  "POST /api/door/key": { who: "host", input: v.object({ name: v.string() }), result: shape<{ key: string }>() },
} as const satisfies Routes;
