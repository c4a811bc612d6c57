import { probe, probeReply } from "../../shared/cup/discovery.ts";
import { DISCOVERY_PORT } from "../../shared/cup/protocol.ts";
import { nonce } from "../noise.ts";
import { settings } from "../settings.ts";
import { sha256 } from "../sha256.ts";

let datagrams: EspruinoDatagrams | undefined;

export function stopProbing(): void {
  if (datagrams) datagrams.close();
  datagrams = undefined;
}

/** Each probe has a socket of its own: one that has failed says nothing, and only one that was never bound may broadcast. */
export function probeForHub(onFound: (ip: string, port: number) => void): void {
  stopProbing();
  const asked = nonce();
  const socket = require("dgram").createSocket("udp4");
  datagrams = socket;
  socket.on("message", (reply) => {
    if (socket !== datagrams || reply.length > 80) return;
    const words = reply.split(" ");
    const ip = words[1] as string;
    const port = Number(words[2]);
    if (reply !== probeReply(sha256, settings.key, asked, ip, port)) return;
    stopProbing();
    onFound(ip, port);
  });
  socket.send(
    probe(settings.hub, settings.cup, asked),
    settings.probePort || DISCOVERY_PORT,
    settings.probeIp || "255.255.255.255",
  );
}
