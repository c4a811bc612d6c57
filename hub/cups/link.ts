import {
  type CupAction,
  type CupOffer,
  cupTopic,
  PROTOCOL_VERSION,
  type Session,
  type ToCup,
} from "../../shared/cup/protocol.ts";
import { eventsTopic } from "../broker/accounts.ts";
import { ipv4Of } from "../broker/address.ts";
import { startEmbeddedBroker } from "../broker/embedded.ts";
import type { BrokerLimits } from "../broker/limits.ts";
import { joinOutsideBroker } from "../broker/outside.ts";
import type { Log } from "../log.ts";
import { answerProbes } from "./discovery.ts";
import { type CupMessage, parseCupMessage } from "./messages.ts";
import { Presence, statusOf } from "./presence.ts";
import type { Registry } from "./registry.ts";
import type { CupStatus } from "./status.ts";
import { CupViews } from "./views.ts";

export interface CupLinkOptions {
  registry: Registry;
  host: string;
  mqttPort: number;
  discoveryPort: number;
  /** An outside broker instead of the embedded one. */
  brokerUrl?: string;
  /** The file with the certificate of the authority that signed an outside broker's. */
  brokerCa?: string;
  limits?: Partial<BrokerLimits>;
  log: Log;
  offerFor(cupId: string): CupOffer;
  /** Returns once the action is stored, or with the code of its refusal. If it throws, the cup sends it again. */
  onAction(cupId: string, action: CupAction): string | undefined;
  mayUpdate(cupId: string): boolean;
  /** A cup was paired, relabelled or revoked, or its status changed visibly. */
  onStatus(): void;
}

export interface CupLink {
  /** Where cups log in. */
  mqttPort: number;
  /** `undefined` if the port was busy. */
  discoveryPort: number | undefined;
  statuses(): CupStatus[];
  /** Sends each of these cups its view, if its offer has changed. */
  refresh(cupIds: Iterable<string>): void;
  blink(cupId: string): void;
  /** Forgets the cup's key and closes its connection. */
  revoke(cupId: string): void;
  /** Publishes an event that everyone in the pub may know. */
  announce(event: object): void;
  close(): Promise<void>;
}

interface HeardCup {
  id: string;
  views: CupViews;
  presence: Presence;
}

/** Everything between the wire and the tables: the broker, discovery, and the exchange with each cup. */
export async function startCupLink(options: CupLinkOptions): Promise<CupLink> {
  const { registry, log, offerFor, mqttPort, brokerUrl } = options;
  const ip = await ipv4Of(options.host, "--host");
  const broker = brokerUrl
    ? await joinOutsideBroker({ registry, url: brokerUrl, caFile: options.brokerCa, plainPort: mqttPort, log })
    : await startEmbeddedBroker({ registry, ip, port: mqttPort, limits: options.limits, log });
  const heard = new Map<string, HeardCup>();
  /** The cup whose action is being judged. Its view waits for the verdict. */
  let acting: HeardCup | undefined;

  function publish(topic: string, message: object): void {
    if (broker.client.connected) broker.client.publish(topic, JSON.stringify(message));
  }

  const send = (id: string, message: ToCup) => publish(cupTopic(registry.hub, id, "down"), message);

  function act(cup: HeardCup, { link, seen: _, ...action }: CupAction & Session): void {
    let refused: string | undefined;
    acting = cup;
    try {
      refused = options.onAction(cup.id, action);
    } catch (error) {
      // Without `re` the view acknowledges nothing.
      send(cup.id, cup.views.answer(link, offerFor(cup.id)));
      throw error;
    } finally {
      acting = undefined;
    }
    send(cup.id, cup.views.answer(link, offerFor(cup.id), action.permit, refused));
  }

  function receive(cup: HeardCup, message: CupMessage): void {
    const { id, views, presence } = cup;
    if (message.t === "gone") {
      presence.lose();
    } else if (message.t === "foreign") {
      send(id, { t: "version", v: PROTOCOL_VERSION });
      presence.foreignBeat(message.v, message.firmware);
    } else if (message.t === "beat") {
      views.hear(message);
      const offer = offerFor(id);
      send(id, views.isCurrent(message, offer) ? { t: "ok" } : views.answer(message.link, offer));
      presence.beat(message);
    } else if (presence.readings.protocol === "ok") {
      views.hear(message);
      act(cup, message);
      presence.hear();
    } else {
      send(id, { t: "version", v: PROTOCOL_VERSION });
    }
  }

  function cupAt(topic: string): HeardCup | undefined {
    const id = topic.split("/")[3] ?? "";
    if (!heard.has(id) && registry.get(id)) {
      heard.set(id, { id, views: new CupViews(), presence: new Presence(options.onStatus) });
    }
    return heard.get(id);
  }

  function onMessage(topic: string, payload: Buffer, { retain }: { retain: boolean }): void {
    // An outside broker lets a revoked cup in until it has read its files again, and may have kept an old message.
    const cup = retain ? undefined : cupAt(topic);
    if (!cup) return;
    try {
      const message = parseCupMessage(payload);
      if (message) receive(cup, message);
      else log.info({ cup: cup.id }, "A cup sent something that is not in the protocol.");
    } catch (error) {
      log.error({ cup: cup.id, err: error }, "A cup's message could not be handled.");
    }
  }

  const { forCups } = broker;
  const discovery = await answerProbes({ registry, ip, port: options.discoveryPort, broker: forCups, log });
  broker.client.on("message", onMessage);
  const unwatch = registry.watch((id) => {
    if (!registry.get(id)) {
      heard.get(id)?.presence.stop();
      heard.delete(id);
    }
    options.onStatus();
  });

  return {
    mqttPort: forCups.port,
    discoveryPort: discovery?.port,
    statuses: () => registry.list().map((cup) => statusOf(cup, heard.get(cup.id)?.presence.readings)),
    refresh(cupIds) {
      for (const id of cupIds) {
        const cup = heard.get(id);
        if (!cup || cup === acting || cup.presence.readings.protocol !== "ok") continue;
        const view = cup.views.change(offerFor(id));
        if (view) send(id, view);
      }
    },
    blink: (id) => heard.has(id) && send(id, { t: "blink" }),
    revoke: registry.revoke,
    announce: (event) => publish(eventsTopic(registry.hub), event),
    async close() {
      unwatch();
      broker.client.off("message", onMessage);
      for (const { presence } of heard.values()) presence.stop();
      await Promise.all([discovery?.close(), broker.close()]);
    },
  };
}
