// The Wi-Fis that the club has taught its cups. They have a file of their own, which no backup holds.

import * as v from "valibot";
import { wifiFault } from "../../shared/flash/settings.ts";
import { MAX_WIFIS } from "../api/cups.ts";
import { Refused } from "../api/refused.ts";
import { type ContentOf, storedFormat } from "../files/stored.ts";

/** As typed; a cup gets the bytes of their UTF-8. An open network has an empty password. */
const Wifi = v.object({ ssid: v.string(), password: v.string() });
export type Wifi = v.InferOutput<typeof Wifi>;

/** Both lists have the newest first. A cup may know a network that is in neither, and keeps it. */
export const WIFI_FILE = storedFormat("wifi.json", v.object({ taught: v.array(Wifi), forgotten: v.array(v.string()) }));
export type Wifis = ContentOf<typeof WIFI_FILE>;

export const NO_WIFIS: Wifis = { taught: [], forgotten: [] };

/** A cup has to be told them all, in little memory. */
const MAX_FORGOTTEN = 8;

const TOO_MANY = {
  de: `Die Becher lernen höchstens ${MAX_WIFIS} WLANs. Lass sie erst eines vergessen.`,
  en: `The cups learn at most ${MAX_WIFIS} Wi-Fis. Have them forget one first.`,
};

function check({ ssid, password }: Wifi): void {
  const fault = wifiFault(ssid, password);
  if (fault) throw new Refused("badWifi", fault, 400);
}

function apartFrom({ taught, forgotten }: Wifis, ssid: string): Wifis {
  return { taught: taught.filter((one) => one.ssid !== ssid), forgotten: forgotten.filter((one) => one !== ssid) };
}

/** A name that is known already gets the new password. */
export function withWifi(wifis: Wifis, wifi: Wifi): Wifis {
  check(wifi);
  const { taught, forgotten } = apartFrom(wifis, wifi.ssid);
  if (taught.length >= MAX_WIFIS) throw new Refused("tooManyWifis", TOO_MANY);
  return { taught: [wifi, ...taught], forgotten };
}

/** It need not have been taught here: a cup may have it from a phone or by cable. */
export function withoutWifi(wifis: Wifis, ssid: string): Wifis {
  check({ ssid, password: "" });
  const { taught, forgotten } = apartFrom(wifis, ssid);
  return { taught, forgotten: [ssid, ...forgotten].slice(0, MAX_FORGOTTEN) };
}
