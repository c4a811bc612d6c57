import { lookup } from "node:dns/promises";
import { Refused } from "../../../shared/words/refused.ts";

export const MQTT_PORT = 1883;
const MQTTS_PORT = 8883;
const SAME_IN_IPV4 = new Map([
  ["::", "0.0.0.0"],
  ["::1", "127.0.0.1"],
]);

export const isLoopback = (ip: string) => ip.startsWith("127.");

/** Cups speak IPv4 only. `flag` is the option that named the host. */
export async function ipv4Of(host: string, flag: string): Promise<string> {
  const found = await lookup(SAME_IN_IPV4.get(host) ?? host, { family: 4 }).catch(() => undefined);
  if (found?.family !== 4)
    throw new Refused({
      de: `${host} hat keine IPv4-Adresse, die Becher brauchen. Prüfe ${flag}.`,
      en: `${host} has no IPv4 address, which cups need. Check ${flag}.`,
    });
  return found.address;
}

export interface BrokerAddress {
  protocol: "mqtt" | "mqtts";
  host: string;
  port: number;
  login?: { username: string; password: string };
}

/** No message repeats the URL, since it may hold a password. */
export function parseBrokerUrl(text: string): BrokerAddress {
  try {
    const url = new URL(text);
    const protocol = url.protocol.slice(0, -1);
    if ((protocol === "mqtt" || protocol === "mqtts") && url.hostname && url.pathname.length < 2 && !url.hash) {
      const login = { username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
      return {
        protocol,
        host: url.hostname.replace(/^\[|\]$/g, ""),
        port: Number(url.port || (protocol === "mqtts" ? MQTTS_PORT : MQTT_PORT)),
        login: login.username ? login : undefined,
      };
    }
  } catch {
    // Whatever is wrong with it, the form below is the help.
  }
  throw new Refused({
    de: "Die URL eines Brokers ist mqtt://HOST oder, mit TLS, mqtts://HOST. Hinter dem Host darf :PORT stehen, davor BENUTZER:PASSWORT@, mit Zeichen wie / # % @ in Prozent-Schreibweise.",
    en:
      "A broker's URL is mqtt://HOST or, with TLS, mqtts://HOST. It may have :PORT after the host, and " +
      "USER:PASSWORD@ before it, with signs such as / # % @ percent-encoded.",
  });
}
