import { unzipSync } from "fflate";
import { pino } from "pino";
import { expect, test } from "vitest";
import { CONTRACT } from "../../../../hub/api/contract.ts";
import { copyOf } from "../../../support/folders.ts";
import { get, listenTo, post, restart, testHub, viewOf } from "../../../support/hub.ts";
import { realCups } from "../../../support/real-cups.ts";

const cupsOf = async (hub) => (await viewOf(hub, `cups?host=${hub.secret}`)).cups;

test("when a cup was last seen, with what charge, and what it has yet to learn, all outlive a restart", async () => {
  let hub = await testHub();
  const cups = await realCups(hub);
  const [gone, staying] = [cups.pair(), cups.pair(), cups.pair()];
  const before = Date.now();
  await Promise.all([gone.switchOn({ batteryMv: 3700 }), staying.switchOn()]);
  await gone.switchOff();
  await post(hub, "/api/cups/relabel", { id: gone.id, feel: "gentle", brightness: 40 });
  await hub.stop();
  hub = await testHub({ data: hub.data });
  const at = expect.toSatisfy((ms) => ms >= before && ms <= Date.now());
  expect(await cupsOf(hub)).toMatchObject([
    {
      online: false,
      seen: { at, batteryMv: expect.closeTo(3700, -1) },
      settings: "pending",
      feel: "gentle",
      brightness: 40,
    },
    { online: false, seen: { at, protocol: "ok", restarts: 0 }, settings: "current", feel: null },
    { seen: null },
  ]);
  await post(hub, "/api/cups/wifi", { ssid: "Zur Eiche", password: "" });
  expect((await cupsOf(hub))[1].settings).toBe("pending");
});

test("a cup stays with its owner through a rename, also one who was not yet a member when he got it", async () => {
  let hub = await testHub();
  const [anna, bert] = [hub.registry.pair(), hub.registry.pair()];
  await post(hub, "/api/club/member", { name: "Anna" });
  await post(hub, "/api/cups/owner", { id: anna.id, owner: " anna" });
  await post(hub, "/api/cups/owner", { id: bert.id, owner: "Bert" });
  await post(hub, "/api/club/rename", { name: "Anna", to: "Anne" });
  await post(hub, "/api/club/rename", { name: "Bert", to: "Berthold" });
  await post(hub, "/api/club/member", { name: "Anna" });
  hub = await restart(hub);
  expect((await get(hub, "/api/cups")).cups.map(({ owner }) => owner)).toEqual(["Anne", "Berthold"]);
  await post(hub, "/api/cups/owner", { id: anna.id, owner: null });
  expect((await cupsOf(hub))[0].owner).toBe(null);
});

test.each([
  ["owner", { owner: "\u001b" }, /control|character/],
  ["relabel", { brightness: 0 }, /brightness/],
  ["relabel", { feel: "wild" }, /feel/],
  ["wifi", { ssid: "", password: "" }, /name of the Wi-Fi is missing/],
  ["wifi", { ssid: "ä".repeat(16), password: "" }, /32 bytes/],
  ["wifi", { ssid: "Eiche", password: "1234567" }, /at least 8/],
  ["wifi", { ssid: "Eiche", password: "x".repeat(64) }, /64 bytes/],
])("%s with %j is refused, and changes nothing", async (route, body, message) => {
  const hub = await testHub({ features: [] });
  const cup = hub.registry.pair();
  const { status, error } = await post(hub, `/api/cups/${route}`, { id: cup.id, ...body });
  expect([status, error.en]).toEqual([400, expect.stringMatching(message)]);
  expect([hub.registry.list(), hub.registry.wifis().taught]).toEqual([[cup], []]);
});

test("a Wi-Fi's password comes back through no question, channel, pairing, backup or log", async () => {
  const said = [];
  const hub = await testHub({ log: pino({ level: "trace" }, { write: (line) => said.push(line) }) });
  const password = "Kellerkind1";
  const host = await listenTo(hub, `cups?host=${hub.secret}`);
  const cup = (await realCups(hub)).pair();
  said.push(await post(hub, "/api/cups/wifi", { ssid: "Zur Eiche", password }));
  await cup.switchOn();
  expect(host.view.wifis).toEqual(["Zur Eiche"]);
  for (const [method, path] of Object.keys(CONTRACT).map((name) => name.split(" "))) {
    if (method === "GET") said.push(await get(hub, path.replace(/:\w+/, "1")));
    if (method === "WS") said.push(await viewOf(hub, `${path.slice("/live/".length)}?host=${hub.secret}`));
  }
  said.push(await post(hub, "/api/cups"), await post(hub, "/api/cups/hotspot", { id: cup.id }));
  const backup = await fetch(`${hub.url}/api/backup`, { method: "POST", headers: { "Knobel-Host": hub.secret } });
  said.push(Object.values(unzipSync(new Uint8Array(await backup.arrayBuffer()))).map((file) => `${Buffer.from(file)}`));
  await post(hub, "/api/cups/wifi/forget", { ssid: "Zur Eiche" });
  await expect.poll(() => host.view.wifis).toEqual([]);
  const all = JSON.stringify([said, host.views]);
  for (const known of ["Zur Eiche", hub.registry.get(cup.id).key]) expect(all).toContain(known);
  expect(all).not.toMatch(new RegExp(`${password}|${btoa(password).slice(0, 12)}`));
});

test("the Wi-Fis of format 1 are there, and a cup's owner, settings and last sighting", async () => {
  const hub = await testHub({ data: copyOf("data-cups") });
  expect(await cupsOf(hub)).toMatchObject([
    {
      name: "Alter Fritz",
      owner: "Jürgen",
      feel: "gentle",
      brightness: 40,
      settings: "pending",
      seen: { batteryMv: 3720 },
    },
  ]);
  expect(hub.registry.wifis()).toMatchObject({
    taught: [{ ssid: "Zum Bären", password: "Kölsch vom Fass" }],
    forgotten: ["Werkstatt"],
  });
});
