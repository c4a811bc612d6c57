import fc from "fast-check";
import { generate, parser } from "mqtt-packet";
import { expect, test } from "vitest";
import {
  connectPacket,
  PUBLISH,
  publishPacket,
  splitPackets,
  subscribePacket,
  TOO_LONG,
} from "../../../firmware/link/packets.ts";
import { MAX_PACKET_BYTES } from "../../../shared/cup/protocol.ts";

function parsed(bytes) {
  const packets = [];
  parser()
    .on("packet", (packet) => packets.push(packet))
    .parse(Buffer.from(bytes, "latin1"));
  return packets;
}

const bytes = (maxLength) =>
  fc.uint8Array({ maxLength, size: "max" }).map((array) => Buffer.from(array).toString("latin1"));
const published = (payload) =>
  generate({ cmd: "publish", topic: "a/b", payload: Buffer.from(payload, "latin1") }).toString("latin1");

function readInPieces(stream, lengths, onPacket) {
  let unread = "";
  for (let at = 0, piece = 0; at < stream.length; at += lengths[piece++ % lengths.length]) {
    unread = splitPackets(unread + stream.substr(at, lengths[piece % lengths.length]), onPacket);
    expect(unread.length).toBeLessThan(MAX_PACKET_BYTES);
  }
  return unread;
}

const pieces = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 3000 })), { minLength: 1 });

test("an independent parser reads the cup's packets", () => {
  expect(parsed(connectPacket("user", "secret", "up", "gone") + subscribePacket("down"))).toMatchObject([
    {
      cmd: "connect",
      protocolVersion: 4,
      clean: true,
      keepalive: 10,
      clientId: "user",
      username: "user",
      password: Buffer.from("secret"),
      will: { topic: "up", payload: Buffer.from("gone"), qos: 0, retain: false },
    },
    { cmd: "subscribe", subscriptions: [{ topic: "down", qos: 0 }] },
  ]);
  fc.assert(fc.property(bytes(1000), (payload) => publishPacket("a/b", payload) === published(payload)));
});

test("packets are read the same however they are split or run together", () => {
  fc.assert(
    fc.property(fc.array(bytes(1000), { maxLength: 4 }), pieces, (payloads, lengths) => {
      const read = [];
      const left = readInPieces(payloads.map(published).join(""), lengths, (first, body) => read.push([first, body]));
      expect([read, left]).toEqual([payloads.map((payload) => [PUBLISH, payload]), ""]);
    }),
  );
});

test("any bytes at all are read or refused, and never pile up", () => {
  fc.assert(
    fc.property(bytes(3000), pieces, (stream, lengths) => {
      readInPieces(stream, lengths, (_first, body) => expect(body.length).toBeLessThan(MAX_PACKET_BYTES));
    }),
  );
});

test("a packet of the longest length is read, and one byte more is refused at its header", () => {
  const ofLength = (total) => published("x".repeat(total - 8));
  expect(ofLength(MAX_PACKET_BYTES)).toHaveLength(MAX_PACKET_BYTES);
  const kinds = [];
  for (const stream of [ofLength(MAX_PACKET_BYTES), ofLength(MAX_PACKET_BYTES + 1).slice(0, 3)])
    expect(splitPackets(stream, (first) => kinds.push(first))).toBe("");
  expect(kinds).toEqual([PUBLISH, TOO_LONG]);
});
