// From the accelerometer to the tracker: one sample a tick, and what to do when the chip falls silent.
//
// While the cup moves, that sample is the mean of all that the chip took since the last tick. The mean costs the
// interpreter next to nothing, and the motor and a ringing table all but vanish from it. While the cup stands, one
// reading a tick shows that it still does.

import { COUNTS_PER_MG, queued, queueSamples, readNewest, readQueue, startLis3dh, struck } from "./board/lis3dh.ts";
import { motorLevel } from "./board/motor.ts";
import { nowMs, TICK_MS } from "./clock.ts";
import { createTracker, MOVING, SAG_MG } from "./motion/tracker.ts";
import { stirNoise } from "./noise.ts";
import { settings } from "./settings.ts";

/** A stuck bus blocks each try for a second. */
const RETRY_MS = 10000;
/** On top of the mean, this much smoothing passes a hand's shake as the detector for single instants does. */
const SHARE = 0.75;
/** From the first mean after an impact to the fourth, with room for an early tick: 160 ms of stillness in all. */
const SLAM_MS = 110;
/** What may be left of the motor in a mean. */
const RATTLE_MG = 250;
const SPIN_DOWN_MS = 160;
/** `E.convolve` repeats this along the samples, and so adds up one axis. */
const ONE_AXIS = new Uint8Array(48).map((_, at) => (at % 3 ? 0 : 1));
const convolve = E.convolve;

/** What the tracker was given, `felt` after it, and the chip's readings behind it. */
export type SampleListener = (tMs: number, x: number, y: number, z: number, motion: number, raw: Int16Array) => void;

export let sensorFault = false;
export let motionState = MOVING;
/** After `sense`, the motion that it has found: 0 for a mere change of `motionState`, and -1 for nothing new. */
export let felt = -1;
/** Once a tick. It is one of the four functions below. */
export let sense = findSensor;
let retryMs = 0;
let share = 1;
let wasStruck = 0;
let meanX = 0;
let meanY = 0;
let meanZ = 0;
export let sampleListener: SampleListener | undefined;

let tracker: ReturnType<typeof createTracker>;
startTracker();

/** With the cup's feel as it is now. It may have been in the middle of a shake. */
export function startTracker(): void {
  const gentle = settings.feel === "gentle" || settings.feel === "button";
  tracker = createTracker(gentle, SLAM_MS, RATTLE_MG, (state, motion) => {
    motionState = state;
    felt = motion;
  });
  share = 1;
  motionState = MOVING;
  felt = 0;
  sense = findSensor;
}

export function listenToSamples(next: SampleListener | undefined): void {
  sampleListener = next;
}

export function muteForMotor(running: boolean): void {
  tracker.muteUntil(running ? Infinity : nowMs + SPIN_DOWN_MS);
}

/** The cup stands and is left alone, as far as it can tell. */
export function isSteady(): boolean {
  return sensorFault || tracker.steady(nowMs);
}

export function forgetFelt(): void {
  felt = -1;
}

function findSensor(): void {
  if (nowMs < retryMs) return;
  sensorFault = !startLis3dh();
  if (!sensorFault) sense = gatherNoise;
  else {
    retryMs = nowMs + RETRY_MS;
    startTracker();
  }
}

/** For whatever `sense` throws: the chip did not answer, or has forgotten to sample. */
export function loseSensor(): void {
  sense = findSensor;
}

function gatherNoise(): void {
  stirNoise(readQueue().join());
  sense = followMotion;
}

/** Gives the tracker the mean of these samples. True if the cup stands still. */
function follow(raw: Int16Array): boolean {
  const counts = queued * COUNTS_PER_MG;
  meanX = convolve(raw, ONE_AXIS, 0) / counts;
  meanY = convolve(raw, ONE_AXIS, 2) / counts;
  meanZ = convolve(raw, ONE_AXIS, 1) / counts;
  // The stillness after an impact begins with the next mean, and smoothing must not drag the impact into it.
  if (struck || wasStruck) tracker.strike(nowMs);
  const stands = tracker.follow(nowMs, meanX, meanY, meanZ, share);
  wasStruck = struck;
  share = struck ? 1 : SHARE;
  if (sampleListener) sampleListener(nowMs, meanX, meanY, meanZ, felt, raw);
  return stands;
}

function followMotion(): void {
  if (follow(readQueue())) enterRest();
}

function enterRest(): void {
  if (motorLevel > 0) return;
  queueSamples(false);
  sense = watchRest;
}

/** Nearly every tick of an evening is this one. */
function watchRest(): void {
  const raw = readNewest();
  const x = (raw[0] as number) / COUNTS_PER_MG - meanX;
  const y = (raw[1] as number) / COUNTS_PER_MG - meanY;
  const z = (raw[2] as number) / COUNTS_PER_MG - meanZ;
  if (x * x + y * y + z * z > SAG_MG * SAG_MG || sampleListener) leaveRest(raw);
}

function leaveRest(raw: Int16Array): void {
  // Until the last tick it stood.
  tracker.follow(nowMs - TICK_MS, meanX, meanY, meanZ, share);
  if (follow(raw)) return;
  queueSamples(true);
  sense = followMotion;
}
