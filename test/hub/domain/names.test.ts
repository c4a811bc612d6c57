import { expect, test } from "vitest";
import { post, testHub } from "../../support/hub.ts";
import { PHONE } from "../../support/table.ts";

const PHONE_TOKEN = { phone: "a".repeat(32) };

/** Each way in which a name gets into the hub. */
const WAYS = {
  lobby: (hub, name) => post(hub, "/api/lobby/add", { name, device: PHONE }),
  rename: (hub, name) => post(hub, "/api/lobby/change", { player: "Bert", name }),
  roster: (hub, name) => post(hub, "/api/club/member", { name }),
  phone: (hub, name) => post(hub, "/api/phone", { name }, PHONE_TOKEN),
  entrant: async (hub, name) => (await post(hub, "/api/tournament/add", { names: [name] })).rejected[0] ?? {},
  async latecomer(hub, name) {
    if (!hub.evenings.current) await post(hub, "/api/evening/open");
    return post(hub, "/api/tables/1/join", { name, device: PHONE });
  },
};

async function club() {
  const hub = await testHub({ features: [] });
  await post(hub, "/api/club/member", { name: "Anna", title: "Präsidentin" });
  for (const name of ["Anna", "Bert"]) await WAYS.lobby(hub, name);
  return hub;
}

test.each(Object.keys(WAYS))(
  "a name that shows nothing, or looks like another's name or title, is refused: %s",
  async (way) => {
    const hub = await club();
    const codeFor = async (name) => (await WAYS[way](hub, name)).error?.code;
    for (const name of ["\u200d", "\u3164", "\u2800", "\ufe0f \u115f", "\u0301"])
      expect(await codeFor(name)).toBe("nameEmpty");
    for (const name of ["Anna\u200d", "An\u034fna\u2800", "Ａnna", "präsidentin"])
      expect(await codeFor(name)).toBe("nameTaken");
    expect(await codeFor("Ännchen 👩\u200d🍳")).toBeUndefined();
  },
);

test("a title that is someone else's name, or shows nothing, is refused wherever titles are given", async () => {
  const hub = await club();
  const refusals = async (path, body) => [
    (await post(hub, path, { ...body, title: "anna" })).error?.code,
    (await post(hub, path, { ...body, title: "\u3164" })).error?.code,
  ];
  const both = ["nameTaken", "nameEmpty"];
  expect(await refusals("/api/club/member", { name: "Cleo" })).toEqual(both);
  expect(await refusals("/api/lobby/add", { name: "Cleo" })).toEqual(both);
  expect(await refusals("/api/lobby/change", { player: "Bert" })).toEqual(both);
  expect(await post(hub, "/api/club/member", { name: "Cleo", title: "Bert" })).toMatchObject({ status: 400 });
  await post(hub, "/api/evening/open");
  expect(await refusals("/api/tables/1/join", { name: "Cleo" })).toEqual(both);
  expect(await refusals("/api/tables/1/seat", { player: "Bert" })).toEqual(both);
});
