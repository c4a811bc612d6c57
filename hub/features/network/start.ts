import { isIPv4 } from "node:net";
import { signal } from "@preact/signals-core";
import { refuse } from "../../api/problems.ts";
import type { NetworkView } from "../../api/routes/network.ts";
import { type Address, addressesOf, type Interfaces, urlOf } from "../../http/addresses.ts";
import type { WebServer } from "../../http/server.ts";
import type { Parts } from "../../parts.ts";
import { Changes } from "../../runtime/changes.ts";
import { announceName, type Group } from "./local-name.ts";
import { openShortPort } from "./short-port.ts";

export { type Group, MDNS_GROUP } from "./local-name.ts";

const LOOK_MS = 2000;

export interface NetworkOptions {
  readonly host: string;
  /** Where people reach the hub, if that is not this machine's own address. An origin. */
  readonly publicUrl?: string;
  /** Without it no name is announced. */
  readonly announce?: Group;
  /** A second port that only leads to the first. */
  readonly shortPort?: number;
  /** By default the machine's. */
  interfaces?(): Interfaces;
  /** Called when the address for other devices has changed. */
  onAddress?(address: string): void;
}

interface Handed extends Pick<Parts, "settings" | "router" | "live" | "log"> {
  readonly options: NetworkOptions;
  readonly server: WebServer;
  readonly secure: WebServer | undefined;
}

/** Knows where other devices find the hub, through every change of network. */
export async function startNetwork({ options, settings, server, secure, router, live, log }: Handed) {
  const { host, publicUrl, announce, shortPort } = options;
  const short = shortPort === undefined ? undefined : await openShortPort(host, shortPort, server.port);
  const visited = new Set<string>();
  let choices: Address[] = [];
  let picked: Address | undefined;
  const seen = new Changes();
  const ip = signal<string>();
  const name = signal<string | null>(null);
  let giveNameUp: (() => Promise<void>) | undefined;

  const address = () => publicUrl ?? urlOf(ip.value ?? "localhost", (secure ?? server).port, secure ? "https" : "http");
  const toType = (where: string | null | undefined) =>
    where ? new URL(urlOf(where, (short ?? server).port)).host : null;
  const view = (): NetworkView => ({
    short: publicUrl ? new URL(publicUrl).host : toType(ip.value),
    name: toType(name.value),
  });

  function onName(taken: string | null): void {
    name.value = taken;
  }

  /** Whether the address has changed. */
  function look(): boolean {
    const before = ip.value;
    choices = addressesOf(host, options.interfaces?.());
    // The host's pick is kept by the network's name, since a router may give another number next week.
    picked = choices.find(({ network }) => network === settings.readable?.network);
    const now = (picked ?? choices[0])?.ip;
    ip.value = now;
    seen.note();
    if (now === before) return false;
    void giveNameUp?.();
    giveNameUp = announce && now && isIPv4(now) ? announceName({ group: announce, ip: now, log, onName }) : undefined;
    onName(null);
    return true;
  }

  const follow = () => look() && !publicUrl && options.onAddress?.(address());
  look();
  const timer = setInterval(follow, LOOK_MS).unref();

  for (const one of [server, secure]) {
    one?.onVisit((at) => {
      if (visited.size < visited.add(at).size) seen.note();
    });
  }
  live.channel("network", () => ({ view }));
  live.channel("addresses", () => ({
    view() {
      seen.watch();
      return publicUrl
        ? { choices: [], picked: null, visited: true }
        : { choices, picked: picked?.network ?? null, visited: visited.has(ip.value ?? "") };
    },
  }));
  router.post("/api/network", ({ network }) => {
    if (network !== null && !choices.some((one) => one.network === network)) throw refuse("noNetwork");
    settings.change({ network });
    follow();
  });

  return {
    address,
    view,
    async stop(): Promise<void> {
      clearInterval(timer);
      short?.close();
      await giveNameUp?.();
    },
  };
}
