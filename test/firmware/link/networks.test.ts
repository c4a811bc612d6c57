import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { standardThrow } from "../../../hub/sim/gestures.ts";
import { SETTINGS_FILE } from "../../../shared/cup/settings.ts";
import { fixture } from "../../support/folders.ts";
import { FIRST_THROW, OPEN, owed, routerOf, startRig, statusOf, until } from "../rig.ts";

/** The one that the rig's cup was given by cable. */
const PUB = { ssid: "Pub", password: "" };
const OCHSEN = { ssid: "Zum Ochsen 🍺", password: "geheimes Paßwort" };
const CLUB = [OCHSEN, ...["Vereinsheim", "Annas Handy", "Keller"].map((ssid) => ({ ssid, password: `${ssid} 1234` }))];

async function startClub(options = {}) {
  const rig = await startRig(options);
  const { cup, hub } = rig;
  const inLine = () => until(() => hub.link.statuses()[0].settings === "current" || cup.advance(100));
  /** Switches the cup on where these are in reach, and gives the names that it asks for in that time. */
  function visit(wifis, ms = 40_000) {
    cup.pullBattery();
    cup.setAir({ routers: wifis.map(routerOf) });
    cup.powerOn();
    cup.evaluate(`global.asked = []; { const wifi = require("Wifi"), { connect } = wifi;
      wifi.connect = (...given) => (asked.push(given[0]), connect(...given)); }`);
    cup.advance(ms);
    return [...cup.evaluate("asked")];
  }
  return {
    ...rig,
    inLine,
    visit,
    async teach(...wifis) {
      for (const wifi of wifis) hub.registry.teachWifi(wifi);
      await inLine();
    },
    async forget(ssid) {
      hub.registry.forgetWifi(ssid);
      await inLine();
    },
    async playAt(...wifis) {
      visit(wifis, 0);
      await rig.online();
    },
    /** Whether it gets into one of these, without asking the hub. */
    joins(...wifis) {
      visit(wifis, 0);
      for (let ms = 0; ms < 40_000 && statusOf(cup).link === "wifi"; ms += 200) cup.advance(200);
      return statusOf(cup).link !== "wifi";
    },
  };
}

test("a cup learns four Wi-Fis beside its own, and reaches the hub through each", async () => {
  const club = await startClub();
  await club.teach(...CLUB);
  for (const wifi of [...CLUB, PUB]) await club.playAt(wifi);
  expect(club.wire.connections).toBe(6);
  expect(club.wire.received.map(({ t }) => t)).not.toContain("teach");
});

test("it tries the last good one first, and that costs no write", async () => {
  const club = await startClub();
  await club.teach(...CLUB);
  await club.playAt(CLUB[2]);
  const { freeBytes } = club.cup.storage;
  club.visit([PUB, ...CLUB], 0);
  expect(statusOf(club.cup).link).toBe("searching");
  await club.online();
  expect(club.cup.evaluate("asked.length")).toBe(0);
  club.cup.setAir({ routers: [routerOf(CLUB[2])] });
  await club.pass(10_000);
  expect([club.wire.connections, club.cup.storage.freeBytes]).toEqual([3, freeBytes]);
});

test("it moves on from a network that has no hub of its club, and plays on when it loses one in a game", async () => {
  const club = await startClub({ offer: FIRST_THROW });
  await club.teach(...CLUB);
  await club.playAt({ ...PUB, hubless: true }, CLUB[1]);
  club.cup.setAir({ routers: [routerOf(OCHSEN)] });
  await until(() => club.cup.advance(100) ?? statusOf(club.cup).link !== "online");
  await club.online();
  await club.pass(1000);
  await club.move(standardThrow());
  expect([club.kinds(), statusOf(club.cup).restarts]).toEqual([["shake", "slam"], 0]);
});

test("a cup that was off meanwhile is taught when it comes back, but not while it owes a throw", async () => {
  const club = await startClub({ offer: owed({ noise: "0".repeat(16), keep: "---" }) });
  club.cup.pullBattery();
  club.hub.registry.teachWifi(OCHSEN);
  await club.playAt(PUB);
  await club.pass(6000);
  expect(club.hub.link.statuses()[0].settings).toBe("pending");
  const changes = club.hub.table.statusChanges;
  await club.offer(OPEN);
  await club.inLine();
  expect(club.hub.table.statusChanges).toBeGreaterThan(changes);
  expect(club.joins(OCHSEN)).toBe(true);
});

test("a forgotten network is not asked for again, but the one in use stays until another has worked", async () => {
  const club = await startClub();
  await club.teach(...CLUB);
  await club.forget("Keller");
  await club.forget("Pub");
  expect(club.visit([])).not.toContain("Keller");
  await club.playAt(PUB);
  await club.playAt(OCHSEN);
  expect(new Set(club.visit([]))).toEqual(new Set(CLUB.slice(0, 3).map((wifi) => routerOf(wifi).ssid)));
});

test("a wrong password never replaces one that has worked, and the right new one does once it works", async () => {
  const club = await startClub();
  await club.teach(OCHSEN);
  await club.playAt(OCHSEN);
  await club.playAt(PUB);
  for (let typo = 0; typo < 10; typo++) await club.teach({ ...OCHSEN, password: `vertippt ${typo}` });
  await club.playAt(OCHSEN);
  const renewed = { ...OCHSEN, password: "das neue Paßwort" };
  await club.teach(renewed);
  await club.playAt(renewed);
  expect([club.joins(PUB), club.joins(OCHSEN)]).toEqual([true, false]);
});

test("whatever the host teaches and forgets, a cup gets into the Wi-Fi where it last played, and into all that are taught", async () => {
  const names = fc.constantFrom("Pub", "A", "B", "C");
  const wifi = fc.record({ ssid: names, password: fc.constantFrom("", "password", "drowssap") });
  const step = fc.oneof(fc.record({ teach: wifi }), fc.record({ forget: names }), fc.record({ go: fc.nat() }));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
      const club = await startClub();
      const taught = () => club.hub.registry.wifis().taught;
      let last = PUB;
      for (const { teach, forget, go } of steps) {
        if (teach) await club.teach(teach);
        else if (forget) await club.forget(forget);
        else {
          last = taught()[go % taught().length] ?? last;
          await club.playAt(last);
        }
      }
      for (const one of [last, ...taught()]) expect(club.joins(one), one.ssid).toBe(true);
      club.cup.stop();
      await club.hub.close();
    }),
    { numRuns: 8 },
  );
});

test("power lost at any step of any write leaves a cup that reaches the hub, and learns the rest", async () => {
  const club = await startClub();
  const { storage } = club.cup;
  await club.teach(OCHSEN);
  await club.playAt(OCHSEN);
  const leftBehind = [];
  storage.beforeStep = () => leftBehind.push(new Map(storage.files));
  await club.teach(CLUB[1]);
  await club.playAt(CLUB[1]);
  storage.beforeStep = undefined;

  expect(leftBehind.length).toBeGreaterThanOrEqual(8);
  for (const left of leftBehind) {
    storage.files.clear();
    for (const [name, bytes] of left) storage.files.set(name, bytes);
    await club.playAt(OCHSEN);
    await club.inLine();
    expect(club.joins(CLUB[1])).toBe(true);
  }
});

test("a cup without room writes nothing, stays pending and plays", async () => {
  const club = await startClub({ offer: FIRST_THROW });
  club.cup.storage.freeBytes = 2000;
  club.hub.registry.teachWifi(OCHSEN);
  await club.pass(6000);
  await club.move(standardThrow());
  expect([club.cup.storage.freeBytes, club.hub.link.statuses()[0].settings]).toEqual([2000, "pending"]);
  expect(club.kinds()).toEqual(["shake", "slam"]);
});

test("feel and brightness come over the air, take effect at once, and outlast a restart without the hub", async () => {
  const club = await startClub({ offer: FIRST_THROW, settings: { brightness: 80 } });
  club.hub.registry.set(club.id, { feel: "button" });
  await club.inLine();
  await club.pass(3000);
  await club.tap("stand");
  expect([club.kinds(), club.cup.lamps().brightness]).toEqual([["shake", "slam"], 0.8]);
  club.hub.registry.set(club.id, { brightness: 25 });
  await club.inLine();
  await club.pass(2000);
  expect(club.cup.lamps().brightness).toBe(0.25);
  club.visit([], 100);
  expect(club.cup.lamps().brightness).toBe(0.25);
});

test("flashing puts the cable's Wi-Fi first and keeps the others, unless the cup changes clubs", async () => {
  const club = await startClub();
  await club.teach(OCHSEN);
  await club.forget("Pub");
  await club.playAt(OCHSEN);
  function flash(settings) {
    const { files } = club.cup.storage;
    for (const { name, bytes } of readFirmware().files) files.set(name, bytes);
    files.set(SETTINGS_FILE, JSON.stringify({ ...club.settings, ...settings }));
  }
  flash({});
  expect([club.joins(PUB), club.joins(OCHSEN)]).toEqual([true, true]);
  flash({ cup: "other" });
  expect([club.joins(PUB), club.joins(OCHSEN)]).toEqual([true, false]);
});

test("what a cup of this release has learned opens whole", async () => {
  const club = await startClub();
  const stored = readFileSync(fixture("cup-learned-1.json"), "latin1").replace("abc123", club.id);
  club.cup.storage.files.set("knobel.0", stored);
  expect([club.joins(OCHSEN), club.joins(CLUB[1]), club.joins(PUB)]).toEqual([true, true, false]);
  expect(club.cup.lamps().brightness).toBe(0.4);
});
