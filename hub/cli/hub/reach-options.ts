import { isIPv4 } from "node:net";
import type { Command } from "commander";
import { type Group, MDNS_GROUP } from "../../features/network/start.ts";
import { listensEverywhere } from "../../http/addresses.ts";
import { readCertificate } from "../../http/certificate.ts";
import { invalid, misused, portNumber } from "../options.ts";

export interface ReachFlags {
  host: string;
  publicUrl?: string;
  allowHost?: string[];
  cert?: string;
  key?: string;
  httpsPort: number;
  shortPort?: number | false;
  announce?: Group | false;
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw invalid({
    de: "Das muss eine Adresse ohne Pfad sein, etwa https://knobel.example.org.",
    en: "It must be an address without a path, such as https://knobel.example.org.",
  });
}

function group(text: string): Group {
  const [address = "", port = `${MDNS_GROUP.port}`] = text.split(":");
  if (isIPv4(address)) return { address, port: portNumber(port) };
  throw invalid({ de: "Das muss eine IPv4-Adresse sein.", en: "It must be an IPv4 address." });
}

/** How phones and televisions reach a hub. */
export const REACH_OPTIONS = {
  "--public-url <url>": {
    de: "die Adresse für QR-Codes, hinter einem Proxy",
    en: "the address for QR codes, behind a proxy",
    parse: origin,
    env: "KNOBEL_PUBLIC_URL",
  },
  "--allow-host <names>": {
    de: "weitere Namen des Hubs, mit Kommas getrennt",
    en: "further names of the hub, with commas between",
    parse: (names: string, before: string[] = []) => [...before, ...names.split(",").map((name) => name.trim())],
    env: "KNOBEL_ALLOW_HOST",
  },
  "--cert <file>": { de: "auch HTTPS sprechen, mit diesem Zertifikat", en: "speak HTTPS too, with this certificate" },
  "--key <file>": { de: "der Schlüssel dazu", en: "its key" },
  "--https-port <port>": { de: "der Port für HTTPS", en: "the port for HTTPS", parse: portNumber, default: 8443 },
  "--short-port <port>": {
    de: "ein Port, der zu den Seiten weiterleitet (sonst 80)",
    en: "a port that leads on to the pages (default: 80)",
    parse: portNumber,
  },
  "--no-short-port": { de: "keinen solchen öffnen", en: "open none" },
  "--announce <address:port>": {
    de: "wo knobel.local bekannt gegeben wird (sonst 224.0.0.251:5353)",
    en: "where knobel.local is announced (default: 224.0.0.251:5353)",
    parse: group,
  },
  "--no-announce": { de: "keinen Namen bekannt geben", en: "announce no name" },
};

/** A hub that `--host` holds to one address announces no name and takes no second port unless it is told to. */
export function reachOf(flags: ReachFlags, command: Command) {
  const { cert, key, httpsPort } = flags;
  if ((cert === undefined) !== (key === undefined))
    misused(command, { de: "Fehler: --cert und --key gehören zusammen", en: "error: --cert and --key go together" });
  const usual = listensEverywhere(flags.host) && !flags.publicUrl;
  const { shortPort = usual && 80, announce = usual && MDNS_GROUP } = flags;
  return {
    https: cert !== undefined && key !== undefined ? { port: httpsPort, ...readCertificate(cert, key) } : undefined,
    shortPort: shortPort === false ? undefined : shortPort,
    announce: announce || undefined,
  };
}
