import type { Touch, VirtualCupView } from "../../api/virtual-cups.ts";
import { postEachInOrder } from "../kit/hub/request.ts";

/** In order, or a release could overtake its press. */
export function touch({ id, token }: VirtualCupView, what: Touch): void {
  void postEachInOrder("/api/virtual-cups/:id", { id, token, ...what }, {});
}

/** Long enough for the firmware to see a long press. */
const LONG_PRESS_MS = 1300;

/** Holds a cup's Stand down, as a player does to take it back. */
export function takeBack(cup: VirtualCupView): void {
  touch(cup, { do: "press", button: "stand" });
  setTimeout(() => touch(cup, { do: "release", button: "stand" }), LONG_PRESS_MS);
}
