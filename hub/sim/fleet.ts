import { createHash } from "node:crypto";
import type { CupSettings } from "../../shared/cup/settings.ts";
import { ipv4Of, parseBrokerUrl } from "../cups/broker/address.ts";
import { answerProbes } from "../cups/discovery.ts";
import type { CupLink, CupLinkOptions } from "../cups/link.ts";
import type { PairedCup, Registry } from "../cups/registry.ts";
import type { Log } from "../runtime/log.ts";
import { createVirtualCup, type SocketFactory, type VirtualCup, type VirtualCupOptions } from "./virtual-cup.ts";

const LOOPBACK = "127.0.0.1";
/** An idle cup falls asleep like a real one, but there is nobody to pick it up. */
const WAKE_MS = 2000;

/** What pairing would write to a cup that finds its hub on this machine. */
export function loopbackSettings(hub: string, { id, key }: PairedCup, probePort: number): CupSettings {
  return { version: 1, hub, cup: id, key, ssid: btoa("virtual"), password: "", probeIp: LOOPBACK, probePort };
}

export type Fleet = Awaited<ReturnType<typeof openFleet>>;

/** What a fleet needs of a running hub. */
export interface FleetHub {
  readonly registry: Registry;
  readonly link: Pick<CupLink, "mqttPort" | "admit">;
  readonly log: Log;
  readonly options: Pick<CupLinkOptions, "host" | "discoveryPort" | "brokerUrl"> & { readonly seed?: string };
}

/**
 * Virtual cups that play with one hub, and log in to its broker like any other. A fleet has its own answerer of
 * probes, since the hub's discovery port may belong to another hub.
 */
export async function openFleet(hub: FleetHub, clock: VirtualCupOptions["clock"]) {
  const { registry, log, options } = hub;
  const ip = await ipv4Of(options.brokerUrl ? parseBrokerUrl(options.brokerUrl).host : options.host, "--host");
  const broker = { ip: ip === "0.0.0.0" ? LOOPBACK : ip, port: hub.link.mqttPort };
  let discovery = await answerProbes({ registry, ip: LOOPBACK, port: 0, broker, admit: hub.link.admit, log });
  const cups = new Map<string, VirtualCup>();

  const wakeAll = () => {
    for (const cup of cups.values()) if (cup.power() === "asleep") cup.powerOn();
  };
  const waker = clock === "real" ? setInterval(wakeAll, WAKE_MS) : undefined;

  function seedOf(id: string): number | undefined {
    if (options.seed === undefined) return undefined;
    const place = registry.list().findIndex((cup) => cup.id === id);
    return createHash("sha256").update(`${options.seed} ${place}`).digest().readUInt32BE();
  }

  /** Switches on a cup that is in the registry. With the hub's `seed`, its noise follows from its place there. */
  function start(paired: PairedCup, connect?: SocketFactory): VirtualCup {
    const settings = loopbackSettings(registry.hub, paired, discovery?.port ?? options.discoveryPort);
    const cup = createVirtualCup({ settings, clock, connect, seed: seedOf(paired.id) });
    cups.set(paired.id, cup);
    return cup;
  }

  function remove(id: string): void {
    cups.get(id)?.stop();
    cups.delete(id);
  }

  return {
    /** By id. */
    cups,
    start,
    /** Pairs a cup that the hub takes for a real one, starts it, and gives its id. */
    pair(connect?: SocketFactory): string {
      const paired = registry.pair();
      start(paired, connect);
      return paired.id;
    },
    remove,
    async stop() {
      clearInterval(waker);
      for (const id of cups.keys()) remove(id);
      await discovery?.close();
      discovery = undefined;
    },
  };
}
