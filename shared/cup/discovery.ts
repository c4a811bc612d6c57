import type { Sha256 } from "./dice.ts";
import { sign } from "./keys.ts";

/** The datagram with which a cup asks for its hub. The nonce, up to 32 hex digits, is new each time. */
export function probe(hub: string, cup: string, nonce: string): string {
  return "knobel? " + hub + " " + cup + " " + nonce;
}

/** The hub's reply: where the broker is, signed with the cup's key over the address and the probe's nonce. */
export function probeReply(sha256: Sha256, key: string, nonce: string, ip: string, port: number | string): string {
  const reply = "knobel! " + ip + " " + port + " ";
  return reply + sign(sha256, key, reply + nonce);
}
