// The few packets of MQTT 3.1.1 that a cup needs, as strings of bytes.

import { MAX_PACKET_BYTES } from "../../shared/cup/protocol.ts";

/** First bytes of the packets that a cup expects. It subscribes at QoS 0, and nothing is retained for it. */
export const CONNACK = 0x20;
export const PUBLISH = 0x30;
export const SUBACK = 0x90;

/** User name, password, a will, and a clean session. */
const CONNECT_FLAGS = 0xc6;
/** The broker sends the will after one and a half times this. */
const KEEP_ALIVE_S = 10;

function field(text: string): string {
  return String.fromCharCode(text.length >> 8, text.length & 255) + text;
}

function packet(first: number, body: string): string {
  const length = body.length;
  return (
    (length < 128
      ? String.fromCharCode(first, length)
      : String.fromCharCode(first, (length & 127) | 128, length >> 7)) + body
  );
}

export function connectPacket(user: string, password: string, willTopic: string, will: string): string {
  const header = field("MQTT") + String.fromCharCode(4, CONNECT_FLAGS, 0, KEEP_ALIVE_S);
  return packet(0x10, header + [user, willTopic, will, user, password].map(field).join(""));
}

export function subscribePacket(topic: string): string {
  return packet(0x82, String.fromCharCode(0, 1) + field(topic) + String.fromCharCode(0));
}

export function publishPacket(topic: string, payload: string): string {
  return packet(PUBLISH, field(topic) + payload);
}

/**
 * Hands on each whole packet and gives the bytes left over. Throws as soon as a header announces too long a packet.
 * A PUBLISH comes without its topic, which saves a copy when memory is at its peak.
 */
export function splitPackets(bytes: string, onPacket: (first: number, body: string) => void): string {
  let rest = bytes;
  while (rest.length > 1) {
    let length = rest.charCodeAt(1);
    const header = length < 128 ? 2 : 3;
    if (rest.length < header) break;
    if (header > 2) length += (rest.charCodeAt(2) - 1) * 128;
    if (header + length > MAX_PACKET_BYTES) throw new Error("packet too long");
    if (rest.length < header + length) break;
    const first = rest.charCodeAt(0);
    const skipped = first === PUBLISH ? 2 + (rest.charCodeAt(header) << 8) + rest.charCodeAt(header + 1) : 0;
    const body = rest.substr(header + skipped, length - skipped);
    rest = rest.substr(header + length);
    onPacket(first, body);
  }
  return rest;
}
