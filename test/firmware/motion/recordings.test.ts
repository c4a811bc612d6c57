import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHAKING } from "../../../firmware/motion/detector.ts";
import { replayOnCup } from "../../../hub/cli/motion/replay-on-cup.ts";
import * as g from "../../../hub/sim/gestures.ts";
import { motionRecordings } from "../../support/folders.ts";
import { anyGrip, detect, motions, resampled, rotated } from "./feel.ts";

const folder = motionRecordings();

function load(label) {
  return readdirSync(join(folder, label)).map((name) => {
    const [, ...lines] = readFileSync(join(folder, label, name), "utf8")
      .trim()
      .split("\n");
    return {
      name,
      rows: lines.map((line) => line.split(",").map((cell, column) => Number(cell) * (column ? 1000 : 1))),
    };
  });
}

/** Harder or softer about the same mean. */
function scaled(rows, factor) {
  const mean = (axis) => rows.reduce((sum, row) => sum + row[axis], 0) / rows.length;
  const means = [1, 2, 3].map(mean);
  return rows.map(([t, ...vector]) => [t, ...vector.map((mg, axis) => means[axis] + (mg - means[axis]) * factor)]);
}

describe.skipIf(!folder)("on real recordings", () => {
  const [shakes, others] = folder ? [load("shake"), load("not-shake")] : [];

  function judge(change, play = detect) {
    const firstShake = ({ rows }) => play(change(rows)).find(({ motion }) => motion === "shake")?.atMs;
    const times = shakes.map(firstShake);
    return {
      missed: shakes.filter((_, at) => times[at] === undefined).map(({ name }) => name),
      invented: others.filter((one) => firstShake(one) !== undefined).map(({ name }) => name),
      medianMs: times.toSorted((a, b) => a - b)[times.length >> 1],
    };
  }

  test.each([
    ["as they are", (rows) => rows],
    ["15 % softer, in another grip", (rows) => rotated(scaled(rows, 0.85), [1, 2, 3])],
    ["15 % harder, in a third", (rows) => rotated(scaled(rows, 1.15), [5, 0.7, 4])],
  ])("the whole firmware, through its sensor, gives the same verdicts on them %s", (_, change) => {
    const verdicts = judge(change, (rows) => replayOnCup(rows, false));
    expect(verdicts).toMatchObject({ missed: [], invented: [] });
    expect(verdicts.medianMs).toBeLessThanOrEqual(800);
  });

  test("every shake is found in any grip, half of them within 800 ms, and nothing else is one", () => {
    const inGrip = (grip) => {
      const { missed, invented, medianMs } = judge((rows) => rotated(rows, grip));
      expect([missed, invented]).toEqual([[], []]);
      expect(medianMs).toBeLessThanOrEqual(800);
    };
    fc.assert(fc.property(anyGrip, inGrip), { numRuns: 20, examples: [[[0, 0, 0]]] });
  });

  test.each([
    ...[20, 25, 33, 64, 100].map((hz) => [`sampled at ${hz} Hz`, (rows) => resampled(rows, hz)]),
    ["sampled unevenly", (rows) => resampled(rows, 33, 0.4)],
    ["15 % softer", (rows) => scaled(rows, 0.85)],
    ["15 % harder", (rows) => scaled(rows, 1.15)],
    ["15 % slower", (rows) => rows.map(([t, ...vector]) => [t * 1.15, ...vector])],
    ["15 % faster", (rows) => rows.map(([t, ...vector]) => [t * 0.85, ...vector])],
    ["clipped at 1.5 g", (rows) => rows.map(([t, ...v]) => [t, ...v.map((mg) => Math.max(-1500, Math.min(1500, mg)))])],
  ])("the verdicts stay the same when they are %s", (_, change) => {
    expect(judge(change)).toMatchObject({ missed: [], invented: [] });
  });

  test.each([25, 50])("at %i Hz, with the cup's rattle added, a shake that goes on is one shake and no throw", (hz) => {
    for (const { name, rows } of shakes.filter(({ name }) => !name.startsWith("stfsm"))) {
      const read = resampled(rows, hz);
      for (let motorHz = 140; motorHz < 240; motorHz += 7) {
        const motor = { gesture: g.motor(0, motorHz), runs: (_, state) => state === SHAKING };
        const found = motions(read, { motor }).filter((motion) => motion !== "lift");
        expect(found, `${name}, motor at ${motorHz} Hz`).toEqual(["shake"]);
      }
    }
  });
});
