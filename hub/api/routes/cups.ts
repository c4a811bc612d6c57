import * as v from "valibot";
import type { CupsOverview, CupsView, Pairing } from "../cups.ts";
import { CupLabel, PairingWish, Wifi } from "../cups.ts";
import type { Download, Routes } from "../route.ts";
import { shape } from "../route.ts";

/** Espruino's three files are under 2 MB. */
const ESPRUINO_BYTES = 8 * 2 ** 20;

const OneCup = v.object({ id: v.string() });

export const CUP_ROUTES = {
  "GET /api/cups": { who: "host", result: shape<CupsOverview>() },
  "WS /live/cups": { who: "host", result: shape<CupsView>() },
  /** Only from the hub's own machine, since the answer holds the cup's key. */
  "POST /api/cups": { who: "host", input: PairingWish, result: shape<Pairing>() },
  "POST /api/cups/relabel": { who: "host", input: v.object({ ...OneCup.entries, ...CupLabel.entries }) },
  "POST /api/cups/blink": { who: "host", input: OneCup },
  "POST /api/cups/revoke": { who: "host", input: OneCup },
  /** With a null `owner` the cup belongs to the table. */
  "POST /api/cups/owner": { who: "host", input: v.object({ ...OneCup.entries, owner: v.nullable(v.string()) }) },
  /** Answers a cup that has offered itself for a seat. */
  "POST /api/cups/offer": { who: "host", input: v.object({ ...OneCup.entries, accept: v.boolean() }) },
  /** The network that this cup opens where it finds none that it knows. */
  "POST /api/cups/hotspot": {
    who: "host",
    input: OneCup,
    /** `code` is their QR code as SVG, since the address of a picture would show the password to the Wi-Fi. */
    result: shape<{ name: string; password: string; code: string }>(),
  },

  /** Every real cup learns it, now or when it is next switched on. No route gives the password back. */
  "POST /api/cups/wifi": { who: "host", input: Wifi },
  "POST /api/cups/wifi/forget": { who: "host", input: v.pick(Wifi, ["ssid"]) },

  /** A zip of Espruino for a new board. The first call downloads it, unless the hub has been given it. */
  "POST /api/espruino": { who: "host", result: shape<Download>() },
  /** Gives the hub Espruino, as a zip of its three files. */
  "POST /api/espruino/keep": { who: "host", upload: "bytes", maxBytes: ESPRUINO_BYTES, input: v.instance(Uint8Array) },
} as const satisfies Routes;
