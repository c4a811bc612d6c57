// Every trace here is synthetic: a formula from hub/sim/gestures.ts, with sensor noise added.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHAKING } from "../../../firmware/motion/detector.ts";
import * as g from "../../../hub/sim/gestures.ts";
import { anyGrip, detect, motions, rotated, scatter } from "./feel.ts";

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const sensor = (hz = fc.constant(50)) => fc.record({ hz, grip: anyGrip, waitMs: between(900, 1000) });
const CUP = sensor();
const ANY_RATE = sensor(between(20, 100));

function trace({ hz, grip, waitMs }, ...gestures) {
  const random = scatter(waitMs);
  const rows = g.sampled(g.sequence(g.rest(waitMs), ...gestures, g.rest(1000)), hz);
  return rotated(rows, grip).map(([t, ...vector]) => [t, ...vector.map((mg) => mg + 20 * random())]);
}

const always = (...args) => fc.assert(fc.property(...args), { numRuns: 500 });
/** Picking the cup up may be a lift as well. */
const fromTheShake = (found) => found.slice(Math.max(0, found.indexOf("shake")));
const withoutLifts = (found) => found.filter((motion) => motion !== "lift");
const THROW = ["shake", "slam"];

describe("a throw, in any grip", () => {
  test("is a shake at any pace and a slam", () =>
    always(ANY_RATE, between(20, 60), between(1200, 4000), (cup, deciHz, mg) => {
      expect(fromTheShake(motions(trace(cup, g.shake(1500, deciHz / 10, mg), g.slam())))).toEqual(THROW);
    }));

  test("can be a short, hard shake and a slam", () =>
    always(ANY_RATE, (cup) => {
      expect(fromTheShake(motions(trace(cup, g.shortHardShake(), g.slam())))).toEqual(THROW);
    }));

  test("is made 200 to 350 ms after the impact", () =>
    always(CUP, (cup) => {
      const afterMs = detect(trace(cup, g.standardThrow())).at(-1).atMs - (cup.waitMs + g.shake().ms + 80);
      expect(afterMs).toBeGreaterThanOrEqual(200);
      expect(afterMs).toBeLessThanOrEqual(350);
    }));

  test("is made about 600 ms after the cup is set down gently", () =>
    always(CUP, (cup) => {
      const last = detect(trace(cup, g.shake(), g.setDown())).at(-1);
      expect(last.motion).toBe("slam");
      expect(Math.abs(last.atMs - (cup.waitMs + g.shake().ms + 500) - 600)).toBeLessThanOrEqual(100);
    }));

  test.each([
    ["a slam", g.slam()],
    ["a gentle set-down", g.setDown()],
  ])("ends with %s while the cup rattles, and stays covered", (_, ending) =>
    always(CUP, between(140, 240), (cup, hz) => {
      const motor = { gesture: g.motor(0, hz), runs: (_, state) => state === SHAKING };
      const found = detect(trace(cup, g.shake(), ending), { motor });
      expect(fromTheShake(found.map(({ motion }) => motion))).toEqual(THROW);
      expect(found.at(-1).atMs).toBeGreaterThan(cup.waitMs + g.shake().ms + ending.ms / 2);
    }),
  );

  test("is not slowed by the rattle, and can be looked at right away", () =>
    always(CUP, between(140, 240), (cup, hz) => {
      const motor = { gesture: g.motor(0, hz), runs: (_, state) => state === SHAKING };
      const found = motions(trace(cup, g.standardThrow(), g.rest(60), g.tilt()), { motor });
      expect(fromTheShake(found)).toEqual([...THROW, "lift"]);
    }));

  test("waits while the shaken cup is held at an angle", () =>
    always(CUP, (cup) => {
      const held = { ms: 1500, at: () => [500, 0, 866] };
      const found = detect(trace(cup, g.shake(), held, g.slam()));
      expect(fromTheShake(found.map(({ motion }) => motion))).toEqual(THROW);
      expect(found.at(-1).atMs).toBeGreaterThan(cup.waitMs + g.shake().ms + held.ms);
    }));

  test("takes a weak shake only with the gentle setting", () =>
    always(CUP, (cup) => {
      const rows = trace(cup, g.shake(2000, 2.5, 480), g.setDown());
      expect(withoutLifts(motions(rows))).toEqual([]);
      expect(withoutLifts(motions(rows, { gentle: true }))).toEqual(THROW);
    }));

  test("is counted once each, however many follow one another", () =>
    always(ANY_RATE, (cup) => {
      const one = g.sequence(g.standardThrow(), g.rest(500), g.tilt());
      expect(withoutLifts(motions(trace(cup, one, one, one)))).toEqual([...THROW, ...THROW, ...THROW]);
    }));
});

describe.each([false, true])("with gentle set to %s", (gentle) => {
  test("a tilt, fast or slow, is one lift and no throw", () =>
    always(CUP, between(28, 120), between(150, 2500), between(200, 4000), (cup, degrees, turnMs, holdMs) => {
      expect(motions(trace(cup, g.tilt(degrees, turnMs, holdMs)), { gentle })).toEqual(["lift"]);
    }));

  test("raising the cup level is one lift and no throw", () =>
    always(CUP, between(10, 25), between(400, 600), (cup, cm, ms) => {
      expect(motions(trace(cup, g.lift(cm, ms)), { gentle })).toEqual(["lift"]);
    }));

  test("passing, carrying and a slam without a shake are no throw", () =>
    always(ANY_RATE, between(14, 22), between(200, gentle ? 450 : 650), (cup, deciHz, mg) => {
      const rows = trace(cup, g.pass(), g.carry(5000, deciHz / 10, mg), g.setDown(), g.lift(), g.slam());
      expect(withoutLifts(motions(rows, { gentle }))).toEqual([]);
    }));

  test("a neighbour's slam and a round of knocks are nothing, whatever the table's pitch", () =>
    always(CUP, between(15, 200), between(200, 3000), (cup, hz, mg) => {
      const knock = g.knock(hz, mg);
      expect(motions(trace(cup, g.neighboursSlam(hz, mg), knock, knock, knock, knock), { gentle })).toEqual([]);
    }));

  test("a slide across the table is nothing", () =>
    always(CUP, between(5, 60), between(600, 1500), (cup, cm, ms) => {
      expect(motions(trace(cup, g.slide(cm, ms), g.slide(-cm, ms)), { gentle })).toEqual([]);
    }));

  test("the cup's own motor is nothing, at any speed", () =>
    always(CUP, between(100, 250), between(100, 600), (cup, hz, mg) => {
      const motor = { gesture: g.motor(0, hz, mg), runs: (t) => t > 900 && t < 3000 };
      expect(motions(trace(cup, g.rest(3000)), { gentle, motor })).toEqual([]);
    }));
});

test("a neighbour's slam in the moment after a throw leaves it covered", () =>
  always(CUP, between(15, 200), between(0, 400), (cup, hz, laterMs) => {
    const slam = { ...g.slam(), ms: 200 + laterMs };
    expect(fromTheShake(motions(trace(cup, g.shake(), slam, g.neighboursSlam(hz))))).toEqual(THROW);
  }));

test("a look that begins while the cup still rattles after a throw is a lift, and so is the next", () =>
  always(CUP, between(140, 240), (cup, hz) => {
    const thrownMs = cup.waitMs + g.standardThrow().ms;
    const motor = {
      gesture: g.motor(0, hz),
      runs: (t, state) => state === SHAKING || (t > thrownMs - 300 && t < thrownMs + 300),
    };
    const found = motions(trace(cup, g.standardThrow(), g.rest(100), g.tilt(40, 200, 600), g.tilt()), { motor });
    expect(fromTheShake(found)).toEqual([...THROW, "lift", "lift"]);
  }));

test("a cup that was left leaning for long is ready again as soon as it stands", () =>
  always(CUP, (cup) => {
    const [look, again] = [g.tilt(40, 200, 12_000), g.tilt()];
    const last = detect(trace(cup, look, again)).at(-1);
    expect(last.motion).toBe("lift");
    expect(last.atMs).toBeGreaterThan(cup.waitMs + look.ms);
  }));

test("a knock after a gap in the samples is nothing", () =>
  always(CUP, between(15, 200), (cup, hz) => {
    const rows = trace(cup, g.rest(2000), g.knock(hz, -1500));
    expect(motions(rows.filter(([t]) => t < cup.waitMs || t >= cup.waitMs + 2000))).toEqual([]);
  }));
