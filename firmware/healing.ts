// An interpreter that has failed once cannot be trusted, so the cup starts afresh. The hub keeps an owed throw meanwhile.

import { nowMs } from "./clock.ts";

/** RTC_CNTL_STORE0_REG, which ESP-IDF leaves alone. It is 0 at power-on, and outlasts restarts and sleep. */
const COUNT_REGISTER = 0x3ff4804c;
/** A cup that fails at every boot stays up this long, so that `knobel flash` can get a word in. */
const YOUNG_MS = 5000;

export const restarts = peek32(COUNT_REGISTER);

/** Each boot is counted in advance, which also catches a crash and the watchdog. An end that is meant takes that back. */
export function endOnPurpose(): void {
  poke32(COUNT_REGISTER, restarts);
}

export function restartOnPurpose(): void {
  endOnPurpose();
  ESP32.reboot();
}

function heal(): void {
  if (nowMs < YOUNG_MS) setTimeout(ESP32.reboot, YOUNG_MS - nowMs);
  else ESP32.reboot();
}

export function startHealing(): void {
  poke32(COUNT_REGISTER, restarts + 1);
  E.on("kill", endOnPurpose);
  // Running out of memory throws nothing. `LOW_MEMORY` only says that garbage was collected.
  E.on("errorFlag", (flags) => (flags.includes("MEMORY") || flags.includes("MEMORY_BUSY")) && heal());
  process.on("uncaughtException", (error) => {
    const stack = (error && error.stack) || "";
    print("Uncaught " + error + "\n" + stack);
    // What was typed on the console is no fault of the cup's.
    if (!stack.includes("REPL")) heal();
  });
}
