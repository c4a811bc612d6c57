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

const NONCE = "00c0ffee00c0ffee";

/** Checks the signature, and gives the words before it. */
function signedPart(reply, key, nonce) {
  const said = reply.slice(0, -32);
  expect(reply).toBe(said + createHmac("sha256", key).update(`${said}${nonce}`).digest("hex").slice(0, 32));
  return said.trim();
}

test.each(["127.0.0.1", "localhost", "0.0.0.0"])(
  "a hub on %s tells a paired cup the address that faces it, signed with the cup's key",
  async (host) => {
    const { registry, link } = await startLink({ host });
    const cup = registry.pair();
    const asked = probe(registry.hub, cup.id, NONCE);
    const said = signedPart(await firstReply(link.discoveryPort, [asked]), cup.key, NONCE);
    expect(said).toMatch(new RegExp(`^knobel! 127.0.0.1 ${link.mqttPort} ([0-9a-f]{16}) login\\1$`));
  },
);

test("strangers, revoked cups, other hubs' cups and rubbish get no reply", async () => {
  const { registry, link } = await startLink();
  const [cup, revoked] = [registry.pair(), registry.pair()];
  registry.revoke(revoked.id);
  const unanswered = [
    probe(registry.hub, "nobody", "1".repeat(16)),
    probe(registry.hub, revoked.id, "2".repeat(16)),
    probe("other", cup.id, "3".repeat(16)),
    probe(registry.hub, cup.id, "4".repeat(17)),
    "",
    Buffer.alloc(8000, 0xff),
  ];
  const first = await firstReply(link.discoveryPort, [...unanswered, probe(registry.hub, cup.id, NONCE)]);
  expect(signedPart(first, cup.key, NONCE)).toMatch(/^knobel! /);
});

test("a cup of protocol 1 gets no reply and is named once, but its probe says nothing of a cup that has played", async () => {
  const hub = await startLink();
  const [old, playing] = [hub.registry.pair({ name: "Alt" }), await connectCup(hub)];
  await playing.ask(BEAT);
  const oldProbes = [old, old, playing].map(({ id }) => `knobel? ${hub.registry.hub} ${id} ${"1".repeat(16)}`);
  const first = await firstReply(hub.link.discoveryPort, [...oldProbes, probe(hub.registry.hub, playing.id, NONCE)]);
  expect(signedPart(first, playing.key, NONCE)).toMatch(/^knobel! /);
  expect(hub.link.statuses()).toMatchObject([
    { online: true, protocol: "older", update: "failed" },
    { protocol: "ok" },
  ]);
  expect(hub.table.logged).toEqual([expect.stringMatching(/^Alt speaks protocol 1.*Flash it/)]);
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
      const words = read && `knobel? ${read.hub} ${read.cup} ${read.nonce}`;
      return !read || [words, `${words} ${read.version}`].includes(datagram.toString("latin1"));
    }),
    { numRuns: 5000 },
  );
});
