// cup.js: one loop that senses, listens to the buttons, tends the link and shows the result.

import type { CupView } from "../shared/cup/protocol.ts";
import { measureBattery } from "./board/battery.ts";
import { readButtons, startButtons } from "./board/buttons.ts";
import { startLamps } from "./board/lamps.ts";
import { startWatchdog } from "./board/watchdog.ts";
import { nowMs, readClock } from "./clock.ts";
import { openConsole } from "./console.ts";
import { linkState, startLink, tendLink } from "./link/link.ts";
import { closeDoors, emptyWifiEvents } from "./link/wifi.ts";
import { MOVING, SHAKE } from "./motion/detector.ts";
import { forgetStalledUpdate, takeUpdate } from "./parts/updating.ts";
import { ignoreButtons, takeButtons } from "./play/controls.ts";
import { showFace } from "./play/face.ts";
import { HERE_I_AM, signal } from "./play/signals.ts";
import { offer, onMotion, resend, takeView } from "./play/turn.ts";
import { brightness, fallAsleep, goingToSleep, markUsed, savePower, watchOffButtons } from "./power.ts";
import { motionState, sense } from "./senses.ts";
import { warn } from "./warnings.ts";

/** Two samples of the accelerometer. */
const TICK_MS = 40;
const CHORES_MS = 2000;

/** The first warning waits a little, so that a cup which finds its hub at once gives none. */
let choresMs = CHORES_MS;
/** The self-test, while it runs in place of the game. */
let guest: ((nowMs: number, down: number) => boolean) | undefined;

function onView(view: CupView, first: boolean): void {
  if (first && global.knobelBoot) global.knobelBoot.confirm();
  if (view.permit !== offer.permit || view.seated !== offer.seated) markUsed();
  takeView(view, first);
  // Not left to the next tick, since this is the wait between a lift and the dice.
  if (!guest) showFace(brightness);
}

function onBlink(): void {
  markUsed();
  signal(HERE_I_AM);
}

function onSensed(motion: number): void {
  // Lifts do not count, or a cup in a bag would never sleep.
  if (motion === SHAKE) markUsed();
  if (!guest) onMotion(motion);
}

function doChores(): void {
  choresMs = nowMs + CHORES_MS;
  measureBattery();
  warn(linkState());
  forgetStalledUpdate();
  savePower(linkState() === "online", offer.seated);
}

function tick(): void {
  // Not an interval, which would make up for every tick that it missed while the interpreter was blocked.
  setTimeout(tick, TICK_MS);
  readClock();
  const down = readButtons();
  if (goingToSleep) {
    fallAsleep(down);
    return;
  }
  sense(onSensed);
  tendLink();
  // Fingers are all over the buttons during a shake and a slam.
  const deaf = guest || motionState() > MOVING;
  if (deaf) ignoreButtons(down);
  else takeButtons(down);
  if (guest) {
    if (!guest(nowMs, down)) guest = undefined;
  } else {
    showFace(brightness);
    watchOffButtons(deaf ? 0 : down);
    if (nowMs >= choresMs) doChores();
  }
  // Last, so that a tick which always throws ends in a restart.
  E.kickWatchdog();
}

closeDoors();
emptyWifiEvents();
startWatchdog();
startLamps();
startButtons();
// The press that woke the cup is not a move.
ignoreButtons(readButtons());
measureBattery();
markUsed();
startLink({ onView: onView, onBlink: onBlink, onUpdate: takeUpdate, onBeat: resend });
openConsole((next) => {
  markUsed();
  guest = next;
});
tick();
