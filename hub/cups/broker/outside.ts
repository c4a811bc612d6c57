import { Socket } from "node:net";
import { connect } from "mqtt";
import { codeOf, messageOf } from "../../../shared/words/errors.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { readTextFile } from "../../files/text/read.ts";
import type { Log } from "../../runtime/log.ts";
import type { Registry } from "../registry.ts";
import { allAccounts, type HubIdentity, hubAccount } from "./accounts.ts";
import { type BrokerAddress, ipv4Of, isLoopback, MQTT_PORT, parseBrokerUrl } from "./address.ts";
import type { Broker, CupListener } from "./broker.ts";
import { mosquittoFolder, writeMosquittoFiles } from "./mosquitto.ts";

const MAX_CA_BYTES = 2 ** 20;
/** A broker that has gone silent is given up after one and a half times this. */
const KEEPALIVE_S = 10;
const CONNECT_MS = 10_000;
/** CONNACK's codes for a wrong password and for no rights. */
const REFUSED_LOGIN = ["4", "5"];

interface OutsideOptions {
  registry: Registry;
  url: string;
  caFile?: string;
  /** The broker's plain listener, where the URL names one with TLS, which a cup cannot use. */
  plainPort: number;
  log: Log;
  onMessage: CupListener;
}

function readAuthority(file: string, { protocol }: BrokerAddress): string {
  if (protocol !== "mqtts")
    throw new Refused({
      de: "--broker-ca braucht einen Broker mit TLS: mqtts://HOST.",
      en: "--broker-ca needs a broker with TLS: mqtts://HOST.",
    });
  const pem = readTextFile(file, MAX_CA_BYTES).replace(/\r\n?/g, "\n");
  if (!pem.includes("-----BEGIN CERTIFICATE-----"))
    throw new Refused({
      de: `${file} enthält kein Zertifikat im PEM-Format.`,
      en: `${file} holds no certificate in PEM form.`,
    });
  return pem;
}

function adviceFor(error: unknown, folder: string): string {
  const code = codeOf(error) ?? "";
  if (REFUSED_LOGIN.includes(code)) return `Give it the password and ACL files in ${folder}, and reload it.`;
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Use the host name that its certificate bears.";
  if (/CERT|SIGNATURE/.test(code)) return "Name the authority that signed its certificate with --broker-ca FILE.";
  return "Check that it runs, and that the port is one for mqtt:// (plain) or mqtts:// (TLS) as the URL says.";
}

/** Throws a `Refused` that says what to do. */
export async function logInOutside(hub: HubIdentity & { dataDir: string }, url: string, caFile: string | undefined) {
  const address = parseBrokerUrl(url);
  const { protocol, host, port, login } = address;
  const ca = caFile === undefined ? undefined : readAuthority(caFile, address);
  const ip = await ipv4Of(host, "--broker");
  const { user, password, reads } = hubAccount(hub);
  const client = connect({
    ...{ protocol, host, port, ca, clientId: user, username: user, password, ...login },
    keepalive: KEEPALIVE_S,
    connectTimeout: CONNECT_MS,
    reconnectPeriod: 500,
    reconnectOnConnackError: true,
    queueQoSZero: false,
    writeCache: false,
  });
  client.on("connect", () => client.stream instanceof Socket && client.stream.setNoDelay(true));
  try {
    await new Promise((resolve, reject) => {
      client.once("connect", resolve).once("close", () => reject(new Error("it closed the connection")));
      client.on("error", reject);
    });
    await client.subscribeAsync(reads);
  } catch (error) {
    await client.endAsync(true);
    const cause = messageOf(error).trim() || codeOf(error);
    const advice = adviceFor(error, mosquittoFolder(hub.dataDir));
    throw new Refused({
      de: `Der Broker unter ${protocol}://${host}:${port} lässt sich nicht benutzen (${cause}). ${advice}`,
      en: `The broker at ${protocol}://${host}:${port} cannot be used (${cause}). ${advice}`,
    });
  }
  return { client, ip, protocol, port };
}

/** Logs in to a broker such as Mosquitto, and keeps that broker's password and ACL files up to date. */
export async function joinOutsideBroker(options: OutsideOptions): Promise<Broker> {
  const { registry, url, caFile, plainPort, log, onMessage } = options;
  const folder = mosquittoFolder(registry.dataDir);
  const writeFiles = () => writeMosquittoFiles(folder, allAccounts(registry, registry.list()));
  writeFiles();
  const { client, ip, protocol, port } = await logInOutside(registry, url, caFile);
  client.on("error", (error) => log.info(`The broker: ${error.message}`));
  client.on("offline", () => log.warn("The hub has lost its broker and keeps trying. Cups cannot play meanwhile."));
  client.on("connect", () => log.warn("The broker is back."));

  const paired = new Set(registry.list().map(({ id }) => id));
  const unwatch = registry.watch((id) => {
    if (!registry.get(id)) paired.delete(id);
    else if (paired.has(id)) return;
    else paired.add(id);
    try {
      writeFiles();
      log.warn(`The cups have changed. The broker knows once it has reloaded the files in ${folder}.`);
    } catch (error) {
      log.error(messageOf(error));
    }
  });
  // A message that the broker has retained is an old one.
  client.on("message", (topic, payload, { retain }) => retain || onMessage(topic, payload));
  return {
    publish: (topic, payload) => void (client.connected && client.publish(topic, payload)),
    state: () => (client.connected ? "outside" : "lost"),
    forCups: { ip: isLoopback(ip) ? undefined : ip, port: protocol === "mqtt" ? port : plainPort || MQTT_PORT },
    async close() {
      unwatch();
      await client.removeAllListeners("message").endAsync(true);
    },
  };
}
