import { describe, expect, test } from "vitest";
import { sha256 } from "../../hub/cups/sha256.ts";
import { sequence, shortHardShake, slam } from "../../hub/sim/gestures.ts";
import { rollDice } from "../../shared/cup/dice.ts";
import { FIRST_THROW, startTable, TICKET } from "../firmware/rig.ts";
import { ESPRUINO_BIN, startInterpreter } from "./interpreter.ts";
import { startRelay } from "./relay.ts";

/** A heartbeat in the socket's buffer, or a number that has grown a digit. One variable a round would be 180 or more. */
const JITTER = 25;

async function restingMemory(cup) {
  return Math.min(await cup.memory(), await cup.memory(), await cup.memory());
}

describe.skipIf(!ESPRUINO_BIN)("on the real interpreter", { timeout: 900_000 }, () => {
  test("memory is flat over 1,000 throws, and every die is the hub's", async () => {
    const { hub, next, paired } = await startTable({ offer: FIRST_THROW });
    const rolled = [];
    const expected = [];
    const { shake } = next;
    next.shake = (action) => {
      expected.push(rollDice(sha256, action.noise, TICKET, 3));
      return { ...shake(action), permit: `owed${rolled.length}` };
    };
    next.slam = ({ dice }) => ({ ...FIRST_THROW, permit: `throw${rolled.push(dice)}` });
    const cup = startInterpreter(paired);
    await cup.until(() => hub.link.statuses()[0].online);
    const gesture = sequence(shortHardShake(), slam());
    async function throwUntil(count) {
      while (rolled.length < count) await cup.move(gesture);
      return restingMemory(cup);
    }
    const before = await throwUntil(20);
    const after = await throwUntil(1020);
    console.info(`Variables in use, with the stand-ins: ${before}, and ${after} after 1,000 throws`);
    console.info(`Defragmented ${cup.lines.filter((line) => line.includes("Not enough memory")).length} times`);
    expect(after).toBeLessThan(before + JITTER);
    expect(rolled).toEqual(expected.slice(0, rolled.length));
    expect(cup.boots).toBe(1);
  });

  test("the details of a Wi-Fi event, which an ESP32 never frees, shrink to one variable", async () => {
    const cup = startInterpreter((await startTable()).paired);
    await cup.until(() => cup.lamps().brightness > 0);
    for (const event of ["associated", "connected", "disconnected"]) {
      const details = JSON.stringify({ ssid: "Pub", mac: "00:00:00:00:00:00", reason: "201", msg: "NO_AP_FOUND" });
      await cup.evaluate(`require("Wifi").emit("${event}", global.locked = ${details})`);
      await expect.poll(() => cup.evaluate("E.getSizeOf(locked)")).toBe(1);
    }
  });

  test("memory is flat over 200 reconnections, whatever ended the connection", async () => {
    const { hub, paired } = await startTable();
    const relay = await startRelay(hub, paired);
    const cup = startInterpreter(relay.settings);
    const endings = [
      () => relay.cut(),
      () => relay.inject(Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f])),
      () => relay.forge({ t: "view" }),
      () => relay.publish("[".repeat(896)) && relay.cut(),
      () => relay.refuseOnce(),
    ];
    async function reconnect(times) {
      for (let round = 0; round < times; round++) {
        const { views } = relay;
        endings[round % endings.length]();
        await cup.until(() => relay.views > views);
      }
      return restingMemory(cup);
    }
    await cup.until(() => relay.views > 0);
    const before = await reconnect(10);
    const after = await reconnect(200);
    console.info(`Variables in use, with the stand-ins: ${before}, and ${after} after 200 reconnections`);
    expect(after).toBeLessThan(before + JITTER);
    expect(cup.boots).toBe(1);
  });
});
