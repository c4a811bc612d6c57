import fc from "fast-check";
import { createDetector, LIFT, SHAKE, SLAM } from "../../../firmware/motion/detector.ts";

export type Row = readonly [tMs: number, xMg: number, yMg: number, zMg: number];

const NAMES = { [SHAKE]: "shake", [SLAM]: "slam", [LIFT]: "lift" };

/** What the detector reports and when. `motor` says whether the cup runs its motor now, and adds its vibration. */
export function detect(rows: readonly Row[], { gentle = false, motor = undefined } = {}) {
  const found = [];
  let now = 0;
  const detector = createDetector(gentle, (motion) => found.push({ motion: NAMES[motion], atMs: now }));
  for (const [t, x, y, z] of rows) {
    now = t;
    const running = motor?.runs(t, detector.state());
    const [dx, dy, dz] = running ? motor.gesture.at(t) : [0, 0, 1000];
    if (running) detector.muteUntil(t + 60);
    detector.sample(t, x + dx, y + dy, z + dz - 1000);
  }
  return found;
}

export const motions = (rows: readonly Row[], options = {}) => detect(rows, options).map(({ motion }) => motion);

const angle = fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * Math.PI) / 180);
export const anyGrip = fc.tuple(angle, angle, angle);

/** Turned about z, x and y in turn. */
export function rotated(rows: readonly Row[], angles: readonly number[]): Row[] {
  return rows.map(([t, ...vector]) => {
    let [x, y, z] = vector;
    for (const a of angles) [x, y, z] = [x * Math.sin(a) + y * Math.cos(a), z, x * Math.cos(a) - y * Math.sin(a)];
    return [t, x, y, z];
  });
}

/** Numbers from -1 to 1, the same for the same seed. */
export function scatter(seed: number): () => number {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2 ** 30 - 1;
  };
}

/** As a sensor at another rate would have read it, with each step off by up to `jitter` of its length. */
export function resampled(rows: readonly Row[], hz: number, jitter = 0): Row[] {
  const random = scatter(hz);
  const out = [];
  for (let t = rows[0][0], at = 0; t < rows.at(-1)[0]; t += (1000 / hz) * (1 + jitter * random())) {
    while (rows[at + 1][0] <= t) at++;
    const [before, after] = [rows[at], rows[at + 1]];
    const share = (t - before[0]) / (after[0] - before[0]);
    out.push(before.map((value, axis) => value + (after[axis] - value) * share));
  }
  return out;
}
