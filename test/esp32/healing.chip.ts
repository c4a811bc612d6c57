import { expect, test } from "vitest";
import { chipHub, onlineCup, statusOf } from "./rig.ts";

const THROW = "()=>{throw new Error('Expecting function, got ?')}";
/** It really runs out. The list is dropped with the call, so the memory is free again afterwards, as it was seen to be. */
const EXHAUST = "()=>{for(var l=[];;)l.push('.'.repeat(90))}";

test.each([
  ["asking to join", 'require("Wifi").connect', THROW],
  ["switching power saving off", 'require("Wifi").setConfig', EXHAUST],
  ["checking the Wi-Fi", 'require("Wifi").getStatus', EXHAUST],
  ["opening the first view", "AES.decrypt", THROW],
])("an error while %s restarts the cup, and the hub is told", async (_, call, damage) => {
  const { chip, atHub } = await onlineCup(await chipHub());
  await chip.pass(2000);
  chip.cable.write("mistyped()\n");
  await chip.pass(500);
  expect([chip.boots, chip.complaints().length]).toEqual([1, 1]);
  await chip.ask(`require("Wifi").disconnect(),${call}=${damage},0`);
  await chip.until(() => chip.boots === 2, 15_000);
  chip.lines.length = 0;
  await chip.until(() => atHub().restarts === 1, 15_000);
  await chip.pass(500);
  expect(await statusOf(chip)).toMatchObject({ link: "online", restarts: 1 });
  expect(await chip.ask('require("Wifi").getStatus().powersave')).toBe("none");
});
