// What a press means. A button acts as it goes down, unless holding it would mean something else: then it waits.

import { MAY_LIFT, MAY_SHAKE, MAY_STAND, MAY_TAKE_BACK } from "../../shared/cup/protocol.ts";
import { STAND_BUTTON } from "../board/buttons.ts";
import { nowMs } from "../clock.ts";
import { sensorFault } from "../senses.ts";
import { settings } from "../settings.ts";
import { hasTurned, toggled, withSixesTurned } from "./keeps.ts";
import { NOT_NOW, signal } from "./signals.ts";
import { ask, choose, keep, lift, may, offer, shake, slam, slamUnanswered, throwOwed } from "./turn.ts";

const LONG_PRESS_MS = 600;

let wasDown = 0;
/** The button that is down and has not acted yet, or -1; and since when, under which permit. */
let waiting = -1;
let waitingMs = 0;
let waitingPermit = "";

function throwByButton(): void {
  shake();
  slam();
}

function mayThrowByButton(): boolean {
  return (settings.feel === "button" || sensorFault) && (may(MAY_SHAKE) || throwOwed());
}

function mayChoose(): boolean {
  return may(MAY_SHAKE) && !offer.ticket;
}

function chooseIfListed(next: string | undefined): void {
  if (next && mayChoose()) choose(next);
  else signal(NOT_NOW);
}

function shortPress(button: number): void {
  if (may(MAY_LIFT) || slamUnanswered()) lift();
  else if (button !== STAND_BUTTON) chooseIfListed(toggled(keep, button, offer.keeps));
  else if (may(MAY_STAND)) {
    if (hasTurned(keep)) signal(NOT_NOW);
    else ask("stand");
  } else if (mayThrowByButton()) throwByButton();
  else signal(NOT_NOW);
}

/** What holding that button would do now, if anything. */
function longPress(button: number): (() => void) | undefined {
  if (button !== STAND_BUTTON) {
    const turnable = offer.dice[button] === "6" && hasTurned(offer.keeps) && mayChoose() && !may(MAY_LIFT);
    return turnable ? () => chooseIfListed(withSixesTurned(keep, offer.keeps)) : undefined;
  }
  if (may(MAY_TAKE_BACK)) return () => ask("back");
  // Where the rules let a player stop without looking.
  if (may(MAY_LIFT)) return may(MAY_STAND) ? () => ask("stand") : undefined;
  return mayThrowByButton() ? throwByButton : undefined;
}

/** Buttons that are down now will not count as pressed. */
export function ignoreButtons(down: number): void {
  wasDown = down;
  waiting = -1;
}

/** `down` has a bit for each button. */
export function takeButtons(down: number): void {
  const pressed = down & ~wasDown;
  wasDown = down;
  if (!pressed && waiting < 0) return;
  if (waitingPermit !== offer.permit) waiting = -1;
  const held = down & (1 << waiting);
  if (waiting >= 0 && (!held || nowMs - waitingMs >= LONG_PRESS_MS)) {
    const meaning = held && longPress(waiting);
    if (meaning) meaning();
    else shortPress(waiting);
    waiting = -1;
  }
  for (let button = 0; button <= STAND_BUTTON; button++) {
    if (!(pressed & (1 << button))) continue;
    if (waiting < 0 && longPress(button)) {
      waiting = button;
      waitingMs = nowMs;
      waitingPermit = offer.permit;
    } else if (waiting < 0 || !longPress(button)) shortPress(button);
  }
}
