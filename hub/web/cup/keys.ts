import { useRef } from "preact/hooks";
import type { Button, Task, VirtualCupView } from "../../api/virtual-cups.ts";
import { SECOND_TAP_MS, topDialog } from "../kit/input/second-tap.ts";
import { useListener } from "../kit/input/use-listener.ts";
import { press, type Release, takeBack, tap, timePress, touch } from "./touches.ts";

const HOLD_KEYS: Readonly<Record<string, Button>> = { 1: "hold1", 2: "hold2", 3: "hold3" };
/** Enter that is down for longer is held. */
const HELD_MS = 450;
/** A cup that has not done its task by then has not heard. */
const PATIENCE_MS = 4000;

/** Space and Enter belong to a control that was reached by Tab or an arrow, but not to one that merely was clicked last. */
function meantForAnother(event: KeyboardEvent, tabbed: boolean): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || topDialog()) return true;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input, select, textarea")) return true;
  return tabbed && !/\d/.test(event.key) && target.closest("button, a, summary") !== null;
}

/** The keyboard of one page. Each press gives what to do when its key comes up. */
class Keyboard {
  cups: readonly VirtualCupView[] = [];
  /** By cup, the task that Space has told it to do. A throw takes a second, and the next press does not wait for it. */
  readonly #told = new Map<string, { task: Task; atMs: number }>();
  readonly #pressedAtMs = new Map<string, number>();

  show(cups: readonly VirtualCupView[]): void {
    this.cups = cups;
    for (const { id, task } of cups) if (this.#told.get(id)?.task !== task) this.#told.delete(id);
  }

  press(cup: VirtualCupView, { key, timeStamp }: KeyboardEvent): Release | undefined {
    const isSecond = timeStamp - (this.#pressedAtMs.get(key) ?? -SECOND_TAP_MS) < SECOND_TAP_MS;
    this.#pressedAtMs.set(key, timeStamp);
    const stander = this.cups.find(({ id, mayTakeBack }) => mayTakeBack && id !== cup.id);
    if (key === " ") this.#go(cup, isSecond);
    if (key === " " || isSecond) return undefined;
    if (key !== "Enter" || !stander) return press(cup, HOLD_KEYS[key] ?? "stand", timeStamp);
    // The dock has moved on to the next cup, but a held Enter is meant for the one that has just stood.
    return timePress(timeStamp, (isLong) => (isLong ? takeBack(stander) : tap(cup, "stand")), HELD_MS);
  }

  /** Quick presses go round the cups that have the same to do. One more lifts a throw, but never throws a lift away. */
  #go(cup: VirtualCupView, isSecond: boolean): void {
    const isTold = ({ id }: VirtualCupView) => Date.now() - (this.#told.get(id)?.atMs ?? 0) < PATIENCE_MS;
    const next = [cup, ...this.cups].find((one) => one.task === cup.task && !isTold(one));
    if (next ? next.task === "choose" && isSecond : cup.task === "lift") return;
    if (next) this.#told.set(next.id, { task: next.task, atMs: Date.now() });
    touch(next ?? cup, { do: "go" });
  }
}

/** Gives the page's keyboard to `cup`, one of `cups`: Space throws or lifts, and 1, 2, 3 and Enter are its buttons. */
export function useKeys(cup: VirtualCupView | undefined, cups: readonly VirtualCupView[] = cup ? [cup] : []): void {
  const keyboard = useRef(new Keyboard()).current;
  keyboard.show(cups);
  const releases = useRef(new Map<string, Release | undefined>()).current;
  const tabbed = useRef(false);

  useListener(["keydown"], (event) => {
    const { key } = event;
    tabbed.current ||= key === "Tab" || key.startsWith("Arrow");
    const isOurs = key === " " || key === "Enter" || key in HOLD_KEYS;
    if (!cup || !isOurs || meantForAnother(event, tabbed.current)) return;
    event.preventDefault();
    if (!event.repeat) releases.set(event.code, keyboard.press(cup, event));
  });
  useListener(["keyup"], (event) => {
    releases.get(event.code)?.(event.timeStamp);
    if (releases.delete(event.code)) event.preventDefault();
  });
  useListener(["pointerdown"], () => (tabbed.current = false), true);
}
