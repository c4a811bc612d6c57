import { expect, test } from "vitest";
import { linkWords } from "../../../shared/flash/link-words.ts";
import { startRig, statusOf } from "../rig.ts";

/** Restarts the cup once `change` has altered its surroundings, and notes when it asks to join and is turned away. */
async function restarted(change) {
  const rig = await startRig();
  rig.cup.pullBattery();
  change(rig.cup);
  rig.cup.powerOn();
  rig.cup.evaluate(`global.tries = []; global.failures = [];
    { const wifi = require("Wifi"), { connect } = wifi;
      wifi.on("disconnected", () => failures.push(getTime()));
      wifi.connect = (...given) => (tries.push(getTime()), connect(...given)); }`);
  const pauses = () => rig.cup.evaluate("tries.slice(-failures.length).map((at, n) => at - failures[n])");
  return { ...rig, pauses };
}

test("a router that lets the first joins time out is asked again within two seconds each time", async () => {
  const rig = await restarted((cup) => cup.setAir({ balks: 3 }));
  rig.cup.advance(11_000);
  expect(statusOf(rig.cup)).toMatchObject({ link: "searching", wifiFault: "" });
  expect([...rig.pauses()].map((seconds) => seconds > 0 && seconds < 2)).toEqual([true, true, true]);
  await rig.online();
});

test.each([
  [
    "a wrong password",
    (cup) => cup.setAir({ routers: [{ ssid: "Pub", password: "other" }] }),
    /does not accept the cup's password/,
  ],
  ["a network that is not there", (cup) => cup.setWifi(false), /cannot find the Wi-Fi.*5 GHz.*WPA3/],
])("%s is named after the first try, and no longer once it is put right", async (_, change, words) => {
  const rig = await restarted(change);
  rig.cup.advance(3000);
  expect(statusOf(rig.cup).link).toBe("wifi");
  expect(linkWords(statusOf(rig.cup)).en).toMatch(words);
  rig.cup.setAir({ routers: undefined });
  rig.cup.setWifi(true);
  await rig.online();
  expect(statusOf(rig.cup)).toMatchObject({ link: "online", wifiFault: "" });
});

test("a wrong password stays named when the router times out in between", async () => {
  const rig = await restarted((cup) => cup.setAir({ routers: [{ ssid: "Pub", password: "other" }] }));
  rig.cup.advance(3000);
  rig.cup.setAir({ balks: 5 });
  rig.cup.advance(10_000);
  expect(statusOf(rig.cup).wifiFault).toBe("password");
});

test("on the Wi-Fi without a hub, it is the hub that is missed", async () => {
  const rig = await restarted(() => {});
  await rig.hub.close();
  rig.cup.advance(5000);
  expect(linkWords(statusOf(rig.cup)).en).toMatch(/no hub answers/);
});
