import { expect, test } from "vitest";
import { FIRST_THROW, OPEN, rattles, startCup, startRig, WAITING, watch } from "../rig.ts";

/** The different pictures of the four lamps, in order of appearance, and whether the motor ran. */
function pattern(seen) {
  const pictures = new Set(seen.map(({ holds, stand }) => [...holds, stand].map(Number).join("")));
  return [...pictures, rattles(seen) > 0 ? "rattling" : "silent"].join(" ");
}

test("every signal looks different, and none touches a pip", async () => {
  const dice = { ...WAITING, dice: "421" };
  const causes = {
    turn: (rig) => rig.offer({ ...FIRST_THROW, dice: "421", cue: "turn" }),
    load: (rig) => rig.offer({ ...FIRST_THROW, dice: "421", cue: "load" }),
    notNow: (rig) => rig.tap("stand"),
    blink: async (rig) => {
      rig.hub.link.blink(rig.id);
      await expect.poll(() => rig.wire.received.at(-1).t).toBe("blink");
    },
    noWifi: (rig) => rig.cup.setWifi(false),
    noHub: (rig) => rig.hub.close(),
    battery: (rig) => rig.cup.setBattery(3400),
    sensor: (rig) => rig.cup.setSensor(false),
  };
  const shown = {};
  for (const [name, cause] of Object.entries(causes)) {
    const rig = await startRig({ offer: dice });
    const seen = await watch(rig.cup, async () => {
      await cause(rig);
      if (name === "battery" || name === "sensor") await rig.pass(64_000);
      else rig.cup.advance(name.startsWith("no") && name !== "notNow" ? 12_000 : 2000);
    });
    expect(new Set(seen.map((lamps) => lamps.dice.join(""))), name).toEqual(new Set(["421"]));
    shown[name] = pattern(seen);
  }
  const unpaired = startCup({});
  shown.unpaired = pattern(await watch(unpaired, () => unpaired.advance(3000)));
  expect(shown).toEqual({
    turn: "1110 0000 rattling",
    load: "1000 1100 1110 0000 rattling",
    notNow: "0001 0000 rattling",
    blink: "1111 0000 rattling",
    noWifi: "1000 0010 0000 silent",
    noHub: "1000 0100 0010 0000 silent",
    battery: expect.stringMatching(/1110 1100 1000.* rattling/),
    sensor: "0100 0000 silent",
    unpaired: "1111 0000 silent",
  });
});

test.each([
  ["turn", 2],
  ["load", 1],
])("the cue %s rattles %i times, once a permit, also across a reconnection", async (cue, count) => {
  const rig = await startRig();
  const seen = await watch(rig.cup, async () => {
    await rig.offer({ ...FIRST_THROW, cue });
    await rig.pass(1000);
    await rig.offer({ ...FIRST_THROW, cue, dice: "421" });
    await rig.cut();
    await rig.online();
    await rig.pass(5000);
  });
  expect(rattles(seen)).toBe(count);
});

test("the holds come back after a signal", async () => {
  const rig = await startRig({ offer: { ...OPEN, keep: "h--", keeps: "h--" } });
  await rig.tap("hold1");
  await rig.pass(600);
  expect(rig.cup.lamps()).toMatchObject({ holds: [true, false, false], stand: true, rattle: false });
});

test("the shift registers never shine what they woke up with", async () => {
  const cup = startCup({});
  cup.pullBattery();
  const seen = await watch(cup, () => cup.powerOn());
  expect(seen.map(({ dice, brightness }) => [dice.join(""), brightness])).toEqual([["000", 1]]);
});
