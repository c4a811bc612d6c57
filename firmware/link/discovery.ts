import { type Invitation, parseReply, probe } from "../../shared/cup/discovery.ts";
import { DISCOVERY_PORT } from "../../shared/cup/protocol.ts";
import { sign } from "../hmac.ts";
import { nonce } from "../noise.ts";
import { settings } from "../settings.ts";

/** Splitting a longer datagram into words could use up the memory. */
const MAX_REPLY_BYTES = 128;

let datagrams: EspruinoDatagrams | undefined;

export function stopProbing(): void {
  if (datagrams) datagrams.close();
  datagrams = undefined;
}

/** Each probe has a socket of its own: one that has failed says nothing, and only one that was never bound may broadcast. */
export function probeForHub(onFound: (invitation: Invitation, asked: string) => void): void {
  stopProbing();
  const asked = nonce();
  const datagram = probe(settings.hub, settings.cup, asked);
  let socket: EspruinoDatagrams;
  try {
    datagrams = socket = require("dgram").createSocket("udp4");
    socket.send(datagram, settings.probePort || DISCOVERY_PORT, settings.probeIp || "255.255.255.255");
  } catch (_noSocket) {
    return;
  }
  socket.on("message", (reply) => {
    const invitation = socket === datagrams && reply.length <= MAX_REPLY_BYTES && parseReply(sign, asked, reply);
    if (!invitation) return;
    stopProbing();
    onFound(invitation, asked);
  });
}
