import * as v from "valibot";
import type { Routes } from "../route.ts";
import { shape } from "../route.ts";

/** The channel `running`. */
export interface RunningView {
  /** Whether the host can stop the hub and start a demonstration. A hub inside another program cannot. */
  readonly controllable: boolean;
  /** A demonstration is running in the club's place. */
  readonly demo: boolean;
}

export const ON_OFF_ROUTES = {
  /** The signal says that the host has stopped the hub. */
  "WS /live/running": { result: shape<RunningView>(), signal: shape<"stopped">() },
  "POST /api/stop": { who: "host" },
  "POST /api/demo": { who: "host", input: v.object({ on: v.boolean() }) },
} as const satisfies Routes;
