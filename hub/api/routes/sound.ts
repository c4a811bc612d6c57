import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import type { Download, Routes } from "../route.ts";
import { Place, shape } from "../route.ts";
import type { SoundSignal, SoundView } from "../sound.ts";
import { SOUND_NAMES, SoundSettingsSchema } from "../sound.ts";

export const SOUND_ROUTES = {
  /** A sound is a signal and never part of a view, so neither a reload nor a restart can play it again. A display names its `place`. */
  "WS /live/sound": {
    input: v.object({ place: v.optional(Place) }),
    result: shape<SoundView>(),
    signal: shape<SoundSignal>(),
  },
  /** A sound that its table's screen has refused, for any other screen to play. */
  "WS /live/sound-stand-in": { result: shape<null>(), signal: shape<SoundSignal>() },
  /** What a screen has made of the last sound of the table at `place`. `able`: it may play from now on. */
  "POST /api/sound/report": {
    input: v.object({ place: v.number(), outcome: v.picklist(["played", "refused", "stoodIn", "able"]) }),
  },
  /** The file is a sound's name and `.wav`, or one of the club's own. */
  "GET /sounds/:file": { input: v.object({ file: v.string() }), result: shape<Download>() },
  "POST /api/speaker": { who: "host", input: v.object({ on: v.boolean() }) },
  "POST /api/sound/settings": { who: "host", input: v.partial(SoundSettingsSchema) },
  /** The club's own sound for an event, and with `name` for one member: its samples in base 64, or null for none. */
  "POST /api/sound/own": {
    who: "host",
    input: v.object({
      sound: v.picklist(SOUND_NAMES),
      name: v.nullish(v.string(), null),
      samples: v.nullable(v.string()),
    }),
    maxBytes: LIMITS.mediaBytes,
    long: "samples",
  },
} as const satisfies Routes;
