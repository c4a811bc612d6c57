import { createSocket, type RemoteInfo } from "node:dgram";
import { once } from "node:events";
import { type Invitation, makeReply } from "../../shared/cup/discovery.ts";
import { codeOf, messageOf } from "../../shared/words/errors.ts";
import type { Log } from "../runtime/log.ts";
import { isLoopback } from "./broker/address.ts";
import type { Registry } from "./registry.ts";
import { signWith } from "./sha256.ts";

const MAX_PROBE_BYTES = 80;
const PROBE = /^knobel\? ([a-z0-9]+) ([a-z0-9]+) ([0-9a-f]{16})(?: ([1-9]\d*))?$/;

/** The probes of protocol 1 named no version. */
export function parseProbe(datagram: Buffer): { hub: string; cup: string; nonce: string; version: number } | undefined {
  if (datagram.length > MAX_PROBE_BYTES) return undefined;
  const [, hub, cup, nonce, version = 1] = PROBE.exec(datagram.toString()) ?? [];
  return hub && cup && nonce ? { hub, cup, nonce, version: Number(version) } : undefined;
}

/** Connecting a datagram socket sends nothing, but makes the system choose the address on the route to the peer. */
async function addressFacing(peer: RemoteInfo): Promise<string> {
  const socket = createSocket("udp4");
  try {
    socket.connect(peer.port, peer.address);
    await once(socket, "connect");
    return socket.address().address;
  } finally {
    socket.close();
  }
}

/** Where a hub that listens on `ip` awaits probes. A socket that is bound to one address hears no broadcast. */
export const discoveryAddress = (ip: string) => (isLoopback(ip) ? ip : "0.0.0.0");

export type Admission = Pick<Invitation, "challenge" | "login">;

interface DiscoveryOptions {
  registry: Registry;
  /** The IPv4 address on which the hub listens. */
  ip: string;
  port: number;
  /** Where cups log in. Without an `ip` it is this machine, at the address that faces the asking cup. */
  broker: { ip?: string; port: number };
  /** The rest of the reply to a cup that speaks this version, or `undefined` if it gets none. */
  admit(cupId: string, version: number): Admission | undefined;
  log: Log;
}

/** Tells paired cups where the broker is. Resolves to `undefined`, with a warning, if the port cannot be had. */
export async function answerProbes({ registry, ip, port, broker, admit, log }: DiscoveryOptions) {
  const socket = createSocket("udp4");

  async function answer(datagram: Buffer, from: RemoteInfo): Promise<void> {
    const probe = parseProbe(datagram);
    const cup = probe?.hub === registry.hub ? registry.get(probe.cup) : undefined;
    const admission = probe && cup && admit(cup.id, probe.version);
    if (!admission) return;
    const invitation = { ip: broker.ip ?? (await addressFacing(from)), port: broker.port, ...admission };
    socket.send(makeReply(signWith(cup.key), probe.nonce, invitation), from.port, from.address);
  }

  const unanswered = (error: unknown) => log.debug(`A probe went unanswered: ${messageOf(error)}`);
  socket.on("message", (datagram, from) => void answer(datagram, from).catch(unanswered));
  try {
    await once(socket.bind(port, discoveryAddress(ip)), "listening");
  } catch (error) {
    socket.close();
    const cause = codeOf(error) === "EADDRINUSE" ? "is in use, probably by another hub" : `failed: ${messageOf(error)}`;
    log.warn(`The discovery port, UDP ${port}, ${cause}. Cups that search for this hub will not find it.`);
    return undefined;
  }
  socket.on("error", unanswered);
  return { port: socket.address().port, close: () => new Promise<void>((closed) => socket.close(closed)) };
}
