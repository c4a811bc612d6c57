import { cupTopic, GONE, MAX_PACKET_BYTES } from "../../shared/cup/protocol.ts";
import type { Firmware } from "../runtime/built-firmware.ts";
import type { Log } from "../runtime/log.ts";
import { eventsTopic, loginText } from "./broker/accounts.ts";
import { ipv4Of } from "./broker/address.ts";
import { startEmbeddedBroker } from "./broker/embedded.ts";
import type { BrokerLimits } from "./broker/limits.ts";
import { Channel } from "./channel.ts";
import { type Admission, answerProbes } from "./discovery.ts";
import { type CupHost, Exchange } from "./exchange.ts";
import { lessonsFor } from "./lessons.ts";
import { statusOf } from "./presence.ts";
import type { PairedCup, Registry } from "./registry.ts";
import { Updates } from "./updates.ts";

export interface CupLinkOptions extends CupHost {
  registry: Registry;
  host: string;
  mqttPort: number;
  discoveryPort: number;
  /** An outside broker instead of the embedded one. */
  brokerUrl?: string;
  /** The file with the certificate of the authority that signed an outside broker's. */
  brokerCa?: string;
  limits?: Partial<BrokerLimits>;
  /** What older cups are offered; by default the one built with the hub. */
  firmware?: Firmware;
  log: Log;
}

export type CupLink = Awaited<ReturnType<typeof startCupLink>>;

const NEEDS_CABLE = "speaks protocol 1 and cannot play. Flash it once by cable; it keeps its pairing and settings.";

/** Everything between the wire and the tables: the broker, discovery, and the exchange with each cup. */
export async function startCupLink(options: CupLinkOptions) {
  const { registry, log, mqttPort, brokerUrl, brokerCa, limits } = options;
  const updates = new Updates(log, options.firmware);
  const ip = await ipv4Of(options.host, "--host");
  const exchanges = new Map<string, Exchange>();
  const loginOf = (cup: PairedCup) => loginText(brokerUrl ? "" : exchangeWith(cup).channel.challenge);
  // The MQTT client is large, and only an outside broker needs it.
  const broker = brokerUrl
    ? await import("./broker/outside.ts").then(({ joinOutsideBroker }) =>
        joinOutsideBroker({ registry, url: brokerUrl, caFile: brokerCa, plainPort: mqttPort, log, onMessage }),
      )
    : await startEmbeddedBroker({ registry, loginOf, ip, port: mqttPort, limits, log, onMessage });

  function exchangeWith(cup: PairedCup): Exchange {
    let exchange = exchanges.get(cup.id);
    if (exchange) return exchange;
    const down = cupTopic(registry.hub, cup.id, "down");
    exchange = new Exchange(cup.id, new Channel(cup.key, (payload) => broker.publish(down, payload)), options, updates);
    exchange.lessons = lessonsFor(cup, registry.wifis());
    exchanges.set(cup.id, exchange);
    return exchange;
  }

  /** What a probe of this cup is told beside the broker's address. */
  function admit(id: string, version: number): Admission | undefined {
    const cup = registry.get(id);
    if (!cup) return undefined;
    const { channel, presence } = exchangeWith(cup);
    if (version > 1) return { challenge: channel.challenge, login: loginOf(cup) };
    // Anybody can send a probe, so it says nothing about a cup that has proved its key since.
    if (channel.connections > 0) return undefined;
    if (presence.readings.protocol !== "older") log.warn({ cup: id }, `${cup.name} ${NEEDS_CABLE}`);
    presence.hear({ protocol: "older", update: "failed" });
    return undefined;
  }

  function hear(cup: PairedCup, payload: Buffer): void {
    const exchange = exchangeWith(cup);
    const message = payload.toString("latin1") === GONE ? GONE : exchange.channel.read(payload);
    if (message === GONE) exchange.presence.lose();
    else if (typeof message === "object") exchange.receive(message);
    else if (message === "unreadable") log.info({ cup: cup.id }, "A cup sent something that is not in the protocol.");
  }

  function onMessage(topic: string, payload: Buffer): void {
    // An outside broker lets a revoked cup in until it has read its files again.
    const cup = registry.get(topic.split("/")[3] ?? "");
    try {
      if (cup && payload.length <= MAX_PACKET_BYTES) hear(cup, payload);
    } catch (error) {
      log.error({ cup: cup?.id, err: error }, "A cup's message could not be handled.");
    }
  }

  const { forCups } = broker;
  const discovery = await answerProbes({ registry, ip, port: options.discoveryPort, broker: forCups, admit, log });
  const unwatch = registry.watch((id) => {
    const [cup, exchange] = [registry.get(id), exchanges.get(id)];
    if (cup && exchange) exchange.lessons = lessonsFor(cup, registry.wifis());
    else if (exchanges.delete(id)) exchange?.presence.stop();
    options.onStatus();
  });

  return {
    /** Where cups log in. */
    mqttPort: forCups.port,
    /** `undefined` if the port was busy. */
    discoveryPort: discovery?.port,
    broker: broker.state,
    admit,
    /** Gives the new cup's id. */
    pairVirtual: () => registry.pair({ virtual: true }).id,
    statuses: () => registry.list().map((cup) => statusOf(cup, exchangeWith(cup).readings)),
    /** Sends each of these cups its view, if its offer has changed. */
    refresh(cupIds: Iterable<string>) {
      for (const id of cupIds) exchanges.get(id)?.refresh();
    },
    blink: (id: string) => void exchanges.get(id)?.channel.send({ t: "blink" }),
    /** Publishes an event that everyone in the pub may know. */
    announce: (event: object) => broker.publish(eventsTopic(registry.hub), JSON.stringify(event)),
    async close() {
      unwatch();
      for (const { presence } of exchanges.values()) presence.stop();
      await Promise.all([discovery?.close(), broker.close()]);
    },
  };
}
