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

/** Passes a hand, which shakes at up to 7 Hz, and damps what rings faster. */
const SMOOTH_MS = 25;

// A swing is the way that the acceleration goes from one turning point to the next, so gravity drops out of it.
/** A turning point counts once the acceleration has come back by this much, and by 45 % of the swing. */
const TURN_MG = 450;
/** The least swing. A slow one needs more: a carried cup sways by 1 g, and bounces by 1.5 g with each step. */
const SWING_MG = 650;
const SWAY_MG_PER_MS = 1.2;
const BOUNCE_MG_PER_MS = 4;
/** The share of all that which the gentle setting asks for. */
const GENTLE = 0.7;
/** Slower than this is waving. */
const MAX_SWING_MS = 450;
/** A swing of three samples or fewer is hardly a hand's, and counts only as its share of a fast shake's. */
const HAND_MS = 61;
const FAST_SWING_MS = 80;
/** A shake has four turning points. Three are enough if its swings are this many times the least. */
const SHAKE_SCORE = 4;
const HARD = 2;
/** A little longer than the slowest swing. */
const PAUSE_MS = 500;
/** After so long a pause, more shaking is a new shake. */
const NEW_SHAKE_MS = 2000;

/** A shaken cup passes through weightlessness and a dropped one stays there. Its bounces are no swings. */
const WEIGHTLESS_MG = 400;
const FALL_MS = 190;
const CATCH_MS = 750;

/** A kink in the acceleration as from hitting something, and how long and how much the cup may rock after it. */
const IMPACT_MG = 1700;
const ROCK_MS = 250;
const ROCK_MG = 200;
/** Several times the sensor's noise, and 3° of tilt. */
const STILL_MG = 55;
/** The motor's vibration from peak to peak: a coin motor moves 100 g by 1 g, and the cup weighs three times that. */
const MOTOR_MG = 700;
/** How far that vibration strays from its mean once it is smoothed. */
const RATTLE_MG = 420;
const SLAM_MS = 200;
const SET_DOWN_MS = 600;
/** A cup has one foot. Still at another angle than last time, it is more likely in a steady hand than on the table. */
const ASKEW_MS = 2500;
/** After a lift that is someone looking at the dice, which takes longer. */
const LOOK_MS = 8000;

// A table carries the cup's whole weight, however the cup slides, and a struck table swings back within milliseconds.
// Only a hand takes weight off for longer: by tilting the cup, or by braking it after pushing it up.
/** What 20° of tilt take away. */
const SAG_MG = 60;
/** What 16° and 23° of tilt move gravity by. */
const LEAN_MG = 280;
const TILTED_MG = 400;
/** The least time of sagging and of pushing, and the most from the one to the other. */
const SAG_MS = 140;
const PUSH_MS = 100;
const RISE_MS = 600;
/** No shake stays so long at plain gravity. It is also the calm that measuring gravity waits for. */
const CALM_MS = 60;

function square(x: number, y: number, z: number): number {
  return x * x + y * y + z * z;
}

export function createDetector(gentle: boolean, onMotion: (motion: number) => void): Detector {
  let state = MOVING;
  let now = -1e9;
  let mutedUntil = now;
  // The smoothed acceleration, and how far the newest sample was from it.
  let x = 0;
  let y = 0;
  let z = 0;
  let offX = 0;
  let offY = 0;
  let offZ = 0;
  // The swing under way: from the last turning point to the farthest point since. Lengths are squared.
  let fromX = 0;
  let fromY = 0;
  let fromZ = 0;
  let fromAt = now;
  let toX = 0;
  let toY = 0;
  let toZ = 0;
  let toAt = now;
  let reach = 0;
  let lastReach = 0;
  let lastMs = 0;
  let score = 0;
  let shookAt = now;
  let heavyAt = now;
  let fellAt = now;
  let impactAt = now;
  // The mean acceleration since `stillAt`, and whether that stillness began with an impact.
  let stillX = 0;
  let stillY = 0;
  let stillZ = 0;
  let stillAt = now;
  let struck = false;
  // Gravity at rest. Its length, `weight`, is 0 until it has been measured in this rest.
  let upX = 0;
  let upY = 0;
  let upZ = 0;
  let weight = 0;
  // Not after a rest at a new angle, which may have been a long look.
  let trusted = false;
  let pushMs = 0;
  let sagMs = 0;
  let pushedAt = now;

  /** Scores the swing that has just ended. It goes on from the last if it keeps the rhythm and does not die away. */
  function turn(): void {
    const ms = toAt - fromAt;
    // Gravity is the middle of a swing; `upright` is 1 for a swing along it and 0 for one across it.
    const along = square(toX, toY, toZ) - square(fromX, fromY, fromZ);
    const upright = (along * along) / (square(toX + fromX, toY + fromY, toZ + fromZ) * reach + 1);
    const least = (SWING_MG + ms * (SWAY_MG_PER_MS + BOUNCE_MG_PER_MS * upright)) * (gentle ? GENTLE : 1);
    const size = Math.sqrt(reach) / (now < mutedUntil && state < SHAKING ? least + MOTOR_MG : least);
    if (!score || size < 1 || ms > MAX_SWING_MS || now - fellAt < CATCH_MS) score = 1;
    else {
      if (Math.abs(ms - lastMs) > 20 + (ms + lastMs) / 4 || reach * 2 < lastReach) score = 1;
      score += ms < HAND_MS ? ms / FAST_SWING_MS : size > HARD ? 1.5 : 1;
    }
    // A fast shake, once smoothed, can fit in the leeway that the motor is given.
    if (score >= SHAKE_SCORE || reach > MOTOR_MG * MOTOR_MG) stillAt = now;
    if (score >= SHAKE_SCORE) {
      const fresh = state < SHAKING || now - shookAt > NEW_SHAKE_MS;
      state = SHAKING;
      shookAt = now;
      if (fresh) onMotion(SHAKE);
    }
    lastMs = ms;
    lastReach = reach;
    fromX = toX;
    fromY = toY;
    fromZ = toZ;
    fromAt = toAt;
  }

  function followSwing(): void {
    let far = square(x - fromX, y - fromY, z - fromZ);
    if (far <= reach) {
      if (square(x - toX, y - toY, z - toZ) < Math.max(TURN_MG * TURN_MG, reach / 5)) return;
      turn();
      far = square(x - fromX, y - fromY, z - fromZ);
    }
    toX = x;
    toY = y;
    toZ = z;
    toAt = now;
    reach = far;
  }

  function askew(): boolean {
    return square(x - upX, y - upY, z - upZ) > LEAN_MG * LEAN_MG;
  }

  function lift(): void {
    state = MOVING;
    stillAt = now;
    struck = false;
    onMotion(LIFT);
  }

  /** The motor may have kept this waiting until the cup was tilted: then it has left both this rest and the last. */
  function weigh(): void {
    if (askew() && square(x - stillX, y - stillY, z - stillZ) > TILTED_MG * TILTED_MG) lift();
    else {
      trusted = !askew() || upX + upY + upZ === 0;
      upX = x;
      upY = y;
      upZ = z;
      weight = Math.sqrt(square(x, y, z));
    }
  }

  function awaitRest(ms: number): void {
    if (state === SHAKING && now - shookAt > PAUSE_MS) state = SHAKEN;
    const leeway = struck ? (stillAt < mutedUntil ? RATTLE_MG : ROCK_MG) : STILL_MG;
    if (now === impactAt || square(x - stillX, y - stillY, z - stillZ) > leeway * leeway) {
      stillX = x;
      stillY = y;
      stillZ = z;
      stillAt = now;
      struck = now - impactAt < ROCK_MS;
      return;
    }
    const share = ms / (now - stillAt + ms) || 0;
    stillX += (x - stillX) * share;
    stillY += (y - stillY) * share;
    stillZ += (z - stillZ) * share;
    const dueMs = struck ? SLAM_MS : trusted && askew() ? (state > MOVING ? ASKEW_MS : LOOK_MS) : SET_DOWN_MS;
    if (now - stillAt >= dueMs && now === heavyAt) {
      const thrown = state > MOVING;
      state = REST;
      score = weight = sagMs = 0;
      if (thrown) onMotion(SLAM);
    }
  }

  /** `load` is the acceleration along gravity, less the weight. */
  function awaitLift(load: number, ms: number): void {
    pushMs = load > SAG_MG ? pushMs + ms : 0;
    sagMs = load < -SAG_MG && now - impactAt > ROCK_MS ? sagMs + ms : 0;
    if (pushMs >= PUSH_MS) pushedAt = now;
    if (sagMs < SAG_MS) return;
    if (now - pushedAt < RISE_MS || square(x, y, z) - square(weight + load, 0, 0) > LEAN_MG * LEAN_MG) lift();
  }

  return {
    sample: (tMs, xMg, yMg, zMg) => {
      const ms = tMs - now;
      now = tMs;
      if (state === REST && weight) {
        if (square(xMg - upX, yMg - upY, zMg - upZ) > SAG_MG * SAG_MG) stillAt = now;
        else if (now - stillAt >= CALM_MS) {
          // Nearly every sample of an evening ends here. So does a round of knocks: between them the cup stands.
          pushMs = sagMs = 0;
          toAt = -1e9;
          heavyAt = now;
          return;
        }
      }
      // No swing is under way, so the next one starts here.
      if (now - toAt > MAX_SWING_MS) {
        fromX = x;
        fromY = y;
        fromZ = z;
        score = 0;
        reach = -1;
      }
      const impactMg = now < mutedUntil ? IMPACT_MG + MOTOR_MG : IMPACT_MG;
      if (square(xMg - x - offX, yMg - y - offY, zMg - z - offZ) > impactMg * impactMg) impactAt = now;
      offX = xMg - x;
      offY = yMg - y;
      offZ = zMg - z;
      const share = ms / (ms + SMOOTH_MS);
      x += offX * share;
      y += offY * share;
      z += offZ * share;
      if (square(xMg, yMg, zMg) > WEIGHTLESS_MG * WEIGHTLESS_MG) heavyAt = now;
      else if (now - heavyAt > FALL_MS) fellAt = now;
      followSwing();
      if (state !== REST) awaitRest(ms);
      else if (now < mutedUntil) {
        pushMs = sagMs = 0;
        stillAt = now;
      }
      // A sample after a gap says nothing about the gap.
      else if (weight) awaitLift((xMg * upX + yMg * upY + zMg * upZ) / weight - weight, Math.min(ms, 50));
      else if (square(offX, offY, offZ) > SAG_MG * SAG_MG || now > heavyAt) stillAt = now;
      else if (now - stillAt >= CALM_MS) weigh();
    },
    muteUntil: (tMs) => {
      mutedUntil = tMs;
    },
    state: () => state,
  };
}
