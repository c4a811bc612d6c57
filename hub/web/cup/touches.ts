import type { Button, Touch, VirtualCupView } from "../../api/virtual-cups.ts";
import { postEachInOrder } from "../kit/hub/request.ts";

/** In order, or a release could overtake its press. */
export function touch({ id, token }: VirtualCupView, what: Touch): void {
  void postEachInOrder("/api/virtual-cups/:id", { id, token, ...what }, {});
}

/** Lets a button go. It takes the time of the event that does so, since a busy page hears of that late. */
export type Release = (atMs: number) => void;

export function press(cup: VirtualCupView, button: Button, atMs: number): Release {
  touch(cup, { do: "press", button });
  return (upAtMs) => touch(cup, { do: "release", button, heldMs: Math.max(0, upAtMs - atMs) });
}

/** Long enough for the firmware to see a long press. */
const LONG_PRESS_MS = 1000;

/** Holds a cup's Stand down, as a player does to take it back. */
export function takeBack(cup: VirtualCupView): void {
  press(cup, "stand", 0)(LONG_PRESS_MS);
}
