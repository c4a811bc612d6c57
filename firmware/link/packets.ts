// The few packets of MQTT 3.1.1 that a cup needs, as strings of bytes.

import { MAX_PACKET_BYTES } from "../../shared/cup/protocol.ts";

/** First bytes of the packets that a cup expects. It subscribes at QoS 0, and nothing is retained for it. */
export const CONNACK = 0x20;
export const PUBLISH = 0x30;
export const SUBACK = 0x90;
/** No packet begins so. */
export const TOO_LONG = 0;

/** User name, password, a will, and a clean session. */
const CONNECT_FLAGS = 0xc6;
/** The broker sends the will after one and a half times this. */
const KEEP_ALIVE_S = 10;

const bytesOf = String.fromCharCode;

function field(text: string): string {
  return bytesOf(text.length >> 8, text.length & 255) + text;
}

function packet(first: number, body: string): string {
  const length = body.length;
  return (length < 128 ? bytesOf(first, length) : bytesOf(first, (length & 127) | 128, length >> 7)) + body;
}

export function connectPacket(user: string, password: string, willTopic: string, will: string): string {
  const header = field("MQTT") + bytesOf(4, CONNECT_FLAGS, 0, KEEP_ALIVE_S);
  return packet(0x10, header + [user, willTopic, will, user, password].map(field).join(""));
}

export function subscribePacket(topic: string): string {
  return packet(0x82, bytesOf(0, 1) + field(topic) + bytesOf(0));
}

/** A cup's topic is shorter than 256 bytes. */
export function publishPacket(topic: string, payload: string): string {
  return packet(PUBLISH, bytesOf(0, topic.length) + topic + payload);
}

/**
 * Hands on each whole packet and gives the bytes left over. A header that announces too long a packet is handed on at
 * once as `TOO_LONG`. A PUBLISH comes without its topic, which saves a copy when memory is at its peak.
 */
export function splitPackets(bytes: string, onPacket: (first: number, body: string) => void): string {
  const size = bytes.length;
  let at = 0;
  while (size - at > 1) {
    let start = at + 2;
    let length = bytes.charCodeAt(at + 1);
    // NaN while the length's second byte is still to come.
    if (length > 127) length += (bytes.charCodeAt(start++) - 1) * 128;
    const end = start + length;
    if (end - at > MAX_PACKET_BYTES) {
      onPacket(TOO_LONG, "");
      return "";
    }
    if (!(end <= size)) break;
    const first = bytes.charCodeAt(at);
    if (first === PUBLISH) start += 2 + (bytes.charCodeAt(start) << 8) + bytes.charCodeAt(start + 1);
    onPacket(first, bytes.substr(start, end - start));
    at = end;
  }
  return bytes.substr(at);
}
