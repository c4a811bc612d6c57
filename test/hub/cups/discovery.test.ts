import { createHmac } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { parseProbe } from "../../../hub/cups/discovery.ts";
import { probe } from "../../../shared/cup/discovery.ts";
import { BEAT, connectCup, startLink } from "./wire.ts";

/** Sends the datagrams in order, and gives the first reply. */
async function firstReply(port, datagrams) {
  const socket = createSocket("udp4");
  onTestFinished(() => socket.close());
  await once(socket.bind(0, "127.0.0.1"), "listening");
  for (const datagram of datagrams) socket.send(datagram, port, "127.0.0.1");
  return String((await once(socket, "message"))[0]);
}

function reply(key, port, nonce) {
  const address = `knobel! 127.0.0.1 ${port} `;
  return (
    address +
    createHmac("sha256", key)
      .update(address + nonce)
      .digest("hex")
      .slice(0, 32)
  );
}

test.each(["127.0.0.1", "localhost", "0.0.0.0"])(
  "a hub on %s tells a paired cup the address that faces it, signed with the cup's key",
  async (host) => {
    const { registry, link } = await startLink({ host });
    const cup = registry.pair();
    const asked = probe(registry.hub, cup.id, "c0ffee");
    expect(await firstReply(link.discoveryPort, [asked])).toBe(reply(cup.key, link.mqttPort, "c0ffee"));
  },
);

test("strangers, revoked cups, other hubs' cups and rubbish get no reply", async () => {
  const { registry, link } = await startLink();
  const [cup, revoked] = [registry.pair(), registry.pair()];
  link.revoke(revoked.id);
  const unanswered = [
    probe(registry.hub, "nobody", "01"),
    probe(registry.hub, revoked.id, "02"),
    probe("other", cup.id, "03"),
    probe(registry.hub, cup.id, "4".repeat(33)),
    "",
    Buffer.alloc(8000, 0xff),
  ];
  const first = await firstReply(link.discoveryPort, [...unanswered, probe(registry.hub, cup.id, "05")]);
  expect(first).toBe(reply(cup.key, link.mqttPort, "05"));
});

test("a busy discovery port is only a warning", async () => {
  const { link } = await startLink();
  const second = await startLink({ discoveryPort: link.discoveryPort });
  expect(second.link.discoveryPort).toBeUndefined();
  expect(second.table.logged).toEqual([expect.stringMatching(/discovery port, UDP \d+, is in use/)]);
  expect(await (await connectCup(second)).ask(BEAT)).toMatchObject({ t: "view" });
});

test("a damaged datagram is a probe only if a cup could have written exactly those bytes", () => {
  const whole = Buffer.from(probe("k7m2pq", "x3f9ab", "0123456789abcdef"));
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(40), fc.uint8Array({ maxLength: 3 }), (at, cut, bytes) => {
      const datagram = Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)]);
      const read = parseProbe(datagram);
      return !read || datagram.equals(Buffer.from(probe(read.hub, read.cup, read.nonce), "ascii"));
    }),
    { numRuns: 5000 },
  );
});
