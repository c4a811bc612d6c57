import { expect, test } from "vitest";
import { signWith } from "../../../hub/cups/sha256.ts";
import { hotspotOf } from "../../../shared/cup/hotspot.ts";
import { routerOf, startCup, startRig, statusOf } from "../rig.ts";

const NEW_PUB = { ssid: "Bräu & Söhne +1", password: "50% = die Hälfte" };

const formOf = (fields) => String(new URLSearchParams(fields));

function hold(cup, buttons = ["hold2", "stand"], ms = 3200) {
  for (const button of buttons) cup.press(button);
  cup.advance(ms);
  for (const button of buttons) cup.release(button);
  cup.advance(200);
}

/** A cup in a pub whose Wi-Fi it does not know. */
async function stranded() {
  const rig = await startRig();
  rig.cup.setAir({ routers: [routerOf(NEW_PUB)] });
  rig.cup.advance(10_000);
  return rig;
}

test("a phone on the cup's own network gives it the pub's Wi-Fi, and the old one still works", async () => {
  const rig = await stranded();
  const { cup, settings } = rig;
  hold(cup);
  expect(cup.hotspot()).toMatchObject({ ...hotspotOf(signWith(settings.key), rig.id), authMode: "wpa2" });
  expect(cup.lamps()).toMatchObject({ dice: [0, 0, 0], holds: [false, true, false], stand: true });
  expect(cup.hotspot().visit()).toMatch(/In welchem WLAN.*Which Wi-Fi/);
  expect(cup.hotspot().visit(formOf(NEW_PUB))).toMatch(/Gespeichert.*Saved/);
  await rig.online();
  expect([cup.hotspot(), statusOf(cup).restarts]).toEqual([undefined, 0]);
  cup.pullBattery();
  cup.setAir({ routers: [{ ssid: "Pub", password: "" }] });
  cup.powerOn();
  await rig.online();
});

test("no cup opens it by itself, by a short press or a palm, while it has its hub, or unpaired", async () => {
  const [online, { cup }, unpaired] = [(await startRig()).cup, await stranded(), startCup()];
  hold(online);
  hold(unpaired);
  hold(cup, ["hold2", "stand"], 2500);
  hold(cup, ["hold1", "hold2", "stand"], 5000);
  cup.advance(4 * 60_000);
  expect([online, cup, unpaired].map((one) => one.hotspot())).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["after five minutes", (cup) => cup.advance(1500)],
  ["at a press", (cup) => hold(cup, ["hold1"], 80)],
])("it closes %s", async (_, close) => {
  const { cup } = await stranded();
  hold(cup);
  cup.advance(299_000);
  expect(cup.hotspot()).toBeDefined();
  close(cup);
  expect([cup.hotspot(), statusOf(cup).restarts]).toEqual([undefined, 0]);
});

test.each([
  ["no name", formOf({ ssid: "", password: "12345678" })],
  ["a name of 32 bytes", formOf({ ssid: "ä".repeat(16), password: "" })],
  ["a short password", formOf({ ssid: "Pub", password: "1234567" })],
  ["a password of 64 bytes", formOf({ ssid: "Pub", password: "x".repeat(64) })],
  ["a flood", "x".repeat(5000)],
])("%s is refused with the limits, and nothing is stored", async (_, form) => {
  const { cup } = await stranded();
  hold(cup);
  const before = new Map(cup.storage.files);
  expect(cup.hotspot().visit(form)).toMatch(/1 to 31 characters.*<form/);
  expect(cup.storage.files).toEqual(before);
});

test("the page tells nothing of the cup, and takes nothing but a Wi-Fi", async () => {
  const rig = await stranded();
  hold(rig.cup);
  const { visit } = rig.cup.hotspot();
  const pages = visit() + visit(formOf({ ...NEW_PUB, key: "0".repeat(32), hub: "thief", probeIp: "192.0.2.9" }));
  for (const secret of [rig.settings.key, rig.settings.ssid, NEW_PUB.password]) expect(pages).not.toContain(secret);
  await rig.online();
  expect([...rig.cup.storage.files.values()].join()).not.toMatch(/thief|192\.0\.2\.9/);
});
