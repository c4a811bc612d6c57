// The Wi-Fis that the club has taught its cups. They have a file of their own, which no backup holds.

import * as v from "valibot";
import { wifiFault } from "../../shared/flash/settings.ts";
import { Refused } from "../../shared/words/refused.ts";
import { MAX_WIFIS, Wifi } from "../api/cups.ts";
import { type ContentOf, storedFormat, whole } from "../files/stored.ts";

/** Both lists have the newest first. A cup may know a network that is in neither, and keeps it. */
export const WIFI_FILE = storedFormat(
  "wifi.json",
  v.object({ taught: v.array(Wifi), forgotten: v.array(v.string()), changes: whole }),
);
export type Wifis = ContentOf<typeof WIFI_FILE>;

export const NO_WIFIS: Wifis = { taught: [], forgotten: [], changes: 0 };

/** WPA2's own limit. */
const MIN_PASSWORD_BYTES = 8;
const TOO_SHORT = {
  de: `Ein WLAN-Passwort hat mindestens ${MIN_PASSWORD_BYTES} Zeichen. Für ein offenes Netz bleibt es leer.`,
  en: `A Wi-Fi password has at least ${MIN_PASSWORD_BYTES} characters. For an open network, leave it empty.`,
};
const TOO_MANY = {
  de: `Die Becher lernen höchstens ${MAX_WIFIS} WLANs. Lass sie erst eines vergessen.`,
  en: `The cups learn at most ${MAX_WIFIS} Wi-Fis. Have them forget one first.`,
};

function check({ ssid, password }: Wifi): void {
  const isShort = password !== "" && Buffer.byteLength(password) < MIN_PASSWORD_BYTES;
  const fault = isShort ? TOO_SHORT : wifiFault(ssid, password);
  if (fault) throw new Refused(fault, "badWifi");
}

function apartFrom({ taught, forgotten, changes }: Wifis, ssid: string): Wifis {
  return {
    taught: taught.filter((one) => one.ssid !== ssid),
    forgotten: forgotten.filter((one) => one !== ssid),
    changes: changes + 1,
  };
}

/** A name that is known already gets the new password. */
export function withWifi(wifis: Wifis, wifi: Wifi): Wifis {
  check(wifi);
  const others = apartFrom(wifis, wifi.ssid);
  if (others.taught.length >= MAX_WIFIS) throw new Refused(TOO_MANY, "tooManyWifis", 409);
  return { ...others, taught: [wifi, ...others.taught] };
}

/** It need not have been taught here: a cup may have it from a phone or by cable. */
export function withoutWifi(wifis: Wifis, ssid: string): Wifis {
  check({ ssid, password: "" });
  const others = apartFrom(wifis, ssid);
  return { ...others, forgotten: [ssid, ...others.forgotten] };
}
