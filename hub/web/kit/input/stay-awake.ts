import NoSleep from "nosleep.js";
import { GESTURES } from "./use-listener.ts";

/**
 * Keeps the screen on while the page is shown. Browsers give a wake lock on localhost and over HTTPS only. Elsewhere an
 * unseen, silent video plays from the first touch on, since no screen goes dark during a film.
 */
export function stayAwake(): void {
  if (navigator.wakeLock) {
    const ask = () => document.hidden || navigator.wakeLock.request().catch(() => {});
    document.addEventListener("visibilitychange", ask);
    // Safari gives the lock only after a touch.
    addEventListener("click", ask, { once: true });
    void ask();
    return;
  }
  const video = new NoSleep();
  const play = () => video.enable().catch(() => {});
  // A call or another player can pause it, so each touch starts it again.
  for (const gesture of GESTURES) addEventListener(gesture, play, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? video.disable() : play()));
}
