import { expect, test } from "vitest";
import { carry, rest, shake, standardThrow, tilt } from "../../hub/sim/gestures.ts";
import { BUTTONS } from "../../hub/sim/virtual-cup.ts";
import { IDLE } from "../hub/cups/wire.ts";
import { FIRST_THROW, OPEN, startCup, startRig, statusOf, until } from "./rig.ts";

const MINUTE = 60_000;
const DARK = { dice: [0, 0, 0], stand: false, rattle: false, brightness: 0 };

function move(cup, gesture) {
  cup.move(gesture);
  cup.advance(gesture.ms);
}

test("the lamps have the set brightness, dim when nothing happens, and come back with a press or a permit", async () => {
  const rig = await startRig({ offer: OPEN, settings: { brightness: 50 } });
  const seen = [rig.cup.lamps().brightness];
  for (const wake of [() => rig.tap("hold1"), () => rig.offer(FIRST_THROW)]) {
    await rig.pass(2.1 * MINUTE);
    seen.push(rig.cup.lamps().brightness);
    await wake();
    await rig.pass(40);
    seen.push(rig.cup.lamps().brightness);
  }
  expect(seen).toEqual([0.5, 0.15, 0.5, 0.15, 0.5]);
});

test("a low battery is reported and dims the lamps, and one dip is not", async () => {
  const rig = await startRig({ offer: OPEN });
  rig.cup.setBattery(3200);
  await rig.pass(2000);
  rig.cup.setBattery(3950);
  await rig.pass(4000);
  expect([rig.hub.link.statuses()[0].batteryLow, rig.cup.lamps().brightness]).toEqual([false, 1]);
  rig.cup.setBattery(3450);
  await rig.pass(30_000);
  expect([rig.hub.link.statuses()[0].batteryLow, rig.cup.lamps().brightness]).toEqual([true, 0.6]);
});

test("the battery's gauge is within 15 mV on any chip, whose ADC alone would be off by up to 9 %", () => {
  for (let referenceMv = 1000; referenceMv <= 1200; referenceMv += 11) {
    const cup = startCup({ referenceMv });
    for (const mv of [3400, 3700, 4200]) {
      cup.setBattery(mv);
      cup.advance(MINUTE);
      expect(Math.abs(statusOf(cup).batteryMv - mv), `${mv} mV at ${referenceMv}`).toBeLessThanOrEqual(15);
    }
  }
});

test("a seated cup never sleeps, not even on an empty cell; without a seat that switches it off", async () => {
  const rig = await startRig({ offer: OPEN });
  rig.cup.setBattery(3200);
  await rig.pass(11 * MINUTE);
  expect(rig.cup.power()).toBe("on");
  await rig.offer(IDLE);
  rig.cup.advance(3000);
  move(rig.cup, tilt());
  expect(rig.cup.power()).toBe("asleep");
});

test("an idle cup sleeps after ten minutes, tells the hub, and wakes when it is moved", async () => {
  const rig = await startRig({ offer: IDLE });
  await rig.pass(9.5 * MINUTE);
  expect(rig.cup.power()).toBe("on");
  rig.cup.advance(MINUTE);
  await until(() => !rig.hub.link.statuses()[0].online);
  move(rig.cup, rest(MINUTE));
  expect([rig.cup.power(), rig.cup.lamps()]).toMatchObject(["asleep", DARK]);
  move(rig.cup, tilt());
  await rig.online();
});

test("a seated cup whose hub has gone for good restarts once, sleeps, and stays asleep in the bag", async () => {
  const rig = await startRig({ offer: OPEN });
  await rig.hub.close();
  rig.cup.setWifi(false);
  rig.cup.advance(15 * MINUTE);
  expect(statusOf(rig.cup).restarts).toBe(1);
  rig.cup.advance(MINUTE);
  move(rig.cup, carry());
  expect(rig.cup.power()).toBe("asleep");
});

test("after sleep the buttons work again, and sleep is not counted as a restart", async () => {
  const rig = await startRig({ offer: IDLE });
  await rig.pass(9.5 * MINUTE);
  rig.cup.advance(MINUTE);
  rig.cup.press("stand");
  rig.cup.release("stand");
  await rig.online();
  await rig.pass(1000);
  await rig.offer(OPEN);
  for (const button of BUTTONS) await rig.tap(button);
  expect(rig.hub.table.actions.map(({ t, keep }) => keep ?? t)).toEqual(["h--", "hh-", "stand"]);
  expect(statusOf(rig.cup).restarts).toBe(0);
});

test("the sensor's pull-up on SA0 is switched off", () => {
  const cup = startCup();
  expect(cup.evaluate("I2C1.writeTo(0x18, 0x1e), I2C1.readFrom(0x18, 1)[0]")).toBe(0x90);
});

test("both outer buttons switch it off; then only a button wakes it, and that press is no move", async () => {
  const rig = await startRig({ offer: OPEN });
  const { cup } = rig;
  for (const button of ["hold1", "hold3"]) cup.press(button);
  cup.advance(5000);
  expect(cup.lamps()).toMatchObject(DARK);
  for (const button of ["hold1", "hold3"]) cup.release(button);
  cup.advance(500);
  move(cup, standardThrow());
  expect(cup.power()).toBe("asleep");
  cup.press("stand");
  await rig.online();
  await rig.pass(1000);
  expect(rig.kinds()).toEqual([]);
});

test.each(BUTTONS)("%s wakes a sleeping cup", (button) => {
  const cup = startCup();
  cup.advance(11 * MINUTE);
  expect(cup.power()).toBe("asleep");
  cup.press(button);
  expect(cup.power()).toBe("on");
});

test("gripping both outer buttons during a long shake switches nothing off", async () => {
  const rig = await startRig({ offer: FIRST_THROW });
  rig.cup.move(shake(6000));
  await rig.pass(1500);
  for (const button of ["hold1", "hold3"]) rig.cup.press(button);
  await rig.pass(4000);
  expect(rig.cup.lamps()).toMatchObject({ rattle: true, brightness: 1 });
});

test("a sensor that comes loose in a shake stops the rattle, and a button makes the owed throw", async () => {
  const rig = await startRig({ offer: FIRST_THROW });
  await rig.move(shake(1000));
  rig.cup.setSensor(false);
  await rig.pass(200);
  expect(rig.cup.lamps().rattle).toBe(false);
  await rig.tap("stand");
  expect(rig.kinds()).toEqual(["shake", "slam"]);
});

test("a missing sensor is a shown fault, the cup throws by button meanwhile, and it recovers", async () => {
  const rig = await startRig({ offer: FIRST_THROW });
  rig.cup.setSensor(false);
  await rig.pass(4000);
  expect(rig.hub.link.statuses()[0].fault).toBe("sensor");
  await rig.tap("stand");
  expect(rig.kinds()).toEqual(["shake", "slam"]);
  rig.cup.setSensor(true);
  await rig.pass(14_000);
  expect(rig.hub.link.statuses()[0].fault).toBe("");
  await rig.move(tilt());
  expect(rig.kinds().at(-1)).toBe("lift");
});

test("a sensor that lost its power for a moment is set up again", async () => {
  const rig = await startRig({ offer: FIRST_THROW });
  rig.cup.setSensor(false);
  rig.cup.setSensor(true);
  await rig.pass(2000);
  await rig.move(standardThrow());
  expect(rig.kinds()).toEqual(["shake", "slam"]);
});

test("the watchdog restarts a cup whose loop has stopped", async () => {
  const rig = await startRig();
  rig.cup.evaluate("setTimeout = () => {}; global.hung = true");
  rig.cup.advance(42_000);
  expect(rig.cup.evaluate("global.hung")).toBe(true);
  rig.cup.advance(4000);
  expect(rig.cup.evaluate("global.hung")).toBeUndefined();
  await rig.online();
});

test("the network console and the access point are shut at boot, also on a cup that is not paired", () => {
  const cup = startCup({});
  expect(statusOf(cup).link).toBe("unpaired");
  expect(cup.evaluate('[require("TelnetServer").mode, require("Wifi").getStatus().mode]')).toEqual(["off", "sta"]);
});
