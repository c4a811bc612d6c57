import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as g from "../../../hub/sim/gestures.ts";
import { motionRecordings, scratch } from "../../support/folders.ts";
import { knobel } from "../../support/knobel.ts";

function synthetic(...gestures) {
  const path = join(scratch(), "synthetic.csv");
  const rows = g.sampled(g.sequence(g.rest(1000), ...gestures, g.rest(1000)));
  writeFileSync(path, ["t_ms,x_mg,y_mg,z_mg", ...rows].join("\n"));
  return path;
}

const lines = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each file gets a line, and one that is refused does not stop the others", async () => {
  const { code, stdout, stderr } = await knobel(
    "motion",
    "--json",
    synthetic(g.standardThrow()),
    "gone.csv",
    synthetic(g.pass()),
  );
  expect(lines(stdout)).toEqual([
    { shakes: 1, firstShakeMs: expect.toSatisfy((ms) => ms > 1000 && ms < 1750), throws: 1 },
    { error: { message: expect.stringContaining("no such file") } },
    { shakes: 0, firstShakeMs: null, throws: 0 },
  ]);
  expect(stderr).toContain("gone.csv");
  expect(code).toBe(1);
});

test("--events lists what the cup would have felt, and --gentle takes a weak shake", async () => {
  const path = synthetic(g.shake(2000, 2.5, 480), g.slam(), g.tilt());
  expect((await knobel("motion", path)).stdout).toContain("0 shakes, 0 throws");
  expect((await knobel("motion", "--gentle", "--events", path)).stdout).toMatch(
    /1 throw,.*\n(.*\n)*.*ms {2}shake\n.*throw\n.*lift\n$/,
  );
});

test("--instant plays a 1 kHz recording to the firmware, which throws within 300 ms of a 3 ms impact", async () => {
  const path = join(scratch(), "oak.csv");
  const rows = g.sampled(g.sequence(g.rest(1000), g.shake(1000), g.hardSlam({ impactMs: 3 }), g.tilt()), 1000);
  writeFileSync(path, ["t_ms,x_mg,y_mg,z_mg", ...rows].join("\n"));
  const [{ events, ...counts }] = lines((await knobel("motion", "--instant", "--json", "--events", path)).stdout);
  expect(counts).toEqual({ shakes: 1, firstShakeMs: expect.toSatisfy((ms) => ms > 1000 && ms < 1750), throws: 1 });
  expect(events.slice(-2)).toEqual([
    { motion: "throw", atMs: expect.toSatisfy((ms) => ms > 2250 && ms <= 2400) },
    { motion: "lift", atMs: expect.any(Number) },
  ]);
});

test("--instant gives the recording's own times after a pause of a day in it, and knows --gentle", async () => {
  const path = join(scratch(), "two-evenings.csv");
  const evening = g.sampled(g.sequence(g.rest(1000), g.shake(2000, 2.5, 480), g.slam()));
  const next = evening.map(([ms, ...mg]) => [ms + 86_400_000, ...mg]);
  writeFileSync(path, ["t_ms,x_mg,y_mg,z_mg", ...evening, ...next].join("\n"));
  const [{ events }] = lines((await knobel("motion", "--instant", "--gentle", "--json", "--events", path)).stdout);
  const thrownS = events.filter(({ motion }) => motion === "throw").map(({ atMs }) => Math.floor(atMs / 1000));
  expect(thrownS).toEqual([3, 86_403]);
});

test.each([[[]], [["--rate", "0", "a.csv"]], [["--columns", "1,1,2,3", "a.csv"]], [["--unit", "kg", "a.csv"]]])(
  "%j is wrong usage",
  async (args) => expect((await knobel("motion", ...args)).code).toBe(2),
);

const folder = motionRecordings();
test.skipIf(!folder).each([
  ["shake", true],
  ["not-shake", false],
])("the recordings in %s are read and judged as labelled", async (label, shaken) => {
  const files = readdirSync(join(folder, label)).map((name) => join(folder, label, name));
  const { stdout } = await knobel("motion", "--json", ...files);
  expect(lines(stdout).map(({ shakes }) => Math.sign(shakes))).toEqual(files.map(() => Number(shaken)));
});
