// Brightness, sleep, and the restart of a cup that has been offline for too long.

import { isBatteryLow } from "../shared/cup/battery.ts";
import type { LinkState } from "../shared/cup/console.ts";
import { batteryMv } from "./board/battery.ts";
import { BUTTON_PINS } from "./board/buttons.ts";
import { showLamps } from "./board/lamps.ts";
import { parkLis3dh } from "./board/lis3dh.ts";
import { runMotor } from "./board/motor.ts";
import { PINS } from "./board/pins.ts";
import { nowMs } from "./clock.ts";
import { takeOver } from "./guest.ts";
import { endOnPurpose, restarts } from "./healing.ts";
import { closeLink } from "./link/link.ts";
import { leaveWifi } from "./link/wifi.ts";
import { settings } from "./settings.ts";

/** Next to nothing is left in the cell. */
const EMPTY_MV = 3300;
const DIM_AFTER_MS = 120000;
const SLEEP_AFTER_MS = 600000;
/** The Wi-Fi driver can wedge, and damage need not show as an error. Each failed join also costs a variable. */
const OFFLINE_MS = 300000;
/** Time for the broker to hear that the cup has gone. */
const FAREWELL_MS = 200;

export let brightness = 1;
let dimmed = true;
let usedMs = 0;
let heardMs = -1;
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

export function beginSleep(onMotion: boolean): void {
  wakeOnMotion = onMotion;
  sleepMs = nowMs + FAREWELL_MS;
  runMotor(0);
  showLamps(0, 0);
  closeLink();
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
  endOnPurpose();
  ESP32.deepSleepExt1(BUTTON_PINS.concat(wakeOnMotion ? [PINS.sensorWake] : []), 1);
  return true;
}

/** Once in a while. A cup that has not found a hub since it woke is in a bag, so only a button wakes it again. */
export function savePower(link: LinkState, seated: boolean): void {
  // A hub that refuses the cup has been found, and an unpaired cup has none to find.
  const lost = link === "wifi" || link === "searching";
  if (link === "online") heardMs = nowMs;
  setBrightness();
  // A restart that nobody has noticed is not repeated, or a cup left behind would never fall asleep.
  if (lost && nowMs - heardMs > OFFLINE_MS && (!restarts || usedMs > 0 || heardMs >= 0)) ESP32.reboot();
  if (seated && link !== "refused") return;
  if (isBatteryLow(batteryMv) && batteryMv < EMPTY_MV) beginSleep(false);
  else if (nowMs - usedMs > SLEEP_AFTER_MS) beginSleep(heardMs >= 0);
}
