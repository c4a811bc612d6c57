import { createSocket } from "node:dgram";
import { once } from "node:events";
import fc from "fast-check";
import { generate } from "mqtt-packet";
import { expect, onTestFinished, test } from "vitest";
import { parseProbe } from "../../../hub/cups/discovery.ts";
import { signWith } from "../../../hub/cups/sha256.ts";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { standardThrow } from "../../../hub/sim/gestures.ts";
import { connectTcp } from "../../../hub/sim/virtual-cup.ts";
import { makeReply } from "../../../shared/cup/discovery.ts";
import { startLink } from "../../hub/cups/wire.ts";
import {
  FIRST_THROW,
  OPEN,
  otherBuild,
  rattles,
  startCup,
  startRig,
  startTable,
  statusOf,
  until,
  watch,
} from "../rig.ts";

const publish = (payload, more = {}) => generate({ cmd: "publish", topic: "down", payload, ...more });
const lastView = (rig) => rig.wire.received.findLast(({ t }) => t === "view");
const sealed = (rig, message) => publish(rig.wire.tap.forge(message));
const reply = (hub, { cup, key }, nonce, port) =>
  makeReply(signWith(key), nonce, { ip: "127.0.0.1", port, ...hub.link.admit(cup, 2) });
const inject = (rig, bytes) => rig.wire.line.emit("data", bytes);

/** Answers probes with whatever `answer` gives. */
async function startAnswering(answer) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  onTestFinished(() => void socket.close());
  const answering = { port: socket.address().port, nonces: [] };
  socket.on("message", (datagram, from) => {
    const { nonce } = parseProbe(datagram);
    answering.nonces.push(nonce);
    for (const text of answer(nonce)) socket.send(text, from.port, from.address);
  });
  return answering;
}

test("a cup finds its hub, logs in, and tells its build, signal and battery", async () => {
  const { hub } = await startRig();
  expect(hub.link.statuses()).toMatchObject([
    { online: true, firmware: readFirmware().id, rssi: -55, batteryMv: 3950 },
  ]);
});

test("it follows a hub that restarts on another port, and its lamps match the table again", async () => {
  const rig = await startRig({ offer: OPEN });
  await rig.hub.close();
  rig.cup.advance(20_000);
  const moved = await startLink({ registry: rig.hub.registry, discoveryPort: rig.settings.probePort });
  moved.table.offers.set(rig.id, { ...OPEN, permit: "later", dice: "655", keep: "h--" });
  await rig.online();
  await rig.pass(1000);
  expect(rig.cup.lamps()).toMatchObject({ dice: [6, 5, 5], holds: [true, false, false] });
});

test("buttons and lamps stay alive while it searches", async () => {
  const rig = await startRig({ offer: OPEN });
  await rig.hub.close();
  await until(() => statusOf(rig.cup).link === "searching");
  const seen = await watch(rig.cup, async () => {
    await rig.tap("hold1");
    await rig.tap("hold3");
    await rig.pass(2000);
  });
  expect(seen).toContainEqual(expect.objectContaining({ dice: [4, 2, 1], holds: [true, false, true] }));
});

test("a connection that falls silent is given up within eight seconds, and a slow one is not", async () => {
  const rig = await startRig();
  rig.stall();
  await rig.pass(4000);
  await rig.flow();
  expect(statusOf(rig.cup).link).toBe("online");
  rig.stall();
  rig.cup.advance(8200);
  expect(statusOf(rig.cup).link).toBe("searching");
  rig.wire.held = undefined;
  await rig.online();
  expect(rig.wire.connections).toBe(2);
});

test("a refused login is shown, tried again at leisure, and mended by the hub", async () => {
  const { hub, paired } = await startTable();
  const stranger = await startLink();
  let port = stranger.link.mqttPort;
  let tries = 0;
  const answering = await startAnswering((nonce) => [reply(hub, paired, nonce, port)]);
  const connect = (to) => {
    tries++;
    return connectTcp(to);
  };
  const cup = startCup({ settings: { ...paired, probePort: answering.port }, connect });
  await until(() => statusOf(cup).link === "refused");
  const seen = await watch(cup, () => cup.advance(4000));
  expect(seen).toContainEqual(expect.objectContaining({ holds: [true, true, true], stand: true }));
  expect([tries, rattles(seen)]).toEqual([1, 0]);
  port = hub.link.mqttPort;
  await until(() => cup.advance(40) ?? statusOf(cup).link === "online");
});

test("it believes no reply but one that is signed with its key over its latest probe", async () => {
  const { hub, paired } = await startTable();
  const signed = (key, nonce, port) => reply(hub, { ...paired, key }, nonce, port);
  const answering = await startAnswering((nonce) => [
    "knobel!",
    "x".repeat(500),
    signed("0".repeat(32), nonce, 1),
    signed(paired.key, "abc", 2),
    signed(paired.key, nonce, 3).replace(" 3 ", " 4 "),
    ...(answering.nonces.length > 2 ? [signed(paired.key, nonce, hub.link.mqttPort)] : []),
  ]);
  const ports = [];
  const connect = (to) => connectTcp({ ...to, port: ports.push(to.port) && hub.link.mqttPort });
  const cup = startCup({ settings: { ...paired, probePort: answering.port }, connect });
  await until(() => cup.advance(40) ?? statusOf(cup).link === "online");
  expect(new Set(ports)).toEqual(new Set([hub.link.mqttPort]));
  expect(new Set(answering.nonces).size).toBe(answering.nonces.length);
});

test("a throw goes through when every byte arrives by itself", async () => {
  const rig = await startRig({ offer: FIRST_THROW });
  rig.wire.deliver = (bytes) => [...bytes].map((byte) => Buffer.of(byte));
  await rig.cut();
  await rig.online();
  await rig.move(standardThrow());
  await rig.pass(300);
  await rig.tap("stand");
  expect(rig.cup.lamps().dice).toEqual([4, 2, 1]);
});

test.each([
  ["a length of 256 MB", () => Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f])],
  ["a packet over the limit", () => publish("x".repeat(1024))],
  ["a second login answer", () => Buffer.from([0x20, 2, 0, 0])],
  ["a message at QoS 1", () => publish("{}", { qos: 1, messageId: 1 })],
  ["a view without dice", (rig) => sealed(rig, { ...lastView(rig), n: 1e6, dice: undefined })],
])("%s costs a reconnection and nothing else", async (_, bytes) => {
  const rig = await startRig({ offer: OPEN });
  inject(rig, bytes(rig));
  expect(statusOf(rig.cup).link).toBe("searching");
  await rig.online();
  expect([rig.wire.connections, rig.cup.lamps().dice]).toEqual([2, [4, 2, 1]]);
});

test("an old view, whatever is not sealed, and an unknown kind of message change nothing", async () => {
  const rig = await startRig({ offer: OPEN });
  const view = { ...lastView(rig), dice: "111" };
  inject(rig, sealed(rig, view));
  for (const text of [JSON.stringify({ ...view, n: 1e6 }), "", "{", "x".repeat(16), "x".repeat(32)])
    inject(rig, publish(text));
  inject(rig, Buffer.from([0x30, 2, 9, 9]));
  rig.forge({ t: "from-the-future" });
  await rig.pass(100);
  expect([rig.wire.connections, rig.cup.lamps().dice]).toEqual([1, [4, 2, 1]]);
});

test("no bytes make it crash, and it always finds back to the table", async () => {
  const rig = await startRig({ offer: OPEN });
  const flipped = fc.nat().map((bit) => () => {
    const bytes = sealed(rig, { ...lastView(rig), dice: "111", n: 1e6 });
    bytes[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
    return bytes;
  });
  const noise = fc.uint8Array({ minLength: 1, maxLength: 300 }).map((bytes) => () => Buffer.from(bytes));
  await fc.assert(
    fc.asyncProperty(fc.oneof(flipped, noise), async (bytes) => {
      inject(rig, bytes());
      rig.cup.press("hold1");
      rig.cup.advance(80);
      rig.cup.release("hold1");
      rig.cup.move(standardThrow());
      rig.cup.advance(1400);
      await rig.cut();
      await rig.online();
      expect(rig.cup.errors).toEqual([]);
    }),
    { numRuns: 80 },
  );
});

test("a cup of another protocol version shows that, and stays connected for an update", async () => {
  const { hub, paired } = await startTable();
  const firmware = otherBuild("0.0.1-0123abcd", (code) => code.replace('t:"beat",v:2', 't:"beat",v:99'));
  const cup = startCup({ settings: paired, firmware });
  await until(() => statusOf(cup).link === "refused");
  expect(hub.link.statuses()).toMatchObject([{ online: true, firmware: firmware.id }]);
});
