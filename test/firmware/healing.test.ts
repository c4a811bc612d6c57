import { expect, test } from "vitest";
import { sha256 } from "../../hub/cups/sha256.ts";
import { shake, standardThrow } from "../../hub/sim/gestures.ts";
import { rollDice } from "../../shared/cup/dice.ts";
import { FIRST_THROW, startCup, startRig, statusOf, TICKET, until } from "./rig.ts";

const MINUTE = 60_000;

/** Each is a call that the cup makes on its way to the hub, in this order. */
const STEPS = [
  ["reading its networks", "global", "atob"],
  ["asking to join", 'require("Wifi")', "connect"],
  ["hearing the Wi-Fi's event", "Object", "keys"],
  ["switching power saving off", 'require("Wifi")', "setConfig"],
  ["checking the Wi-Fi", 'require("Wifi")', "getStatus"],
  ["drawing a nonce", "global", "peek32"],
  ["checking the hub's reply", "E", "toUint8Array"],
  ["sealing the first heartbeat", "AES", "encrypt"],
  ["opening the first view", "AES", "decrypt"],
];
/** What a damaged interpreter has been seen to do. Running out of memory throws nothing, and only raises a flag. */
const ERRORS = [
  ["an exception", 'throw new Error("Expecting function, got ?")'],
  ["running out of memory", 'E.emit("errorFlag", ["LOW_MEMORY", "MEMORY"])'],
];

/** The cup loses its Wi-Fi for a moment, and `damage` is done to it meanwhile. */
async function rejoin(rig, damage) {
  rig.cup.setWifi(false);
  await until(() => rig.cup.advance(40) ?? statusOf(rig.cup).link === "wifi");
  rig.cup.evaluate(damage);
  rig.cup.setWifi(true);
}

test.each(STEPS.flatMap((step) => ERRORS.map(([error, code]) => [error, ...step, code])))(
  "after %s while %s, the cup restarts at once, the hub counts it, and the owed throw is made",
  async (_error, _step, owner, method, code) => {
    const rig = await startRig({ offer: FIRST_THROW, expectsErrors: true });
    await rig.pass(5000);
    await rig.move(shake(1500));
    const [{ noise }] = rig.actions();
    const printed = [];
    rig.cup.onConsole((line) => printed.push(line));
    await rejoin(rig, `${owner}.${method} = () => { print("struck"); ${code} }`);
    await until(() => printed.includes("struck") || rig.cup.advance(40));
    rig.cup.advance(40);
    expect(statusOf(rig.cup).restarts).toBe(1);
    await rig.online();
    await rig.pass(1000);
    await rig.move(standardThrow());
    expect(rig.actions().at(-1)).toMatchObject({ t: "slam", dice: rollDice(sha256, noise, TICKET, 3) });
    expect(rig.hub.link.statuses()[0].restarts).toBe(1);
  },
);

test.each([
  ["a join that never ends", 'require("Wifi").connect = () => {}'],
  ["no more sockets", 'require("dgram").createSocket = () => { throw new Error("Unable to create socket") }'],
  ["a broker that cannot be dialled", 'require("net").connect = () => { throw new Error("Unable to create socket") }'],
])("damage that shows only as %s is healed after five minutes", async (_, damage) => {
  const rig = await startRig({ offer: FIRST_THROW });
  await rejoin(rig, damage);
  rig.cup.advance(4.8 * MINUTE);
  expect(statusOf(rig.cup).restarts).toBe(0);
  rig.cup.advance(0.3 * MINUTE);
  await rig.online();
  expect(rig.hub.link.statuses()[0].restarts).toBe(1);
});

test("a loop that has stopped is restarted by the watchdog, and counted; switching off forgets the count", async () => {
  const rig = await startRig();
  rig.cup.evaluate("setTimeout = () => {}");
  rig.cup.advance(46_000);
  expect(statusOf(rig.cup).restarts).toBe(1);
  rig.cup.pullBattery();
  rig.cup.powerOn();
  expect(statusOf(rig.cup).restarts).toBe(0);
});

test("a cup that is offline restarts again only if somebody still uses it", async () => {
  const { cup } = await startRig();
  cup.setWifi(false);
  cup.advance(12 * MINUTE);
  expect(statusOf(cup).restarts).toBe(1);
  cup.press("hold1");
  cup.advance(100);
  cup.release("hold1");
  cup.advance(3000);
  expect(statusOf(cup).restarts).toBe(2);
});

test("an error at every boot leaves five seconds for the cable", () => {
  const cup = startCup({ expectsErrors: true });
  cup.evaluate('setTimeout(() => { throw new Error("early") }, 0)');
  cup.advance(4500);
  expect(statusOf(cup).restarts).toBe(0);
  cup.advance(500);
  expect(statusOf(cup).restarts).toBe(1);
});

test("an unpaired cup, a full input buffer and a collection of garbage cause no restart", () => {
  const cup = startCup();
  cup.advance(6 * MINUTE);
  cup.evaluate('E.emit("errorFlag", ["FIFO_FULL", "LOW_MEMORY"])');
  cup.advance(1000);
  expect(statusOf(cup).restarts).toBe(0);
});
