import { expect, test } from "vitest";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { standardThrow } from "../../../hub/sim/gestures.ts";
import { startLink } from "../../hub/cups/wire.ts";
import { FIRST_THROW, otherBuild, startRig, statusOf, until } from "../rig.ts";

const OLD = readFirmware().id;
const NEW = otherBuild("99.0.0-0123abcd");
const NEWER = otherBuild("100.0.0-0123abcd");

/** A cup with the built firmware, at a hub that has `firmware` and offers it once `between.games` is set. */
async function startUpdate(firmware = NEW, options = {}) {
  const between = { games: false };
  const rig = await startRig({ link: { firmware, mayUpdate: () => between.games }, ...options });
  const status = () => rig.hub.link.statuses()[0];
  const run = (condition) => until(() => condition() || rig.cup.advance(100));
  return { ...rig, between, status, run };
}

async function restartHub({ hub, settings, between }, firmware) {
  await hub.close();
  return startLink({
    registry: hub.registry,
    discoveryPort: settings.probePort,
    firmware,
    mayUpdate: () => between.games,
  });
}

async function reboot(rig) {
  rig.cup.pullBattery();
  rig.cup.powerOn();
  await rig.online();
  return statusOf(rig.cup).id;
}

test("an update waits for the end of the game, is kept across a restart, and plays", async () => {
  const rig = await startUpdate(NEW, { offer: FIRST_THROW });
  await rig.pass(10_000);
  expect(rig.status()).toMatchObject({ firmware: OLD, update: "outdated" });
  rig.between.games = true;
  await rig.run(() => rig.status().firmware === NEW.id);
  await rig.online();
  await rig.pass(100_000);
  expect(rig.status().restarts).toBe(0);
  expect(await reboot(rig)).toBe(NEW.id);
  await rig.move(standardThrow());
  expect([rig.kinds(), rig.status().update]).toEqual([["shake", "slam"], "current"]);
});

test("the next update goes into the other slot, and the flashed files are never touched", async () => {
  const rig = await startUpdate();
  rig.between.games = true;
  await rig.run(() => rig.status().firmware === NEW.id);
  await rig.online();
  const hub = await restartHub(rig, NEWER);
  await rig.run(() => hub.link.statuses()[0].firmware === NEWER.id);
  const ids = ["", "a.", "b."].map((slot) => /firmware:"(.*?)"/.exec(rig.cup.storage.files.get(`${slot}cup.js`))[1]);
  expect(ids).toEqual([OLD, NEW.id, NEWER.id]);
});

test("a cup from a later release, and one with a low battery, are offered nothing", async () => {
  const [later, low] = [await startUpdate(otherBuild("0.0.9-0123abcd")), await startUpdate()];
  low.cup.setBattery(3400);
  await low.pass(30_000);
  for (const rig of [later, low]) {
    rig.between.games = true;
    await rig.pass(6000);
    expect(rig.wire.received.map(({ t }) => t)).not.toContain("update");
  }
});

test("a download pauses when a game begins, and goes on where it was", async () => {
  const rig = await startUpdate();
  const fetches = () => rig.wire.sent.filter(({ t }) => t === "fetch");
  rig.between.games = true;
  rig.cup.storage.beforeStep = () => {
    if (fetches().length === 5) rig.between.games = false;
  };
  await rig.run(() => fetches().length > 5);
  await rig.pass(6000);
  expect(fetches()).toHaveLength(6);
  rig.between.games = true;
  await rig.run(() => fetches().length > 6);
  expect(fetches()[6].at).toBe(fetches()[5].at);
  await rig.run(() => rig.status().firmware === NEW.id);
});

test("the cup says so when its flash holds something else than it was sent, and keeps its build", async () => {
  const rig = await startUpdate();
  const { files } = rig.cup.storage;
  rig.cup.storage.beforeStep = () => {
    if (files.get("a.cup.js")?.startsWith("var")) files.set("a.cup.js", files.get("a.cup.js").replace("var", "war"));
  };
  rig.between.games = true;
  await rig.run(() => rig.status().update === "failed");
  expect(rig.wire.sent).toContainEqual(expect.objectContaining({ t: "updated", result: "damaged" }));
  expect(await reboot(rig)).toBe(OLD);
});

test("a cup without room writes nothing", async () => {
  const rig = await startUpdate();
  rig.cup.storage.freeBytes = 20_000;
  rig.between.games = true;
  await rig.run(() => rig.status().update === "failed");
  expect(rig.cup.storage.freeBytes).toBe(20_000);
});

test.each([
  ["does nothing at all", () => "0"],
  ["cannot log in", (code) => code.replace('"MQTT"', '"MQTX"')],
  ["speaks another protocol", (code) => code.replace('t:"beat",v:2', 't:"beat",v:99')],
])("the cup falls back from a build that %s, and the hub gives up", async (_, change) => {
  const broken = otherBuild(NEW.id, change);
  expect(broken.files).not.toEqual(NEW.files);
  const rig = await startUpdate(broken);
  rig.between.games = true;
  await until(() => {
    rig.cup.advance(rig.cup.evaluate("knobelBoot.slot") ? 2000 : 100);
    return rig.status().update === "failed" && rig.cup.evaluate("knobelBoot.slot") === "a.";
  });
  rig.cup.advance(91_000);
  await rig.online();
  await rig.pass(6000);
  expect(rig.status()).toMatchObject({ firmware: OLD, update: "failed" });
});

test("a build on trial takes no further update, which would overwrite its way back", async () => {
  const rig = await startUpdate(otherBuild(NEW.id, (code) => code.replace('t:"beat",v:2', 't:"beat",v:99')));
  rig.between.games = true;
  await rig.run(() => rig.status().firmware === NEW.id);
  const hub = await restartHub(rig, NEWER);
  await rig.run(() => hub.link.statuses()[0].online && rig.wire.received.some(({ id }) => id === NEWER.id));
  expect(rig.wire.sent.map(({ t }) => t)).not.toContain("fetch");
});

test("power lost at any step of any write, in a first or a second update, leaves a cup that reaches the hub", async () => {
  const rig = await startUpdate();
  const { files } = rig.cup.storage;
  const leftBehind = [];
  const confirmed = (slot) => files.get("knobel.slots")?.includes(`"good":"${slot}"`);
  rig.cup.storage.beforeStep = () => leftBehind.push(new Map(files));
  rig.between.games = true;
  await rig.run(() => confirmed("a."));
  await restartHub(rig, NEWER);
  await rig.run(() => confirmed("b."));
  rig.cup.storage.beforeStep = undefined;
  rig.between.games = false;

  const survivors = [];
  for (const left of leftBehind) {
    files.clear();
    for (const [name, bytes] of left) files.set(name, bytes);
    survivors.push(await reboot(rig));
  }
  expect(survivors.length).toBeGreaterThan(150);
  expect(new Set(survivors)).toEqual(new Set([OLD, NEW.id, NEWER.id]));
});
