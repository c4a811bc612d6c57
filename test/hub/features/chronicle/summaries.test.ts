import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeLine } from "../../../../hub/files/sealed-line.ts";
import { createLog } from "../../../../hub/runtime/log.ts";
import { restart, testHub } from "../../../support/hub.ts";
import { ask, playSmallEvening } from "./small-evening.ts";

async function hubWithEvenings(count: number) {
  const hub = await testHub({ log: createLog("silent") });
  playSmallEvening(hub);
  hub.evenings.close();
  const journal = (id: number) => join(hub.data, "evenings", `${String(id).padStart(4, "0")}.jsonl`);
  for (let id = 2; id <= count; id++) copyFileSync(journal(1), journal(id));
  return { hub: await restart(hub), journal, cache: join(hub.data, "chronicle", "0001.json") };
}

function reseal(cache: string, change = {}) {
  const { crc: _, ...kept } = JSON.parse(readFileSync(cache, "utf8").replaceAll("Anna", "Anne"));
  writeFileSync(cache, makeLine({ ...kept, ...change }));
}

async function whole(hub) {
  await expect.poll(async () => (await ask(hub)).pending).toBe(0);
  return ask(hub);
}

test("closing an evening caches its summary, so that its journal is not read again", async () => {
  const { hub, cache } = await hubWithEvenings(1);
  // A name that only the cache holds shows where the figures come from.
  reseal(cache);
  expect((await whole(hub)).players[0]).toMatchObject({ name: "Anne", gamesLost: 2 });
});

test("the hub starts without counting any evening", async () => {
  const { hub } = await hubWithEvenings(2);
  expect(existsSync(join(hub.data, "chronicle", "0002.json"))).toBe(false);
  expect((await whole(hub)).players[0].gamesLost).toBe(4);
  expect(existsSync(join(hub.data, "chronicle", "0002.json"))).toBe(true);
});

test.each([
  ["deleted", (cache) => rmSync(cache)],
  ["torn", (cache) => writeFileSync(cache, readFileSync(cache).subarray(0, 99))],
  ["altered", (cache) => writeFileSync(cache, readFileSync(cache, "utf8").replaceAll("Anna", "Anne"))],
  ["of another version", (cache) => reseal(cache, { version: 0 })],
  [
    "unwritable",
    (cache) => {
      rmSync(join(cache, ".."), { recursive: true });
      writeFileSync(join(cache, ".."), "");
    },
  ],
])("a cache that is %s changes no figure", async (_, spoil) => {
  const { hub, cache } = await hubWithEvenings(1);
  const before = await whole(hub);
  spoil(cache);
  expect(await whole(await restart(hub))).toEqual(before);
});

test("a damaged journal is named and left out, and counts again once it is mended", async () => {
  const { hub, journal } = await hubWithEvenings(3);
  expect((await whole(hub)).players[0].gamesLost).toBe(6);
  const intact = readFileSync(journal(2), "utf8");
  writeFileSync(journal(2), intact.replace('"n":4,', '"n":44,'));
  await expect.poll(async () => (await ask(hub)).damaged).toHaveLength(1);
  const { damaged, evenings, players } = await ask(hub);
  expect(damaged).toMatchObject([
    { id: "0002", texts: { en: expect.stringMatching(/0002\.jsonl is damaged at line 5/) } },
  ]);
  expect(evenings.map(({ id }) => id)).toEqual(["0001", "0003"]);
  expect(players[0].gamesLost).toBe(4);
  expect(await ask(hub, "/newspaper/0002")).toMatchObject({ error: { code: "damaged" } });
  writeFileSync(journal(2), intact);
  await expect.poll(async () => (await ask(hub)).players[0].gamesLost).toBe(6);
});

test("an evening that the hub does not have is refused", async () => {
  const { hub } = await hubWithEvenings(1);
  expect(await ask(hub, "?evening=../cups")).toMatchObject({ error: { code: "unknownEvening" } });
});
