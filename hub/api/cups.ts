// What the pages and the commands know of the paired cups.
import * as v from "valibot";
import { FEELS, MIN_BRIGHTNESS } from "../../shared/flash/settings.ts";

/** In the order in which they are handed out. Each is also a CSS colour. */
export const CUP_COLOURS = [
  "red",
  "blue",
  "green",
  "yellow",
  "orange",
  "purple",
  "white",
  "black",
  "pink",
  "turquoise",
  "brown",
  "grey",
] as const;
export type CupColour = (typeof CUP_COLOURS)[number];

export function rarestColour(cups: readonly { colour: CupColour }[]): CupColour {
  const uses = (colour: CupColour) => cups.filter((cup) => cup.colour === colour).length;
  return CUP_COLOURS.reduce((rarest, colour) => (uses(colour) < uses(rarest) ? colour : rarest));
}

export const MAX_CUP_NAME_LENGTH = 24;

/** So many Wi-Fis can the club teach its cups. */
export const MAX_WIFIS = 6;

/** As typed; a cup gets the bytes of their UTF-8. An open network has an empty password. */
export const Wifi = v.object({ ssid: v.string(), password: v.string() });
export type Wifi = v.InferOutput<typeof Wifi>;

export const Feel = v.picklist(FEELS);
export const Brightness = v.pipe(v.number(), v.integer(), v.minValue(MIN_BRIGHTNESS), v.maxValue(100));

/** From the cup's last heartbeat: 0 or empty if there was none since the hub started. */
export interface CupReadings {
  online: boolean;
  /** dBm */
  rssi: number;
  batteryMv: number;
  batteryLow: boolean;
  /** `sensor`: the accelerometer does not answer. */
  fault: string;
  /** Unless it is `ok`, the cup speaks an older or a newer protocol than the hub and cannot play. */
  protocol: "ok" | "older" | "newer";
  /** The id of the running build. */
  firmware: string;
  /** Against the hub's build, which is sent between games. After `failed` the cup needs `knobel flash`. */
  update: "current" | "outdated" | "updating" | "failed";
  /** How often the cup has restarted itself, after an error of its interpreter or a long time offline. */
  restarts: number;
  /** `pending` until the cup has stored the club's Wi-Fis, and its feel and brightness, as they are now. */
  settings: "current" | "pending";
}

/** How a real cup was when the hub last heard it, `at` milliseconds since 1970. */
export const Sighting = v.object({
  at: v.number(),
  batteryMv: v.number(),
  firmware: v.string(),
  protocol: v.picklist(["ok", "older", "newer"]),
  restarts: v.number(),
});

export interface CupStatus extends CupReadings {
  id: string;
  name: string;
  colour: CupColour;
  virtual: boolean;
  /** Null for a cup that belongs to the table. */
  owner: string | null;
  /** Null where the host has chosen none, and the cup keeps what it has. */
  feel: v.InferOutput<typeof Feel> | null;
  /** Per cent. */
  brightness: number | null;
  /** It outlives a restart of the hub. Null for a virtual cup, and for one that has never been heard. */
  seen: v.InferOutput<typeof Sighting> | null;
}

/** A real cup that could play now. */
export const isReady = (cup: CupStatus) => !cup.virtual && cup.online && cup.protocol === "ok";

/** A cup that was switched on, and waits for the host's answer: to play for its `owner`, or for all `takers`. */
export type SeatOffer = { readonly cup: string } & (
  | { readonly owner: string; readonly seated: boolean }
  | { readonly takers: readonly string[] }
);

/** The channel `cups`. */
export interface CupsView {
  readonly cups: readonly CupStatus[];
  /** The names of the Wi-Fis that the cups are taught, the newest first. */
  readonly wifis: readonly string[];
  /** The id of the build that the hub gives its cups. */
  readonly firmware: string;
  readonly offers: readonly SeatOffer[];
}

/** 0 for an unknown signal, else 1 (throws will lag) to 4. */
export function signalBars(rssi: number): number {
  return rssi === 0 ? 0 : 1 + [-80, -70, -60].filter((floor) => rssi >= floor).length;
}

/** Such of signal, battery and firmware as are known, with their units. */
export function readingsOf({ rssi, batteryMv, firmware }: CupStatus): string[] {
  return [rssi ? `${rssi} dBm` : "", batteryMv ? `${(batteryMv / 1000).toFixed(2)} V` : "", firmware].filter(Boolean);
}

export interface CupsOverview {
  cups: CupStatus[];
  /** Null while the hub is stopped. */
  running: {
    mqttPort: number;
    /** Null if it was busy when the hub started. */
    discoveryPort: number | null;
    /** `lost`: an outside broker that cannot be reached now. */
    broker: "embedded" | "outside" | "lost";
    /** Why play has stopped. */
    fault: string | null;
  } | null;
}

/** As a person typed them. */
export const CupLabel = v.object({
  name: v.optional(v.string()),
  colour: v.optional(v.string()),
  feel: v.optional(Feel),
  brightness: v.optional(Brightness),
});
export type CupLabel = v.InferOutput<typeof CupLabel>;

/** `known` is what a cup that is flashed again already holds. */
export const PairingWish = v.object({
  ...CupLabel.entries,
  known: v.optional(v.object({ hub: v.string(), id: v.string() })),
});
export type PairingWish = v.InferOutput<typeof PairingWish>;

/** What is written to a cup. */
export interface Pairing extends Pick<CupStatus, "id" | "name" | "colour"> {
  hub: string;
  key: string;
}
