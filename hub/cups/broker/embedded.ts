import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Duplex } from "node:stream";
import { Aedes, type AedesPublishPacket, type Client } from "aedes";
import { MqttClient } from "mqtt";
import { codeOf, messageOf } from "../../../shared/words/errors.ts";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { Log } from "../../runtime/log.ts";
import { accessControl, type Logins } from "./access.ts";
import { hubAccount } from "./accounts.ts";
import { type Broker, type CupListener, clientOptions, connected } from "./client.ts";
import { BROKER_LIMITS, type BrokerLimits } from "./limits.ts";
import { guard, streamPair } from "./streams.ts";

export interface EmbeddedOptions extends Logins {
  ip: string;
  port: number;
  limits?: Partial<BrokerLimits>;
  log: Log;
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

/** Starts aedes for this hub's cups and lights, with the hub's own client connected. */
export async function startEmbeddedBroker(options: EmbeddedOptions): Promise<Broker> {
  const { registry, ip, port, log } = options;
  const limits = { ...BROKER_LIMITS, ...options.limits };
  let hubLine: Duplex | undefined;
  const access = accessControl(options, limits.lights, (client) => client.conn === hubLine);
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

  // The hub listens at the broker itself, which spares each throw being packed and parsed once more.
  let listener: CupListener = () => {};
  function deliver({ topic, payload }: AedesPublishPacket, done: () => void): void {
    listener(topic, typeof payload === "string" ? Buffer.from(payload) : payload);
    done();
  }
  for (const topic of hubAccount(registry).reads) {
    await new Promise<void>((subscribed) => aedes.subscribe(topic, deliver, subscribed));
  }
  const client = new MqttClient(
    () => {
      const [near, far] = streamPair();
      hubLine = far;
      aedes.handle(far);
      return near;
    },
    { ...clientOptions(registry), keepalive: 0 },
  );
  await connected(client);

  try {
    await once(server.listen({ host: ip, port, backlog: limits.waitingSockets }), "listening");
  } catch (error) {
    await client.endAsync(true);
    await closeAedes();
    throw listenFailure(error, ip, port);
  }
  server.on("error", (error) => log.error(`The broker cannot take a connection: ${error.message}`));
  const unwatch = registry.watch((id) => registry.get(id) ?? access.expel(id));

  return {
    client,
    listen(next) {
      listener = next;
    },
    forCups: { ip: ip === "0.0.0.0" ? undefined : ip, port: (server.address() as AddressInfo).port },
    async close() {
      unwatch();
      const closed = once(server.close(), "close");
      for (const stranger of waiting) stranger.close();
      await client.endAsync(true);
      await closeAedes();
      await closed;
    },
  };
}
