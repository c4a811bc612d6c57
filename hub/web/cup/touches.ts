import type { Button, Touch, VirtualCupView } from "../../api/virtual-cups.ts";
import { postEachInOrder } from "../kit/hub/request.ts";

/** In order, or a release could overtake its press. */
export function touch({ id, token }: VirtualCupView, what: Touch): void {
  void postEachInOrder("/api/virtual-cups/:id", { id, token, ...what }, {});
}

/** The firmware takes a press for long from here on. */
const LONG_FROM_MS = 600;
const LONG_PRESS_MS = 1000;

/** A press goes to the cup whole. If its end came by itself, a slow page or Wi-Fi would make a short one long. */
export function press(cup: VirtualCupView, button: Button, isLong: boolean): void {
  touch(cup, { do: "press", button, heldMs: isLong ? LONG_PRESS_MS : 0 });
}

/** Lets a button go. It takes the time of the event that does so, since a busy page hears of that late. */
export type Release = (atMs: number) => void;

/** Says once whether a press that began `atMs` is long: when it ends, or as soon as it has lasted `longFromMs`. */
export function timePress(atMs: number, then: (isLong: boolean) => void, longFromMs = LONG_FROM_MS): Release {
  let isDecided = false;
  function decide(isLong: boolean): void {
    if (!isDecided) then(isLong);
    isDecided = true;
  }
  // A busy page hears of a finger that has come up before it draws again.
  setTimeout(() => requestAnimationFrame(() => decide(true)), longFromMs);
  return (upAtMs) => decide(upAtMs - atMs >= longFromMs);
}

/** Holds a cup's Stand down, as a player does to take it back. */
export const takeBack = (cup: VirtualCupView) => press(cup, "stand", true);
