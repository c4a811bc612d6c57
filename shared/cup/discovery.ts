// How a cup finds its hub. The two datagrams also carry each side's fresh value for the connection that follows.

import { KEY_DIGITS, type Sign } from "./keys.ts";
import { PROTOCOL_VERSION } from "./protocol.ts";

/** Hex digits in the cup's nonce and in the hub's challenge. */
export const NONCE_DIGITS = 16;

/** What a hub tells one of its cups. */
export interface Invitation {
  /** The broker's. */
  ip: string;
  port: number;
  /** Good for one connection. */
  challenge: string;
  /** The cup's password at the broker is its signature of this. */
  login: string;
}

/** The datagram with which a cup asks for its hub. The nonce is new each time. */
export function probe(hub: string, cup: string, nonce: string): string {
  return "knobel? " + hub + " " + cup + " " + nonce + " " + PROTOCOL_VERSION;
}

export function makeReply(sign: Sign, nonce: string, to: Invitation): string {
  const said = ["knobel!", to.ip, to.port, to.challenge, to.login, ""].join(" ");
  return said + sign(said + nonce);
}

/** Nothing, unless the holder of the key has signed it over this nonce. */
export function parseReply(sign: Sign, nonce: string, reply: string): Invitation | undefined {
  const said = reply.slice(0, -KEY_DIGITS);
  const words = said.split(" ") as [string, string, string, string, string];
  if (words[0] !== "knobel!" || reply !== said + sign(said + nonce)) return undefined;
  return { ip: words[1], port: +words[2], challenge: words[3], login: words[4] };
}
