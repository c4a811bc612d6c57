const bootSeconds = getTime();

/** Milliseconds since boot, as of the latest tick. Timers drift and bunch up, so everything is timed by this. */
export let nowMs = 0;

export function readClock(): void {
  nowMs = Math.round((getTime() - bootSeconds) * 1000);
}
