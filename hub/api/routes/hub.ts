import * as v from "valibot";
import type { HubView } from "../hub.ts";
import type { Download, Routes } from "../route.ts";
import { shape } from "../route.ts";

export const HUB_ROUTES = {
  "WS /live/hub": { result: shape<HubView>() },
  /** Tells a page whether it is one of the host's. */
  "GET /api/host": { who: "host" },
  "GET /api/qr.svg": {
    input: v.object({ text: v.optional(v.string(), "") }),
    result: shape<Download>(),
  },
} as const satisfies Routes;
