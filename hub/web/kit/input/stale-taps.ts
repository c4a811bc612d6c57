// A phone that comes out of a pocket still shows the table as it was. Until the hub has spoken, it takes no input.

import "./stale.css";
import { effect } from "@preact/signals";
import { isStale, noticeSleep } from "../hub/live.ts";

const INPUT = ["pointerdown", "pointerup", "click", "keydown", "submit"];

/** A finger that came down on the old table has not seen the new one when it lifts. */
let pressedWhileStale = false;

function guard(event: Event): void {
  noticeSleep();
  if (event.type === "pointerdown") pressedWhileStale = isStale.peek();
  const endsPress = event.type === "pointerup" || (event.type === "click" && (event as MouseEvent).detail > 0);
  if (!isStale.peek() && !(endsPress && pressedWhileStale)) return;
  event.stopImmediatePropagation();
  if (event.type === "click" || event.type === "submit") event.preventDefault();
}

for (const type of INPUT) addEventListener(type, guard, true);
effect(() => void document.documentElement.classList.toggle("stale", isStale.value));
