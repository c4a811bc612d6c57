import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Aedes, type AedesPublishPacket, type Client } from "aedes";
import { writeToStream } from "mqtt-packet";
import { codeOf, messageOf } from "../../../shared/words/errors.ts";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { Log } from "../../runtime/log.ts";
import { accessControl, type Logins } from "./access.ts";
import { hubAccount } from "./accounts.ts";
import type { Broker, CupListener } from "./broker.ts";
import { BROKER_LIMITS, type BrokerLimits } from "./limits.ts";
import { guard } from "./streams.ts";

// The cache is 65,536 buffers, made at the first packet.
writeToStream.cacheNumbers = false;

interface EmbeddedOptions extends Logins {
  ip: string;
  port: number;
  limits?: Partial<BrokerLimits>;
  log: Log;
  onMessage: CupListener;
}

function listenFailure(error: unknown, ip: string, port: number): Refused {
  const advice: Record<string, Texts> = {
    EADDRINUSE: {
      de: "ist belegt, von einem anderen Hub oder einem Broker wie Mosquitto. Beende das Programm, wähl mit --mqtt-port einen anderen Port, oder nimm diesen Broker mit --broker",
      en:
        "is in use, by another hub or a broker such as Mosquitto. Stop that program, choose another port with " +
        "--mqtt-port, or use that broker with --broker",
    },
    EACCES: {
      de: "braucht besondere Rechte. Wähl mit --mqtt-port einen über 1023",
      en: "needs special rights. Choose one above 1023 with --mqtt-port",
    },
    EADDRNOTAVAIL: {
      de: `lässt sich nicht öffnen, denn ${ip} ist keine Adresse dieses Rechners. Prüfe --host`,
      en: `cannot be opened, since ${ip} is not an address of this machine. Check --host`,
    },
  };
  const { de, en } = advice[codeOf(error) ?? ""] ?? {
    de: `versagt: ${messageOf(error)}`,
    en: `failed: ${messageOf(error)}`,
  };
  return new Refused({ de: `Der MQTT-Port ${port} ${de}.`, en: `The MQTT port ${port} ${en}.` });
}

/** Starts aedes for this hub's cups and lights. The hub calls it directly, which spares each message a packet. */
export async function startEmbeddedBroker(options: EmbeddedOptions): Promise<Broker> {
  const { registry, ip, port, log, onMessage } = options;
  const limits = { ...BROKER_LIMITS, ...options.limits };
  const access = accessControl(options, limits.lights);
  // A concurrency of 0 is no limit: no delivery waits for another.
  const aedes = await Aedes.createBroker({ ...access.hooks, connectTimeout: limits.loginMs, concurrency: 0 });
  const closeAedes = () => new Promise<void>((closed) => aedes.close(closed));
  const dropped = (client: Client, error: Error) => log.info({ client: client.id }, `Closed: ${error.message}`);
  aedes.on("clientError", dropped).on("connectionError", dropped);

  const waiting = new Set<Client>();
  aedes.on("client", (client) => waiting.delete(client));
  const server = createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: 30_000 }, (socket) => {
    const client = aedes.handle(guard(socket, limits));
    waiting.add(client);
    socket.once("close", () => waiting.delete(client));
    if (waiting.size <= limits.waitingSockets) return;
    const [oldest = client] = waiting;
    waiting.delete(oldest);
    oldest.close();
  });

  function deliver({ topic, payload }: AedesPublishPacket, done: () => void): void {
    if (!aedes.closed) onMessage(topic, typeof payload === "string" ? Buffer.from(payload) : payload);
    done();
  }
  for (const topic of hubAccount(registry).reads) {
    await new Promise<void>((subscribed) => aedes.subscribe(topic, deliver, subscribed));
  }

  try {
    await once(server.listen({ host: ip, port, backlog: limits.waitingSockets }), "listening");
  } catch (error) {
    await closeAedes();
    throw listenFailure(error, ip, port);
  }
  server.on("error", (error) => log.error(`The broker cannot take a connection: ${error.message}`));
  const unwatch = registry.watch((id) => registry.get(id) ?? access.expel(id));

  return {
    // All at QoS 0 and none retained, or aedes would drop the first of two in one tick.
    publish: (topic, payload) =>
      aedes.publish({ cmd: "publish", topic, payload, qos: 0, retain: false, dup: false }, () => {}),
    state: () => "embedded",
    forCups: { ip: ip === "0.0.0.0" ? undefined : ip, port: (server.address() as AddressInfo).port },
    async close() {
      unwatch();
      const closed = once(server.close(), "close");
      for (const stranger of waiting) stranger.close();
      await closeAedes();
      await closed;
    },
  };
}
