import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { standardThrow } from "../../../hub/sim/gestures.ts";
import { FIRST_THROW, startCup, startTable, statusOf, until, watch } from "../../firmware/rig.ts";

test("on the real clock a cup connects, throws and shows its dice by itself", async () => {
  const { hub, paired } = await startTable({ offer: FIRST_THROW });
  const cup = startCup({ settings: paired, clock: "real" });
  await until(() => statusOf(cup).link === "online");
  cup.move(standardThrow());
  await until(() => hub.table.actions.length >= 2);
  // Sooner after the slam, a press is a palm.
  await setTimeout(600);
  cup.press("hold1");
  await until(() => cup.lamps().dice.join("") === "421");
});

test("a manual clock stands still, and a stopped cup does nothing", async () => {
  const cup = startCup({});
  const before = cup.evaluate("getTime()");
  await startTable();
  expect(cup.evaluate("getTime()")).toBe(before);
  cup.stop();
  expect([cup.power(), await watch(cup, () => cup.advance(10_000))]).toEqual(["off", []]);
});

test("the firmware sees nothing of Node, and what it throws is kept", () => {
  const cup = startCup({});
  // Espruino has a `process` of its own, which reports errors and tells its memory.
  expect(cup.evaluate("[Object.keys(process), typeof Buffer, typeof setInterval].join()")).toBe(
    "on,memory,undefined,undefined",
  );
  cup.evaluate('setTimeout(() => require("fs"), 0)');
  cup.advance(1);
  expect(cup.errors.splice(0).map(String)).toEqual(['Error: Module "fs" not found']);
});
