import * as v from "valibot";
import type { CupSettings } from "../cup/settings.ts";
import type { Texts } from "../words/language.ts";
import { Refused } from "../words/refused.ts";
import { fromBase64, fromUtf8, toBase64, toUtf8 } from "./platform.ts";

export const FEELS = ["normal", "gentle", "button"] as const;
export const MIN_BRIGHTNESS = 5;
/** Espruino cuts both one byte short of what Wi-Fi allows. */
const MAX_SSID_BYTES = 31;
const MAX_PASSWORD_BYTES = 63;

/** What a person may choose. Whatever is left out stays as the cup has it. */
export interface Wishes {
  ssid?: string;
  password?: string;
  feel?: CupSettings["feel"];
  brightness?: number;
  /** `IP` or `IP:PORT` for a network that drops broadcasts; empty to search the network. */
  hubAddress?: string;
  /** Where the hub listens for cups, if it is running. A port in `hubAddress` outranks it. */
  discoveryPort?: number | null;
}

/** Pairs a cup. One that the hub knows keeps its id and key. */
export type Pair<Paired> = (known?: {
  hub: string;
  id: string;
}) => Promise<Paired & { hub: string; id: string; key: string }>;

const Base64 = v.pipe(v.string(), v.base64());
const Stored = v.looseObject({
  version: v.literal(1),
  hub: v.string(),
  cup: v.string(),
  key: v.string(),
  ssid: Base64,
  password: Base64,
  probeIp: v.optional(v.string()),
  probePort: v.optional(v.number()),
  feel: v.optional(v.picklist(FEELS)),
  brightness: v.optional(v.number()),
});

/** A cup whose file is missing or damaged is set up afresh. */
export function parseSettings(text: string | undefined): CupSettings | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), text);
  return parsed.success ? parsed.output : undefined;
}

export function ssidOf({ ssid }: CupSettings): string {
  return fromUtf8(fromBase64(ssid));
}

const tooLong = (what: Texts, bytes: number, most: number): Texts => ({
  de: `${what.de} hat ${bytes} Bytes, und Espruino nimmt höchstens ${most}. Ein Umlaut zählt doppelt.`,
  en: `${what.en} has ${bytes} bytes, and Espruino takes at most ${most}. An umlaut counts as two.`,
});

/** What keeps a cup from ever joining this Wi-Fi. An empty password means an open network. */
export function wifiFault(ssid: string, password: string): Texts | undefined {
  const [ssidBytes, passwordBytes] = [toUtf8(ssid).length, toUtf8(password).length];
  if (ssidBytes === 0) return { de: "Der Name des WLANs fehlt.", en: "The name of the Wi-Fi is missing." };
  if (ssidBytes > MAX_SSID_BYTES)
    return tooLong({ de: "Der WLAN-Name", en: "The Wi-Fi name" }, ssidBytes, MAX_SSID_BYTES);
  if (passwordBytes > MAX_PASSWORD_BYTES) {
    return tooLong({ de: "Das WLAN-Passwort", en: "The Wi-Fi password" }, passwordBytes, MAX_PASSWORD_BYTES);
  }
  return undefined;
}

function probeTarget(address: string): Pick<CupSettings, "probeIp" | "probePort"> {
  if (address === "") return {};
  const [, ip, port] = /^([^:]+)(?::([1-9]\d*))?$/.exec(address) ?? [];
  if (v.is(v.pipe(v.string(), v.ipv4()), ip) && Number(port ?? 0) <= 65535) {
    return { probeIp: ip, probePort: port ? Number(port) : undefined };
  }
  throw new Refused({
    de: "Die Adresse des Laptops muss aussehen wie 192.168.1.20 oder 192.168.1.20:4221.",
    en: "The hub's address must look like 192.168.1.20 or 192.168.1.20:4221.",
  });
}

/** The old settings with the wishes applied. Pairing comes last, so that a refused wish leaves no cup at the hub. */
export async function chooseSettings<Paired>(old: CupSettings | undefined, wishes: Wishes, pair: Pair<Paired>) {
  const ssid = wishes.ssid ?? (old && ssidOf(old));
  if (ssid === undefined) {
    throw new Refused({ de: "Der Name des WLANs fehlt (--ssid).", en: "The name of the Wi-Fi is missing (--ssid)." });
  }
  const fault = wifiFault(ssid, wishes.password ?? "");
  if (fault) throw new Refused(fault);
  const kept = old && ssid === ssidOf(old) ? old.password : undefined;
  const password = wishes.password === undefined ? kept : toBase64(toUtf8(wishes.password));
  if (password === undefined) {
    throw new Refused({
      de: 'Das Passwort des WLANs fehlt (--password; für ein offenes Netz --password "").',
      en: 'The password of the Wi-Fi is missing (--password; for an open network, --password "").',
    });
  }
  const probe = wishes.hubAddress === undefined ? undefined : probeTarget(wishes.hubAddress.trim());
  const paired = await pair(old && { hub: old.hub, id: old.cup });
  const settings: CupSettings = {
    ...old,
    version: 1,
    hub: paired.hub,
    cup: paired.id,
    key: paired.key,
    ssid: toBase64(toUtf8(ssid)),
    password,
    feel: wishes.feel ?? old?.feel,
    brightness: wishes.brightness ?? old?.brightness,
    probeIp: (probe ?? old)?.probeIp,
    probePort: probe?.probePort ?? wishes.discoveryPort ?? (probe ?? old)?.probePort,
  };
  return { settings, paired };
}
