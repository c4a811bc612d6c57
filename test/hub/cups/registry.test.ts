import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CUP_COLOURS } from "../../../hub/api/cups.ts";
import { MAX_CUPS, openRegistry } from "../../../hub/cups/registry.ts";
import { scratch } from "../../support/folders.ts";

const stored = (cups) => JSON.stringify({ version: 1, hub: "k7m2pq", key: "ab".repeat(16), cups });
const storedCup = (id) => ({ id, key: "cd".repeat(16), name: "Alter Fritz", colour: "red", virtual: false });

test("the hub's id and its cups outlive the process, in a file that only the owner reads", () => {
  const folder = scratch();
  const first = openRegistry(folder);
  const [kept, revoked] = [first.pair({ name: "Jürgen's 🎲" }), first.pair({ virtual: true })];
  first.relabel(kept.id, { colour: " Green" });
  first.revoke(revoked.id);
  const second = openRegistry(folder);
  expect(second.hub).toMatch(/^[a-z0-9]{6}$/);
  expect([second.hub, second.key]).toEqual([first.hub, first.key]);
  expect(second.list()).toEqual([{ ...kept, colour: "green" }]);
  expect(statSync(join(folder, "cups.json")).mode & 0o077).toBe(0);
});

test("a file of the first format opens", () => {
  const folder = scratch();
  writeFileSync(join(folder, "cups.json"), stored([storedCup("x3f9ab")]));
  expect(openRegistry(folder).get("x3f9ab")).toEqual(storedCup("x3f9ab"));
});

test("new cups get a free colour, a free name and a key of their own", () => {
  const registry = openRegistry(scratch());
  const cups = CUP_COLOURS.map(() => registry.pair());
  expect(cups.map((cup) => cup.colour)).toEqual(CUP_COLOURS);
  expect(new Set(cups.map((cup) => cup.key)).size).toBe(cups.length);
  registry.revoke(cups[2].id);
  expect(registry.pair()).toMatchObject({ name: "Becher 3", colour: "green" });
});

test("a typed name is tidied", () => {
  expect(openRegistry(scratch()).pair({ name: " Ju\u0308rgens\u00a0 Becher\r\n" }).name).toBe("Jürgens Becher");
});

test.each([
  [{ name: " " }, /1 to 24 characters/],
  [{ name: "x".repeat(25) }, /1 to 24 characters/],
  [{ name: "\u001b[2J" }, /control characters/],
  [{ colour: "plaid" }, /one of: red, blue/],
])("the label %j is refused and pairs nothing", (label, message) => {
  const registry = openRegistry(scratch());
  expect(() => registry.pair(label)).toThrow(message);
  expect(registry.list()).toEqual([]);
});

test("a change that cannot be written does not happen", () => {
  const folder = scratch();
  const registry = openRegistry(folder);
  const cup = registry.pair();
  rmSync(folder, { recursive: true });
  expect(() => registry.revoke(cup.id)).toThrow(/cannot be written/);
  expect(registry.list()).toEqual([cup]);
});

test("a damaged file is reported and left alone", () => {
  const folder = scratch();
  const damaged = stored([storedCup("a/#")]);
  writeFileSync(join(folder, "cups.json"), damaged);
  expect(() => openRegistry(folder)).toThrow(/damaged at cups.0.id/);
  expect(readFileSync(join(folder, "cups.json"), "utf8")).toBe(damaged);
});

test("pairing stops at the limit", () => {
  const folder = scratch();
  writeFileSync(join(folder, "cups.json"), stored(Array.from({ length: MAX_CUPS }, (_, n) => storedCup(`c${n}`))));
  expect(() => openRegistry(folder).pair()).toThrow(/at most 1000 cups/);
});

test("owner, feel, brightness and the Wi-Fis outlive the process, and each real cup's watchers hear of them", () => {
  const folder = scratch();
  const registry = openRegistry(folder);
  const [{ id }] = [registry.pair(), registry.pair({ virtual: true })];
  const heard = [];
  registry.watch((cup) => heard.push(cup));
  registry.set(id, { owner: { name: "Anna", member: 2 }, feel: "gentle" });
  registry.set(id, { brightness: 40 });
  registry.teachWifi({ ssid: "Zur Eiche", password: "verschrieben" });
  registry.teachWifi({ ssid: "Jörgs Handy", password: "" });
  registry.forgetWifi("Zur Eiche");
  registry.forgetWifi("Werkstatt");
  registry.teachWifi({ ssid: "Zur Eiche", password: "Schock aus!" });
  expect(heard).toEqual(Array(7).fill(id));
  const again = openRegistry(folder);
  expect(again.get(id)).toMatchObject({ owner: { name: "Anna", member: 2 }, feel: "gentle", brightness: 40 });
  expect(again.wifis()).toEqual({
    taught: [
      { ssid: "Zur Eiche", password: "Schock aus!" },
      { ssid: "Jörgs Handy", password: "" },
    ],
    forgotten: ["Werkstatt"],
    changes: 5,
  });
  expect(statSync(join(folder, "wifi.json")).mode & 0o077).toBe(0);
});

test("a seventh Wi-Fi is refused, but a new password for one of the six is not", () => {
  const registry = openRegistry(scratch());
  for (const ssid of "abcdef") registry.teachWifi({ ssid, password: "" });
  expect(() => registry.teachWifi({ ssid: "g", password: "" })).toThrow(/at most 6 Wi-Fis/);
  registry.teachWifi({ ssid: "b", password: "12345678" });
  expect(registry.wifis().taught.map(({ ssid }) => ssid)).toEqual([..."bfedca"]);
});
