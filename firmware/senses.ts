// From the accelerometer's FIFO to the detector, and what to do when the chip falls silent.

import { COUNTS_PER_MG, readLis3dh, SAMPLE_MS, startLis3dh } from "./board/lis3dh.ts";
import { nowMs } from "./clock.ts";
import { createDetector, MOVING } from "./motion/detector.ts";
import { stirNoise } from "./noise.ts";
import { settings } from "./settings.ts";

/** A chip that lost its power for a moment still answers, but has forgotten to sample. */
const SILENCE_MS = 1000;
/** A stuck bus blocks each try for a second. */
const RETRY_MS = 10000;
/** The lowest bits of the first samples go into the noise. */
const NOISE_MS = 160;
/**
 * During a shake a slow board may need longer for a sample than the sensor does. With more than this waiting, the
 * detector gets the mean of each two, so that the cup never falls further behind the hand.
 */
const BACKLOG_SAMPLES = 6;
/** Samples still in the FIFO, and the motor's spin-down. */
const MOTOR_TAIL_MS = 200;

export type SampleListener = (tMs: number, xMg: number, yMg: number, zMg: number, motion: number) => void;

export let sensorFault = false;
let running = false;
let dueMs = 0;
/** The sensor's own clock: samples are evenly spaced, however late they are read. */
let sampleMs = 0;
let found = 0;
let listener: SampleListener | undefined;

const detector = createDetector(settings.feel === "gentle" || settings.feel === "button", (motion) => {
  found = motion;
});

/** Without samples the detector stays as it was, which may be in the middle of a shake. */
export function motionState(): number {
  return sensorFault ? MOVING : detector.state();
}

export function listenToSamples(next: SampleListener | undefined): void {
  listener = next;
}

export function muteForMotor(): void {
  detector.muteUntil(sampleMs + MOTOR_TAIL_MS);
}

function takeSamples(): Int16Array | undefined {
  try {
    const samples = running ? readLis3dh() : undefined;
    if (samples) dueMs = nowMs + SILENCE_MS;
    else if (nowMs >= dueMs) {
      running = startLis3dh();
      sensorFault = !running;
      dueMs = nowMs + (running ? SILENCE_MS : RETRY_MS);
    }
    return samples;
  } catch (_silent) {
    running = false;
    dueMs = 0;
    return undefined;
  }
}

export function sense(onMotion: (motion: number) => void): void {
  const samples = takeSamples();
  if (!samples) return;
  if (sampleMs < NOISE_MS) stirNoise(samples.join());
  const behind = samples.length > 3 * BACKLOG_SAMPLES;
  for (let at = 0; at < samples.length; ) {
    const other = behind && at + 3 < samples.length ? at + 3 : at;
    const x = ((samples[at] as number) + (samples[other] as number)) / (2 * COUNTS_PER_MG);
    const y = ((samples[at + 1] as number) + (samples[other + 1] as number)) / (2 * COUNTS_PER_MG);
    const z = ((samples[at + 2] as number) + (samples[other + 2] as number)) / (2 * COUNTS_PER_MG);
    sampleMs += other > at ? 2 * SAMPLE_MS : SAMPLE_MS;
    at = other + 3;
    found = 0;
    detector.sample(sampleMs, x, y, z);
    if (listener) listener(sampleMs, x, y, z, found);
    if (found) onMotion(found);
  }
}
