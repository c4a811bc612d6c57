// The top of the cup: the dice that the hub's view names, the holds, and any signal over them.

import { MAY_STAND } from "../../shared/cup/protocol.ts";
import { STAND_LAMP, showLamps } from "../board/lamps.ts";
import { runMotor } from "../board/motor.ts";
import { FACE_BITS, HOLD_LAMP_BIT } from "../board/pins.ts";
import { SHAKING } from "../motion/detector.ts";
import { motionState, muteForMotor } from "../senses.ts";
import { hasTurned } from "./keeps.ts";
import { MOTOR_STEP, STAND_STEP, signalStep } from "./signals.ts";
import { inFlight, keep, may, offer, throwOwed } from "./turn.ts";

/** What the picture was last worked out from. Most ticks change nothing, and the interpreter is slow. */
let drawnOffer: unknown;
let drawnAction: unknown;
let drawnKeep = "";
let drawnStep = -1;
let picture = 0;

function draw(step: number): void {
  drawnOffer = offer;
  drawnAction = inFlight;
  drawnKeep = keep;
  drawnStep = step;
  picture = (step < 0 ? may(MAY_STAND) && !hasTurned(keep) : step & STAND_STEP) ? STAND_LAMP : 0;
  for (let die = 0; die < 3; die++) {
    const aside = keep[die] === "h" || keep[die] === "t";
    const face = keep[die] === "t" ? 1 : aside || !throwOwed() ? Number(offer.dice[die]) : 0;
    const lamp = step < 0 ? aside : step & (1 << die);
    picture |= ((FACE_BITS[face] || 0) | (lamp ? HOLD_LAMP_BIT : 0)) << (8 * die);
  }
}

export function showFace(brightness: number): void {
  const step = signalStep();
  if (offer !== drawnOffer || inFlight !== drawnAction || keep !== drawnKeep || step !== drawnStep) draw(step);
  showLamps(picture, brightness);
  const rattle = step >= MOTOR_STEP || (throwOwed() && motionState() === SHAKING);
  if (rattle) muteForMotor();
  runMotor(rattle ? 1 : 0);
}
