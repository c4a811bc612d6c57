// What the hand does: real recordings of shakes, and synthetic slams to end them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rest, STANDING, sequence, shake } from "../../hub/sim/gestures.ts";
import { motionRecordings } from "../support/folders.ts";

const folder = motionRecordings();
export const SHAKES_ARE_RECORDED = folder !== undefined;

/** Turned about the shortest way, so that the mean of the rows points up: the slam that follows is a standing cup's. */
function upright(rows) {
  const sum = [1, 2, 3].map((axis) => rows.reduce((total, row) => total + row[axis], 0));
  const halfway = sum.map((part, axis) => part / Math.hypot(...sum) + STANDING[axis] / 1000);
  const dot = (vector) => vector.reduce((total, part, axis) => total + part * halfway[axis], 0);
  return rows.map(([ms, ...g]) => [ms, ...g.map((part, axis) => (2 * dot(g) * halfway[axis]) / dot(halfway) - part)]);
}

function recorded(name) {
  const [, ...lines] = readFileSync(join(folder, "shake", name), "utf8")
    .trim()
    .split("\n");
  const rows = upright(lines.map((line) => line.split(",").map(Number)));
  return {
    ms: rows.at(-1)[0],
    at(ms) {
      const next = Math.max(
        1,
        rows.findIndex(([rowMs]) => rowMs >= ms),
      );
      const [from, to] = [rows[next - 1], rows[next]];
      const share = (ms - from[0]) / (to[0] - from[0]);
      return [1, 2, 3].map((axis) => 1000 * (from[axis] + share * (to[axis] - from[axis])));
    },
  };
}

/** The micro:bit's clips, of 1.8 s each. Without the recordings there is only a synthetic shake. */
const SHAKES = folder
  ? readdirSync(join(folder, "shake"))
      .filter((name) => name.startsWith("pxtml"))
      .map(recorded)
  : [shake(1800)];

/** The cup is driven down for this long before it meets the table. */
const DOWN_MS = 80;
/** A cup that samples at 50 Hz does so at multiples of this, counted from the start of a gesture. */
const SAMPLE_MS = 20;

/** A long impact of 8 g, which no sampling misses; and one of 6 ms that stops 1.2 m/s between two samples at 50 Hz. */
export const IMPACTS = {
  soft: { afterMs: 0, ms: 25, at: () => [600, -400, 8000] },
  hard: { afterMs: 7, ms: 6, at: (ms) => [0, 0, 1000 + 32_000 * Math.sin((Math.PI * ms) / 6)] },
};

/** The throw with this number: the gesture, and when in it the shake ends and the impact begins. */
export function throwOf(number, impact = IMPACTS.soft) {
  const shaking = SHAKES[(number * 13) % SHAKES.length];
  const impactMs = SAMPLE_MS * Math.ceil((shaking.ms + DOWN_MS) / SAMPLE_MS) + impact.afterMs;
  const down = { ms: impactMs - shaking.ms, at: () => [0, 0, -500] };
  return { gesture: sequence(shaking, down, impact, rest(0)), shakeMs: shaking.ms, impactMs };
}
