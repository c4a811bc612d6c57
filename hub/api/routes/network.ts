import * as v from "valibot";
import type { Routes } from "../route.ts";
import { shape } from "../route.ts";

/** The channel `network`: what people can type. The address for QR codes stands in the channel `hub`. */
export interface NetworkView {
  /** The shortest way to the display by number, such as `192.168.178.23`. Null on no network. */
  readonly short: string | null;
  /** The same by name, such as `knobel.local`. Null if none is announced. */
  readonly name: string | null;
}

/** The channel `addresses`. */
export interface AddressesView {
  /** The likeliest first. Empty if `--public-url` has settled the matter. */
  readonly choices: readonly { readonly network: string; readonly ip: string }[];
  /** The network that the host has picked, if the machine is on it. */
  readonly picked: string | null;
  /** Another device has connected at the address that is shown. */
  readonly visited: boolean;
}

export const NETWORK_ROUTES = {
  "WS /live/network": { result: shape<NetworkView>() },
  "WS /live/addresses": { who: "host", result: shape<AddressesView>() },
  /** Null leaves the choice to the hub. */
  "POST /api/network": { who: "host", input: v.object({ network: v.nullable(v.string()) }) },
} as const satisfies Routes;
