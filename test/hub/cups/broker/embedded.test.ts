import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import fc from "fast-check";
import { generate } from "mqtt-packet";
import { expect, onTestFinished, test } from "vitest";
import { cupAccount, eventsTopic, hubAccount, lightsAccount } from "../../../../hub/cups/broker/accounts.ts";
import { openRegistry } from "../../../../hub/cups/registry.ts";
import { scratch } from "../../../support/folders.ts";
import { speakerFor } from "../../../support/sealed.ts";
import { BEAT, connectCup, IDLE, logIn, startLink } from "../wire.ts";

const STAND = { t: "stand", permit: "p1" };
const closed = (emitter) => new Promise((resolve) => emitter.once("close", resolve));

async function rawSocket({ link }) {
  const socket = connect({ port: link.mqttPort, host: "127.0.0.1", noDelay: true }).on("error", () => {});
  onTestFinished(() => socket.destroy());
  await once(socket.resume(), "connect");
  return socket;
}

const login = ({ user, password }) => generate({ cmd: "connect", clientId: user, username: user, password });

test("only a paired cup with its own password gets in", async () => {
  const { registry, link } = await startLink();
  const [cup, other] = [registry.pair(), registry.pair()];
  const { login } = link.admit(cup.id, 2);
  const account = cupAccount(registry.hub, cup, login);
  const strangers = [
    cupAccount(registry.hub, cup),
    {},
    { user: account.user },
    { ...account, password: cup.key },
    { ...account, password: cupAccount(registry.hub, other, login).password },
    cupAccount(registry.hub, { ...cup, id: "nobody" }, login),
    cupAccount("other", cup, login),
    hubAccount(registry),
  ];
  for (const stranger of strangers) await expect(logIn(link.mqttPort, stranger)).rejects.toThrow(/Not authorized/);
  expect((await logIn(link.mqttPort, account)).client.connected).toBe(true);
});

test("a revoked cup is thrown out and stays out", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  await cup.ask(BEAT);
  const thrownOut = closed(cup.client);
  hub.registry.revoke(cup.id);
  await thrownOut;
  expect(hub.link.statuses()).toEqual([]);
  await expect(logIn(hub.link.mqttPort, cup.account)).rejects.toThrow(/Not authorized/);
});

test("a cup hears no other cup, also by wildcard or through a kept session", async () => {
  const hub = await startLink();
  const [nosy, victim] = [await connectCup(hub, undefined, { clean: false }), await connectCup(hub)];
  for (const topic of [victim.up, victim.down, "#", "knobel/+/cup/+/down", "$SYS/#", [victim.down, nosy.down]]) {
    await expect(nosy.client.subscribeAsync(topic)).rejects.toThrow(/Subscribe error/);
  }
  const again = await connectCup(hub, nosy, { clean: false });
  expect(again.client.connackPacket.sessionPresent).toBe(false);
  await victim.ask(BEAT);
  expect(await again.ask(BEAT)).toMatchObject({ t: "view" });
});

test("a cup that speaks for another, for the hub or for the broker is thrown out unheard, as is its will", async () => {
  const hub = await startLink();
  const victim = await connectCup(hub);
  for (const topic of [victim.up, victim.down, eventsTopic(hub.registry.hub), "$SYS/x/new/clients"]) {
    const forger = await connectCup(hub, undefined, { will: { topic, payload: victim.pack(STAND) } });
    forger.client.publish(topic, victim.pack(STAND));
    await closed(forger.client);
  }
  expect(await victim.ask(BEAT)).toMatchObject({ t: "view", n: 1 });
  expect(hub.table.actions).toEqual([]);
});

test("a message sent right behind a wrong login reaches nobody", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  const socket = await rawSocket(hub);
  const stand = generate({ cmd: "publish", topic: cup.up, payload: cup.pack(STAND) });
  socket.write(Buffer.concat([login({ ...cup.account, password: "guess" }), stand]));
  await closed(socket);
  expect(await cup.ask(BEAT)).toMatchObject({ t: "view", n: 1 });
});

test("nobody evicts a cup or the hub by taking its client id, but a cup replaces its own dead connection", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  for (const clientId of [cup.account.user, hubAccount(hub.registry).user]) {
    await connectCup(hub, undefined, { clientId });
    await logIn(hub.link.mqttPort, lightsAccount(hub.registry), { clientId });
  }
  expect(await cup.ask(BEAT)).toMatchObject({ t: "view" });
  const replaced = closed(cup.client);
  const again = await connectCup(hub, cup, { clientId: "anything" });
  await replaced;
  expect(await again.ask(BEAT)).toMatchObject({ t: "view", n: 1 });
  expect(hub.link.statuses()[0].online).toBe(true);
});

test("a message that asks to be retained is delivered like any other, and one above QoS 0 is refused", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  cup.client.publish(cup.up, cup.pack(STAND), { retain: true });
  expect(await cup.next()).toMatchObject({ re: "p1" });
  cup.client.publish(cup.up, cup.pack(STAND), { qos: 2 }, () => {});
  await closed(cup.client);
  expect(hub.table.actions).toHaveLength(1);
});

test("an oversized packet is refused from its header, before and after the login", async () => {
  const hub = await startLink({ limits: { loginMs: 600_000 } });
  const stranger = await rawSocket(hub);
  stranger.write(Buffer.from([0x10, 0xff, 0xff, 0xff, 0x7f]));
  await closed(stranger);
  const cup = await connectCup(hub);
  cup.client.stream.write(Buffer.from([0x30, 0x80, 0x08]));
  await closed(cup.client);
  expect(hub.table.logged).toEqual(Array(2).fill("Closed: it announced a packet of more than 1024 bytes"));
});

test("a socket that does not log in is closed", async () => {
  await closed(await rawSocket(await startLink({ limits: { loginMs: 50 } })));
});

test("idle sockets push each other out, and neither a playing cup nor a new one", async () => {
  const hub = await startLink({ limits: { waitingSockets: 4, loginMs: 600_000 } });
  const playing = await connectCup(hub);
  const idle = [];
  for (let count = 0; count < 12; count++) idle.push(await rawSocket(hub));
  await expect.poll(() => idle.filter((socket) => !socket.closed).length).toBe(4);
  for (const cup of [playing, await connectCup(hub)]) expect(await cup.ask(BEAT)).toMatchObject({ t: "view" });
});

test("a cup past the rate limit is slowed down and loses nothing", async () => {
  const hub = await startLink({ limits: { packetsPerSecond: 200 } });
  const cup = await connectCup(hub);
  const permits = Array.from({ length: 300 }, (_, number) => `p${number}`);
  for (const permit of permits) cup.say({ ...STAND, permit });
  await expect.poll(() => cup.inbox.map((view) => view.re)).toEqual(permits);
  cup.inbox.length = 0;
  expect(await cup.ask(STAND)).toMatchObject({ n: 301 });
});

test("the lights hear the public events and nothing else, and cannot speak", async () => {
  const hub = await startLink({ limits: { lights: 2 } });
  const account = lightsAccount(hub.registry);
  const lamps = [await logIn(hub.link.mqttPort, account), await logIn(hub.link.mqttPort, account)];
  await expect(logIn(hub.link.mqttPort, account)).rejects.toThrow(/Not authorized/);
  const topic = `knobel/${hub.registry.hub}/events`;
  for (const { client } of lamps) await client.subscribeAsync(topic);
  await expect(lamps[0].client.subscribeAsync("knobel/#")).rejects.toThrow(/Subscribe error/);
  hub.link.announce({ type: "honecker", player: "Jürgen" });
  for (const lamp of lamps) expect(await lamp.next()).toEqual({ type: "honecker", player: "Jürgen" });
  lamps[0].client.publish(topic, "{}");
  await closed(lamps[0].client);
  expect((await logIn(hub.link.mqttPort, account)).client.connected).toBe(true);
});

test("600 cups log in at once, and each gets its own views", async () => {
  const folder = scratch();
  const key = "ab".repeat(16);
  const paired = Array.from({ length: 600 }, (_, n) => ({ id: `c${n}`, key, name: "", colour: "red", virtual: true }));
  writeFileSync(join(folder, "cups.json"), JSON.stringify({ version: 1, hub: "big", key, cups: paired }));
  const hub = await startLink({ registry: openRegistry(folder), limits: { loginMs: 600_000 } });
  const cups = await Promise.all(paired.map((cup) => connectCup(hub, cup, { connectTimeout: 600_000 })));
  for (const cup of cups) cup.say(BEAT);
  await expect.poll(() => cups.every((cup) => cup.inbox.length === 1)).toBe(true);
  for (const { id } of cups) hub.table.offers.set(id, { ...IDLE, permit: id });
  hub.link.refresh(cups.map((cup) => cup.id));
  await expect.poll(() => cups.map((cup) => cup.inbox[1]?.permit)).toEqual(cups.map((cup) => cup.id));
});

test("damaged packets from one client never disturb another", async () => {
  const hub = await startLink();
  const bystander = await connectCup(hub);
  const cup = hub.registry.pair();
  function session() {
    const admission = hub.link.admit(cup.id, 2);
    const account = cupAccount(hub.registry.hub, cup, admission.login);
    return Buffer.concat([
      login(account),
      generate({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic: account.reads[0], qos: 1 }] }),
      generate({
        cmd: "publish",
        topic: account.writes[0],
        payload: speakerFor(cup.key, admission.challenge).pack(STAND),
      }),
      generate({ cmd: "pubrel", messageId: 2 }),
      generate({ cmd: "unsubscribe", messageId: 3, unsubscriptions: account.reads }),
    ]);
  }
  const damage = fc.array(fc.tuple(fc.nat(session().length - 1), fc.nat(255)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = session();
      for (const [at, byte] of changes) bytes[at] = byte;
      const socket = await rawSocket(hub);
      socket.write(bytes);
      expect(await bystander.ask(BEAT)).toMatchObject({ t: "view" });
      socket.destroy();
    }),
    { numRuns: 300 },
  );
  expect(hub.table.actions.length).toBeGreaterThan(0);
});
