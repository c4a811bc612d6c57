/** Longer than `net.connect` can block: lwIP gives up on a silent address after about 18 s. */
export const WATCHDOG_S = 45;

/** From now on only the main loop feeds it, so a loop that has stopped restarts the cup. */
export function startWatchdog(): void {
  E.enableWatchdog(WATCHDOG_S, false);
  // It cannot be switched off, and would restart the cup in the middle of an upload that begins with reset().
  E.on("kill", () => E.enableWatchdog(WATCHDOG_S, true));
}
