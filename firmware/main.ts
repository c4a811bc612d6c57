// cup.js: one loop that senses, listens to the buttons, tends the link and shows the result. The interpreter reads a
// function's text anew each time that it runs it, so a tick asks whether there is work before it calls anything.

import type { CupView, Lesson } from "../shared/cup/protocol.ts";
import { measureBattery } from "./board/battery.ts";
import { BUTTON_PINS, readButtons, startButtons } from "./board/buttons.ts";
import { startLamps } from "./board/lamps.ts";
import { startWatchdog } from "./board/watchdog.ts";
import { watchChords } from "./chords.ts";
import { noteTickLength, nowMs, readClock, TICK_MS } from "./clock.ts";
import { openConsole } from "./console.ts";
import { type Guest, guest, takeOver } from "./guest.ts";
import { startHealing } from "./healing.ts";
import { linkDueMs, linkId, linkState, startLink, tendLink } from "./link/link.ts";
import { closeDoors, emptyWifiEvents, keepStillForJoin } from "./link/wifi.ts";
import { SHAKE, SHAKING } from "./motion/tracker.ts";
import { prepareNoise } from "./noise.ts";
import { learned } from "./parts/parts.ts";
import { forgetStalledUpdate, takeUpdate } from "./parts/updating.ts";
import { showFace, showFaceLater, stale } from "./play/face.ts";
import { ignoreButtons, takeButtons, touched } from "./play/presses.ts";
import { HERE_I_AM, playing, signal } from "./play/signals.ts";
import { offer, onMotion, resend, takeView } from "./play/turn.ts";
import { markUsed, savePower } from "./power.ts";
import { felt, forgetFelt, loseSensor, motionState, sampleListener, sense, startTracker } from "./senses.ts";
import { settings } from "./settings.ts";
import { warn } from "./warnings.ts";

const CHORES_MS = 2000;

/** The first warning waits a little, so that a cup which finds its hub at once gives none. */
let choresMs = CHORES_MS;

function show(): void {
  if (!guest) showFace();
}

function onView(view: CupView, first: boolean): void {
  const news = view.permit !== offer.permit || view.seated !== offer.seated;
  if (first && global.knobelBoot) global.knobelBoot.confirm();
  if (news) markUsed();
  takeView(view, first);
  show();
  if (!view.ticket) prepareNoise();
}

function onBlink(): void {
  markUsed();
  signal(HERE_I_AM);
}

function recallTuning(): void {
  const feel = settings.feel;
  Object.assign(settings, learned().recall().taught);
  if (settings.feel !== feel) startTracker();
}

function onLesson(lesson: Lesson): boolean {
  const stored = learned().learn(lesson);
  recallTuning();
  return stored;
}

function onFelt(): void {
  // Fingers are all over the buttons during a shake and a slam. They are not even read until it is over.
  if (motionState >= SHAKING) ignoreButtons();
  // Lifts do not count, or a cup in a bag would never sleep.
  if (felt === SHAKE) markUsed();
  if (felt) onMotion(felt);
  forgetFelt();
  showFaceLater();
}

function listen(): void {
  if (guest || motionState >= SHAKING) return;
  const down = readButtons();
  takeButtons(down);
  watchChords(down === touched ? down : 0);
}

/** A press does not wait for a tick. */
function onPress(): void {
  readClock();
  listen();
}

function host(running: Guest): void {
  forgetFelt();
  ignoreButtons();
  if (!running(nowMs, readButtons())) takeOver(undefined);
  if (nowMs >= linkDueMs) tendLink();
  show();
  E.kickWatchdog();
}

function doChores(): void {
  choresMs = nowMs + CHORES_MS;
  measureBattery();
  warn(linkState());
  forgetStalledUpdate();
  // Whoever records the sensor over the cable wants neither sleep nor a restart.
  if (sampleListener) markUsed();
  else savePower(linkState(), offer.seated);
  showFaceLater();
  // Last, so that a tick which is always cut short ends in a restart.
  E.kickWatchdog();
}

/** One slow job a tick, the most urgent first. */
function work(): void {
  if (guest) host(guest);
  else if (felt >= 0) onFelt();
  else if (stale) show();
  else if (nowMs >= choresMs) doChores();
  else if (nowMs >= linkDueMs) tendLink();
  if (playing) show();
  // Joining the Wi-Fi blocks for far longer than any tick of a game.
  if (linkId || !settings.key) noteTickLength();
  else keepStillForJoin();
}

function tick(): void {
  // Not an interval, which would make up for every tick that it missed while the interpreter was blocked.
  setTimeout(tick, TICK_MS);
  readClock();
  try {
    sense();
  } catch (_silent) {
    loseSensor();
  }
  if (motionState < SHAKING && (touched || digitalRead(BUTTON_PINS))) listen();
  if (felt >= 0 || stale || playing || guest || nowMs >= choresMs || nowMs >= linkDueMs) work();
}

startHealing();
closeDoors();
emptyWifiEvents();
startWatchdog();
recallTuning();
startLamps();
startButtons(onPress);
// The press that woke the cup is not a move.
ignoreButtons();
measureBattery();
markUsed();
showFace();
startLink({ onView: onView, onBlink: onBlink, onLesson: onLesson, onUpdate: takeUpdate, onBeat: resend });
openConsole();
tick();
