import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pairCup } from "../../../hub/cli/paired-cups.ts";
import { readRegistry } from "../../../hub/cups/registry.ts";
import { scratch } from "../../support/folders.ts";
import { testHub } from "../../support/hub.ts";
import { knobel } from "../../support/knobel.ts";
import { connectCup } from "../cups/wire.ts";

describe.each([
  ["stopped", () => scratch()],
  ["running", async () => (await testHub()).data],
])("while the hub is %s", (_, dataFolder) => {
  test("cups are found by id, name or colour, and renamed, recoloured and revoked", async () => {
    const data = await dataFolder();
    const [fritz, lost] = [await pairCup(data, { name: "Alter Fritz" }), await pairCup(data, { colour: "pink" })];
    const cups = (...args) => knobel("cups", ...args, "--data", data);
    expect(await cups("rename", "alter fritz", "Jürgen")).toMatchObject({ stdout: "Alter Fritz is now Jürgen.\n" });
    expect(await cups("recolour", "red", "Pink")).toMatchObject({ code: 0 });
    expect(await cups("revoke", "pink")).toMatchObject({ code: 1, stderr: expect.stringMatching(/Several cups/) });
    expect(await cups("revoke", lost.id)).toMatchObject({ code: 0 });
    expect(readRegistry(data).cups).toMatchObject([{ id: fritz.id, key: fritz.key, name: "Jürgen", colour: "pink" }]);
  });

  test("a cup that is flashed again keeps its id and key, unless it is another hub's", async () => {
    const data = await dataFolder();
    const first = await pairCup(data, { name: "Fritz" });
    expect(await pairCup(data, { known: first, colour: "grey" })).toEqual({ ...first, colour: "grey" });
    expect((await pairCup(data, { known: { hub: "other", id: first.id } })).key).not.toBe(first.key);
    await expect(pairCup(data, { colour: "plaid" })).rejects.toThrow(/one of: red/);
    expect(readRegistry(data).cups).toHaveLength(2);
  });
});

test("the list shows presence, signal and battery, and a cup blinks only through a running hub", async () => {
  const hub = await testHub();
  const [cup, away] = [await connectCup(hub), hub.registry.pair({ name: "Fritz" })];
  await cup.keepBeating({ batteryMv: 3400 });
  const cups = (...args) => knobel("cups", "--data", hub.data, ...args);
  expect((await cups()).stdout.split("\n")).toEqual([
    `${cup.id}  Becher 1  red   online  -55 dBm, 3.40 V, f1, 0 %, battery low, firmware outdated`,
    `${away.id}  Fritz     blue  away`,
    "",
  ]);
  const [here, gone] = hub.link.statuses();
  const seen = { at: expect.any(Number), batteryMv: 3400, firmware: "f1", protocol: "ok", restarts: 0 };
  expect(JSON.parse((await cups("--json")).stdout)).toEqual({ hubRunning: true, cups: [{ ...here, seen }, gone] });
  await cups("blink", "red");
  await expect.poll(() => cup.inbox).toContainEqual(expect.objectContaining({ t: "blink" }));
  await hub.stop();
  expect(await cups("blink", "red")).toMatchObject({ code: 1, stderr: expect.stringMatching(/running hub/) });
});

test("looking at a folder that does not exist makes none", async () => {
  const data = join(scratch(), "typo");
  expect(await knobel("cups", "--data", data)).toMatchObject({ code: 0, stdout: "" });
  expect(await knobel("cups", "revoke", "red", "--data", data)).toMatchObject({ code: 1 });
  expect(await knobel("cups", "revoke", "--data", data)).toMatchObject({ code: 2 });
  expect(existsSync(data)).toBe(false);
});
