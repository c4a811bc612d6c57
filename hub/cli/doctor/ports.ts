import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { codeOf, messageOf } from "../../../shared/words/errors.ts";
import type { CupsOverview } from "../../api/cups.ts";
import { ipv4Of, isLoopback } from "../../cups/broker/address.ts";
import { logInOutside } from "../../cups/broker/outside.ts";
import { discoveryAddress } from "../../cups/discovery.ts";
import { readRegistry } from "../../cups/registry.ts";
import { listensEverywhere } from "../../http/addresses.ts";
import type { NetworkFlags } from "../network-options.ts";
import { attempt, type Finding, ok, problem, warning } from "./finding.ts";

const UNFOUND = {
  de: "also finden Becher diesen Hub nicht. Beende den anderen Hub, der ihn hat, und starte dann diesen.",
  en: "so cups will not find this hub. Stop the other hub that has it, and then start this one.",
};

/** What each port is for, how bad it is to lack it, and what follows the reason. */
const PORTS = {
  port: {
    kind: "TCP",
    finding: problem,
    de: ". Beende, was ihn belegt, oder wähl mit --port einen anderen.",
    en: ". Stop what has it, or choose another with --port.",
  },
  mqtt: {
    kind: "TCP",
    finding: problem,
    de: ". Beende, was ihn belegt, wähl mit --mqtt-port einen anderen, oder nimm diesen Broker mit --broker.",
    en: ". Stop what has it, choose another with --mqtt-port, or use that broker with --broker.",
  },
  discovery: { kind: "UDP", finding: warning, de: `, ${UNFOUND.de}`, en: `, ${UNFOUND.en}` },
};

async function checkPort(check: keyof typeof PORTS, host: string, port: number): Promise<Finding> {
  const { kind, finding, ...advice } = PORTS[check];
  const socket = kind === "TCP" ? createServer().listen(port, host) : createSocket("udp4").bind(port, host);
  try {
    await once(socket, "listening");
    return ok(check, { de: `${kind}-Port ${port} ist frei.`, en: `${kind} port ${port} is free.` });
  } catch (error) {
    const { de, en } =
      codeOf(error) === "EADDRINUSE"
        ? { de: "ist belegt", en: "is in use" }
        : { de: `lässt sich nicht öffnen (${messageOf(error)})`, en: `cannot be opened (${messageOf(error)})` };
    return finding(check, {
      de: `${kind}-Port ${port} ${de}${advice.de}`,
      en: `${kind} port ${port} ${en}${advice.en}`,
    });
  } finally {
    await once(socket.close(), "close");
  }
}

async function checkOutside(data: string, url: string, caFile: string | undefined): Promise<Finding> {
  const identity = readRegistry(data);
  if (!identity)
    return problem("mqtt", {
      de: "Der Broker kann diesen Hub noch nicht kennen. Schreib seine Dateien mit: knobel broker",
      en: "The broker cannot know this hub yet. Write its files with: knobel broker",
    });
  const { client } = await logInOutside({ ...identity, dataDir: data }, url, caFile);
  await client.endAsync(true);
  return ok("mqtt", { de: "Der fremde Broker lässt den Hub herein.", en: "The outside broker lets the hub in." });
}

export function checkNetwork(host: string, interfaces = networkInterfaces()): Finding {
  if (isLoopback(host) || host === "localhost" || host === "::1") {
    return warning("network", {
      de: `An ${host} erreicht kein Becher und kein Handy den Hub. Lass --host weg.`,
      en: `On ${host} no cup or phone can reach the hub. Leave --host out.`,
    });
  }
  const addresses = Object.values(interfaces)
    .flatMap((list = []) => list.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map(({ address }) => address)
    .filter((address) => listensEverywhere(host) || address === host);
  if (addresses.length > 0)
    return ok("network", {
      de: `Becher und Handys erreichen diesen Rechner unter ${addresses.join(" oder ")}.`,
      en: `Cups and phones can reach this machine at ${addresses.join(" or ")}.`,
    });
  if (!listensEverywhere(host))
    return warning("network", {
      de: `Kein Netz dieses Rechners hat die Adresse ${host}. Prüfe --host.`,
      en: `No network of this machine has the address ${host}. Check --host.`,
    });
  return warning("network", {
    de: "Dieser Rechner ist in keinem Netz, also spielen nur virtuelle Becher. Verbinde ihn mit dem WLAN der Becher.",
    en: "This machine is on no network, so only virtual cups can play. Join the cups' Wi-Fi.",
  });
}

/** Whether a hub with these flags could start. */
export async function checkFreePorts(data: string, flags: NetworkFlags): Promise<Finding[]> {
  const { host, port, mqttPort, discoveryPort, broker, brokerCa } = flags;
  const ip = await ipv4Of(host, "--host");
  return [
    await checkPort("port", host, port),
    ...(await attempt("mqtt", () => (broker ? checkOutside(data, broker, brokerCa) : checkPort("mqtt", ip, mqttPort)))),
    await checkPort("discovery", discoveryAddress(ip), discoveryPort),
  ];
}

/** What a running hub says of itself. */
export function checkOpenPorts({ mqttPort, discoveryPort, broker }: NonNullable<CupsOverview["running"]>): Finding[] {
  return [
    broker === "lost"
      ? problem("mqtt", {
          de: "Der Hub hat seinen fremden Broker verloren. Prüfe, ob er läuft; der Hub verbindet sich von selbst wieder.",
          en: "The hub has lost its outside broker. Check that it runs; the hub reconnects by itself.",
        })
      : ok("mqtt", {
          de: `Becher melden sich am TCP-Port ${mqttPort} des ${broker === "outside" ? "fremden" : "eingebauten"} Brokers an.`,
          en: `Cups log in at TCP port ${mqttPort} of the ${broker} broker.`,
        }),
    discoveryPort === null
      ? warning("discovery", {
          de: `Der Suchport war belegt, ${UNFOUND.de}`,
          en: `The discovery port was in use, ${UNFOUND.en}`,
        })
      : ok("discovery", {
          de: `Der Hub antwortet Bechern am UDP-Port ${discoveryPort}.`,
          en: `The hub answers cups at UDP port ${discoveryPort}.`,
        }),
  ];
}
