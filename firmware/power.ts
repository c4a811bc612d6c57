// Brightness, the battery's warning, sleep, and switching off.

import { isBatteryLow } from "../shared/cup/battery.ts";
import { batteryMv } from "./board/battery.ts";
import { BUTTON_PINS } from "./board/buttons.ts";
import { showLamps } from "./board/lamps.ts";
import { parkLis3dh } from "./board/lis3dh.ts";
import { runMotor } from "./board/motor.ts";
import { PINS } from "./board/pins.ts";
import { nowMs } from "./clock.ts";
import { takeOver } from "./guest.ts";
import { closeMqtt } from "./link/mqtt.ts";
import { leaveWifi } from "./link/wifi.ts";
import { settings } from "./settings.ts";

/** Next to nothing is left in the cell. */
const EMPTY_MV = 3300;
const DIM_AFTER_MS = 120000;
const SLEEP_AFTER_MS = 600000;
/** A seated cup that has lost its hub for this long was left behind. */
const ABANDONED_MS = 1800000;
/** Both outer hold buttons, for this long. */
const OFF_BUTTONS = 5;
const OFF_PRESS_MS = 2000;
/** Time for the broker to hear that the cup has gone. */
const FAREWELL_MS = 200;

export let brightness = 1;
export let goingToSleep = false;
let dimmed = true;
let usedMs = 0;
let heardMs = -1;
let offPressMs = 0;
let wakeOnMotion = false;
let sleepMs = 0;

function setBrightness(): void {
  dimmed = nowMs - usedMs > DIM_AFTER_MS;
  const share = dimmed ? 0.3 : isBatteryLow(batteryMv) ? 0.6 : 1;
  brightness = (share * (settings.brightness || 100)) / 100;
}

/** Somebody has handled the cup, or the table has news for it. */
export function markUsed(): void {
  usedMs = nowMs;
  if (dimmed) setBrightness();
}

function beginSleep(onMotion: boolean): void {
  goingToSleep = true;
  wakeOnMotion = onMotion;
  sleepMs = nowMs + FAREWELL_MS;
  runMotor(0);
  showLamps(0, 0);
  closeMqtt();
  takeOver(fallAsleep);
}

/** A button that is still down would wake the cup at once. Waking is a boot. */
function fallAsleep(_nowMs: number, down: number): boolean {
  if (down) sleepMs = nowMs + FAREWELL_MS;
  if (nowMs < sleepMs) return true;
  leaveWifi();
  try {
    parkLis3dh(wakeOnMotion);
  } catch (_silent) {
    wakeOnMotion = false;
  }
  ESP32.deepSleepExt1(BUTTON_PINS.concat(wakeOnMotion ? [PINS.sensorWake] : []), 1);
  return true;
}

export function watchOffButtons(down: number): void {
  if (down !== OFF_BUTTONS) offPressMs = 0;
  else if (!offPressMs) offPressMs = nowMs;
  else if (nowMs - offPressMs >= OFF_PRESS_MS) beginSleep(false);
}

/** Once in a while. A cup that has not found a hub since it woke is in a bag, so only a button wakes it again. */
export function savePower(online: boolean, seated: boolean): void {
  if (online) heardMs = nowMs;
  setBrightness();
  if (seated && nowMs - heardMs < ABANDONED_MS) return;
  if (isBatteryLow(batteryMv) && batteryMv < EMPTY_MV) beginSleep(false);
  else if (nowMs - usedMs > SLEEP_AFTER_MS) beginSleep(heardMs >= 0);
}
