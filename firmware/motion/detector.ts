// Turns accelerometer samples into three motions. It uses only lengths of vectors and angles between them, so it works
// in any grip, and only timestamps, so it works at any rate from 20 Hz up.
//
//   SHAKE  several swings to and fro in a row. Reported once, until the shaking has paused.
//   SLAM   after a shake: an impact and 200 ms of stillness, or 600 ms of stillness without one.
//   LIFT   from REST only: the cup is tilted by more than 20°, or raised.
//
//   MOVING ─still─► REST ─LIFT─► MOVING        any state ─SHAKE─► SHAKING ─pause─► SHAKEN
//   SHAKING or SHAKEN ─SLAM─► REST
//
// A knock or a slide does not end REST. Picking the cup up to shake it is a LIFT, and then a SHAKE.

export const SHAKE = 1;
export const SLAM = 2;
export const LIFT = 3;

/** Standing on the table. */
export const REST = 0;
/** In a hand. The detector starts here. */
export const MOVING = 1;
/** Being shaken now: the time to rattle. */
export const SHAKING = 2;
/** The shaking has paused and the cup is not down yet. */
export const SHAKEN = 3;

export interface Detector {
  /** Milliseconds on any rising clock, and thousandths of g with gravity included. */
  sample(tMs: number, xMg: number, yMg: number, zMg: number): void;
  /** The cup's own motor runs until then, spin-down included. Shakes and slams are still seen; a lift waits. */
  muteUntil(tMs: number): void;
  state(): number;
}

const SMOOTH_MS = 25;
const TURN_MG = 600;
const SWING_MG = 900;
const GENTLE_SWING_MG = 600;
const VERTICAL_DISCOUNT = 0.6;
const MIN_SWING_MS = 45;
const MAX_SWING_MS = 450;
const SHAKE_SCORE = 4;
const PAUSE_MS = 700;
const WEIGHTLESS_MG = 350;
const TOSS_MS = 180;
const STILL_MG = 80;
const MOTOR_MG = 400;
const IMPACT_MG = 1000;
const BOUNCE_MS = 250;
const SLAM_MS = 200;
const SET_DOWN_MS = 600;
const UNLOADED_MG = 60;
const LEAN_MG = 280;
const LIFT_MS = 140;

function square(x: number, y: number, z: number): number {
  return x * x + y * y + z * z;
}

export function createDetector(gentle: boolean, onMotion: (motion: number) => void): Detector {
  let state = MOVING;
  let now = -1e9;
  let mutedUntil = now;
  let x = 0,
    y = 0,
    z = 0;
  let fromX = 0,
    fromY = 0,
    fromZ = 0,
    fromAt = now;
  let toX = 0,
    toY = 0,
    toZ = 0,
    toAt = now;
  let reach = 0,
    score = 0,
    swungAt = now,
    heavyAt = now,
    impactAt = now;
  let stillX = 0,
    stillY = 0,
    stillZ = 0,
    stillAt = now;
  let upX = 0,
    upY = 0,
    upZ = 0,
    weight = 0,
    loadedAt = now,
    levelAt = now,
    pushedAt = now;

  function enter(next: number, motion: number): void {
    state = next;
    stillAt = now;
    if (motion) onMotion(motion);
  }

  function turn(): void {
    const middle = square(toX + fromX, toY + fromY, toZ + fromZ);
    const along = square(toX, toY, toZ) - square(fromX, fromY, fromZ);
    const size =
      Math.sqrt(reach - (VERTICAL_DISCOUNT * along * along) / (middle + 1)) / (gentle ? GENTLE_SWING_MG : SWING_MG);
    if (size < 1 || toAt - fromAt > MAX_SWING_MS) score = 0;
    if (size >= 1 && toAt - fromAt >= MIN_SWING_MS) {
      swungAt = stillAt = now;
      score += 1;
      if (score >= SHAKE_SCORE && state !== SHAKING) enter(SHAKING, SHAKE);
    }
    fromX = toX;
    fromY = toY;
    fromZ = toZ;
    fromAt = toAt;
    reach = 0;
  }

  function settle(): void {
    weight = Math.sqrt(square(x, y, z));
    if (Math.abs(weight - 1000) > 300) return;
    upX = x / weight;
    upY = y / weight;
    upZ = z / weight;
    score = 0;
    loadedAt = levelAt = now;
    enter(REST, state > MOVING ? SLAM : 0);
  }

  function watch(up: number): void {
    if (up < weight + UNLOADED_MG || now < mutedUntil) levelAt = now;
    if (now - levelAt >= 80) pushedAt = now;
    if (up > weight - UNLOADED_MG || now < mutedUntil || now - impactAt < BOUNCE_MS) loadedAt = now;
    if (now - loadedAt >= LIFT_MS && (now - pushedAt < 600 || square(x, y, z) - up * up > LEAN_MG * LEAN_MG))
      enter(MOVING, LIFT);
  }

  return {
    sample: (tMs, xMg, yMg, zMg) => {
      const share = 1 - SMOOTH_MS / (tMs - now + SMOOTH_MS);
      now = tMs;
      if (square(xMg - x, yMg - y, zMg - z) > IMPACT_MG * IMPACT_MG) impactAt = now;
      x += (xMg - x) * share;
      y += (yMg - y) * share;
      z += (zMg - z) * share;
      if (square(xMg, yMg, zMg) > WEIGHTLESS_MG * WEIGHTLESS_MG) heavyAt = now;
      if (now - heavyAt > TOSS_MS) score = -1;
      if (now - toAt > MAX_SWING_MS) {
        fromX = x;
        fromY = y;
        fromZ = z;
        fromAt = now;
        score = reach = 0;
      }
      if (
        square(x - toX, y - toY, z - toZ) > Math.max(TURN_MG * TURN_MG, reach / 6) &&
        square(x - fromX, y - fromY, z - fromZ) < reach
      )
        turn();
      const far = square(x - fromX, y - fromY, z - fromZ);
      if (far >= reach) {
        toX = x;
        toY = y;
        toZ = z;
        toAt = now;
        reach = far;
      }
      if (state === REST) return watch(xMg * upX + yMg * upY + zMg * upZ);
      if (state === SHAKING && now - swungAt > PAUSE_MS) state = SHAKEN;
      if (
        square(x - stillX, y - stillY, z - stillZ) >
        (now < mutedUntil && state > MOVING ? MOTOR_MG * MOTOR_MG : STILL_MG * STILL_MG)
      ) {
        stillX = x;
        stillY = y;
        stillZ = z;
        stillAt = now;
      }
      if (now - stillAt >= (state > MOVING && stillAt - impactAt < BOUNCE_MS ? SLAM_MS : SET_DOWN_MS)) settle();
    },
    muteUntil: (tMs) => {
      mutedUntil = tMs;
    },
    state: () => state,
  };
}
