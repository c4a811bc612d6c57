// What somebody can do who has recorded all of a cup's traffic and has read the source, but has not the key.

import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { generate, parser } from "mqtt-packet";
import { describe, expect, onTestFinished, test } from "vitest";
import { allAccounts } from "../../../hub/cups/broker/accounts.ts";
import { mosquittoFolder, writeMosquittoFiles } from "../../../hub/cups/broker/mosquitto.ts";
import { openRegistry } from "../../../hub/cups/registry.ts";
import { sealOf } from "../../../hub/cups/seal.ts";
import { sha256 } from "../../../hub/cups/sha256.ts";
import { standardThrow } from "../../../hub/sim/gestures.ts";
import { connectTcp } from "../../../hub/sim/virtual-cup.ts";
import { rollDice } from "../../../shared/cup/dice.ts";
import { startLink } from "../../hub/cups/wire.ts";
import { recordAir } from "../../support/air.ts";
import { scratch } from "../../support/folders.ts";
import { MOSQUITTO, startMosquitto } from "../../support/mosquitto.ts";
import { COVERED, FIRST_THROW, OPEN, owed, settingsFor, startCup, statusOf, until } from "../rig.ts";

const WIFI = { ssid: "Zum Ochsen", password: "korn und bier" };

/** A cup shows an open throw, is taught a Wi-Fi, blinks, and makes a covered throw, all of it recorded. */
async function recordedThrow({ outside, ticket = randomBytes(16).toString("hex"), wifi = WIFI }) {
  const registry = openRegistry(scratch());
  const paired = registry.pair();
  const folder = mosquittoFolder(registry.dataDir);
  writeMosquittoFiles(folder, allAccounts(registry, [paired]));
  const hub = await startLink({ registry, brokerUrl: outside ? (await startMosquitto(folder)).url : undefined });
  const offer = (next) => void hub.table.offers.set(paired.id, next);
  hub.table.judge = (_id, action) => offer(action.t === "shake" ? { ...owed(action), ticket } : COVERED);
  const air = await recordAir(hub.link.discoveryPort);
  const cup = startCup({ settings: { ...settingsFor(hub, paired), probePort: air.probePort }, connect: air.connect });
  /** The cup's time moves on only once the hub has answered, so that two recordings can be compared. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 40) {
      const [said, heard] = [air.payloads("up").length, air.payloads("down").length];
      cup.advance(40);
      if (air.payloads("up").length > said) await until(() => air.payloads("down").length > heard);
    }
  }

  offer({ ...OPEN, dice: "655" });
  await until(() => statusOf(cup).link === "online");
  registry.teachWifi(wifi);
  await until(() => hub.link.statuses()[0].settings === "current" || cup.advance(40));
  hub.link.blink(paired.id);
  await until(() => cup.advance(40) ?? cup.lamps().rattle);
  offer(FIRST_THROW);
  await pass(4000);
  const before = { up: air.payloads("up").length, down: air.payloads("down").length };
  cup.move(standardThrow());
  await pass(4000);
  const [{ noise }, { dice }] = hub.table.actions;
  expect(dice).toBe(rollDice(sha256, noise, ticket, 3));
  const lengths = (way) => air.payloads(way).map(({ length }) => length);
  const throwLengths = ["up", "down"].map((way) => lengths(way).slice(before[way]));
  return { hub, air, cup, paired, noise, ticket, dice, lengths, throwLengths };
}

/** The cup's nonce and the hub's challenge, which cross the air in the clear. */
function freshValues({ datagrams }) {
  const [asked, told] = datagrams.slice(-2).map((datagram) => String(datagram).split(" "));
  return [asked[3], told[3]];
}

/** Connects to the broker, writes these bytes, and gives the packets that come back. */
function dial(port, bytes) {
  const socket = connectTcp({ host: "127.0.0.1", port }).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  const packets = [];
  const reader = parser().on("packet", (packet) => packets.push(packet));
  socket.on("data", (chunk) => reader.parse(chunk)).write(Buffer.concat(bytes));
  return { socket, packets };
}

describe.each([["the built-in broker", false], ...(MOSQUITTO ? [["Mosquitto", true]] : [])])("at %s", (_, outside) => {
  test("the recording holds no secret in any spelling, and nothing in it serves as the key", async () => {
    const { air, paired, noise, ticket, dice } = await recordedThrow({ outside });
    const recording = air.everything();
    for (const secret of [paired.key, noise, ticket, WIFI.password, WIFI.ssid, `"${dice}"`, "slam"]) {
      const spellings = [
        secret,
        btoa(secret).slice(0, -4),
        Buffer.from(secret).toString("hex"),
        Buffer.from(secret, "hex"),
      ];
      for (const spelling of spellings.filter(({ length }) => length > 3))
        expect(recording.includes(spelling), secret).toBe(false);
    }

    const fresh = freshValues(air);
    const opened = (key) => air.payloads("down").flatMap((frame) => sealOf(key, ...fresh).open("down", frame) ?? []);
    const candidates = recording.toString("latin1").match(/[0-9a-f]{16,32}/g);
    expect(candidates.length).toBeGreaterThan(3);
    expect(candidates.flatMap(opened)).toEqual([]);
    // The recording is whole: with the key, it tells all.
    expect(opened(paired.key).join()).toContain(ticket);
    expect(opened(paired.key).join()).toContain(btoa(WIFI.password));

    const blocks = [...air.payloads("up").map((payload) => payload.subarray(16)), ...air.payloads("down")].flatMap(
      (frame) => frame.toString("hex").match(/.{32}/g),
    );
    expect(new Set(blocks).size).toBe(blocks.length);
  });

  test("played back to the hub, whole or changed, it moves nothing", async () => {
    const { hub, air, cup, paired } = await recordedThrow({ outside });
    const [{ port, bytes, packets }] = air.connections;
    cup.pullBattery();
    await until(() => !hub.link.statuses()[0].online);
    hub.table.actions.length = 0;
    const [nonce] = freshValues(air);
    const stranger = sealOf("0".repeat(32), nonce, hub.link.admit(paired.id, 2).challenge);
    const stand = { n: 1e6, t: "stand", permit: COVERED.permit };
    const { topic } = packets.up.at(-1);
    const forged = [
      JSON.stringify(stand),
      Buffer.concat([Buffer.from(nonce), stranger.close("up", stand)]),
      ...air.payloads("down").map((frame) => Buffer.concat([Buffer.from(nonce), frame])),
    ].map((payload) => generate({ cmd: "publish", topic, payload }));
    // The hub answers a nonce that it does not know, which shows that it has read all before it.
    const last = generate({ cmd: "publish", topic, payload: "f".repeat(16) });
    const thief = dial(port, [...bytes.up, ...forged, last]);
    if (outside) await until(() => thief.packets.some(({ payload }) => String(payload) === "f".repeat(16)));
    else await once(thief.socket, "close");

    expect(thief.packets[0]).toMatchObject({ cmd: "connack", returnCode: outside ? 0 : 5 });
    expect(thief.packets.filter(({ payload }) => payload?.length > 16)).toEqual([]);
    expect([hub.table.actions, hub.link.statuses()[0].online]).toEqual([[], false]);
  });

  test("played back to the cup, on this connection or the next, it shows no view and gives no order", async () => {
    const { air, cup } = await recordedThrow({ outside });
    const recorded = [...air.payloads("down"), ...air.payloads("up").map((payload) => payload.subarray(16))];
    for (const restarted of [false, true]) {
      if (restarted) {
        cup.pullBattery();
        cup.powerOn();
        await until(() => statusOf(cup).link === "online");
      }
      const { line } = air.connections.at(-1);
      const stored = new Map(cup.storage.files);
      for (const payload of recorded) {
        line.emit("data", generate({ cmd: "publish", topic: "down", payload }));
        cup.advance(40);
        expect(cup.lamps()).toMatchObject({ dice: [0, 0, 0], rattle: false });
      }
      expect([cup.storage.files, statusOf(cup).link]).toEqual([stored, "online"]);
    }
  });
});

test("the number and lengths of the messages depend neither on the dice nor on a password", async () => {
  const one = await recordedThrow({ ticket: "1".repeat(32), wifi: { ssid: "A", password: "" } });
  const other = await recordedThrow({
    ticket: "2".repeat(32),
    wifi: { ssid: "x".repeat(31), password: "y".repeat(63) },
  });
  expect(one.dice).not.toBe(other.dice);
  expect(one.throwLengths).toEqual(other.throwLengths);
  expect([one, other].map(({ lengths }) => Math.max(...lengths("down")))).toEqual([272, 272]);
});

test("a cup whose random generator is stuck still seals each connection differently", async () => {
  const hub = await startLink();
  const air = await recordAir(hub.link.discoveryPort);
  const settings = { ...settingsFor(hub), probePort: air.probePort };
  for (const _ of [1, 2]) {
    const cup = startCup({ settings, connect: air.connect });
    await until(() => statusOf(cup).link === "online");
    cup.stop();
  }
  const [first, second] = air.connections.map(({ packets }) => packets.up.find(({ payload }) => payload).payload);
  expect(first.subarray(0, 16)).toEqual(second.subarray(0, 16));
  expect(first.subarray(16, 48)).not.toEqual(second.subarray(16, 48));
});

test("a frame is what the manual says: an HMAC as tag and IV, and then AES-256-CBC", async () => {
  const [key, nonce, challenge] = ["k".repeat(32), "n".repeat(16), "c".repeat(16)];
  const mac = (text) => createHmac("sha256", key).update(text).digest();
  const text = '{"n":1,"t":"ok"}';
  const tag = mac(`down ${nonce}${challenge}${text}`).subarray(0, 16);
  const aes = await crypto.subtle.importKey("raw", mac(`cipher ${nonce}${challenge}`), "AES-CBC", false, ["encrypt"]);
  const body = Buffer.from(await crypto.subtle.encrypt({ name: "AES-CBC", iv: tag }, aes, Buffer.from(text)), 0, 16);
  expect(sealOf(key, nonce, challenge).close("down", JSON.parse(text))).toEqual(Buffer.concat([tag, body]));
});
