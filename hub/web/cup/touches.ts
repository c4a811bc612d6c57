import type { Button, Touch, VirtualCupView } from "../../api/virtual-cups.ts";
import { postEachInOrder } from "../kit/hub/request.ts";

/** In order, or a release could overtake its press. */
export function touch({ id, token }: VirtualCupView, what: Touch): void {
  void postEachInOrder("/api/virtual-cups/:id", { id, token, ...what }, {});
}

/** A tap is over by then. */
const TAP_MS = 200;
/** Long enough for the firmware to see a long press. */
const LONG_PRESS_MS = 1000;

/** A tap goes to the cup whole. If its end came by itself, a slow page or Wi-Fi would make it a long press. */
export const tap = (cup: VirtualCupView, button: Button) => touch(cup, { do: "press", button, heldMs: 0 });

/** Lets a button go. It takes the time of the event that does so, since a busy page hears of that late. */
export type Release = (atMs: number) => void;

/** Says once whether a press that began `atMs` is long: when it ends, or as soon as it has lasted `longFromMs`. */
export function timePress(atMs: number, then: (isLong: boolean) => void, longFromMs: number): Release {
  let isDecided = false;
  function decide(isLong: boolean): void {
    if (!isDecided) then(isLong);
    isDecided = true;
  }
  // A busy page hears of a finger that has come up before it draws again.
  setTimeout(() => requestAnimationFrame(() => decide(true)), longFromMs);
  return (upAtMs) => decide(upAtMs - atMs >= longFromMs);
}

/** What outlasts a tap is down for as long as the finger is, so that the firmware times it. */
export function press(cup: VirtualCupView, button: Button, atMs: number): Release {
  let isHeld = false;
  function begin(outlastsTap: boolean): void {
    isHeld = outlastsTap;
    if (isHeld) touch(cup, { do: "press", button });
    else tap(cup, button);
  }
  const end = timePress(atMs, begin, TAP_MS);
  return (upAtMs) => {
    end(upAtMs);
    if (isHeld) touch(cup, { do: "release", button, heldMs: Math.max(0, upAtMs - atMs) });
  };
}

/** Holds a cup's Stand down, as a player does to take it back. */
export const takeBack = (cup: VirtualCupView) => touch(cup, { do: "press", button: "stand", heldMs: LONG_PRESS_MS });
