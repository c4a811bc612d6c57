import { setTimeout as sleep } from "node:timers/promises";
import type { Touch, VirtualCupView } from "../../api/virtual-cups.ts";
import { type Gesture, rest, sequence, shake, slam, tilt } from "../../sim/gestures.ts";
import type { Button, VirtualCup } from "../../sim/virtual-cup.ts";

/** The detector needs a few swings, however short the drag or the key press was. */
const LEAST_SHAKE_MS = 500;
/** A page may vanish in the middle of a shake or a press. A button lets go before it would switch the cup off. */
const LONGEST_SHAKE_MS = 15_000;
const LONGEST_PRESS_MS = 1500;
/** After a button has gone down or up, so that the firmware sees each edge and takes no shake for a grab. */
const EDGE_MS = { press: 60, release: 130 };
/** The cup takes no press until it has stood for a moment, from the start of a slam or the end of a look. */
const STEADY_MS = { slam: 760, look: 380 };
/** Held for long enough to outlast a rattle, which hides it from the sensor. */
const PEEK = tilt(40, 100, 1000);
const PEEK_SEEN_MS = 300;
/** From switching on, or putting down, until the cup knows which way is up. */
const REST_MS = 1000;
/** Touches that may wait their turn. A cup that played on long after the last key would be a haunted one. */
const MOST_WAITING = 6;

/** Turns what someone does on a page into motion of a real-clock cup and presses of its buttons, in order. */
export class TouchQueue {
  pose: VirtualCupView["pose"] = "standing";
  readonly #stopped = new AbortController();
  readonly #timers = new Map<Button | "pose", NodeJS.Timeout>();
  /** When each button's last press was asked for, and when it was made. */
  readonly #presses = new Map<Button, { askedAtMs: number; madeAtMs: number }>();
  #queue = Promise.resolve();
  #waiting = 0;
  #shakenAtMs = 0;
  #restsAtMs = performance.now() + REST_MS;
  #steadyAtMs = performance.now() + STEADY_MS.look;

  constructor(
    readonly cup: VirtualCup,
    private readonly mayLift: () => boolean,
    private readonly onPose: () => void,
  ) {}

  /** False if too many are waiting. What ends a press or a shake has some room beyond that. */
  touch(touch: Touch): boolean {
    const ends = touch.do === "release" || touch.do === "slam";
    if (this.#waiting >= MOST_WAITING + Number(ends)) return false;
    this.#waiting++;
    const askedAtMs = performance.now();
    this.#queue = this.#queue
      .then(() => (this.#stopped.signal.aborted ? undefined : this.#make(touch, askedAtMs)))
      .catch((error) => {
        if (!this.#stopped.signal.aborted) throw error;
      })
      .finally(() => this.#waiting--);
    return true;
  }

  stop(): void {
    this.#stopped.abort();
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  async #make(touch: Touch, askedAtMs: number): Promise<void> {
    switch (touch.do) {
      case "go":
        if (this.mayLift()) return this.#lift();
        this.#shake();
        return this.#slam();
      case "shake":
        return this.#shake();
      case "slam":
        return this.#slam();
      case "lift":
        return this.#lift();
      case "press":
        await this.#pause(this.#steadyAtMs - performance.now());
        this.cup.press(touch.button);
        this.#presses.set(touch.button, { askedAtMs, madeAtMs: performance.now() });
        this.#after(touch.button, LONGEST_PRESS_MS, () => this.cup.release(touch.button));
        await this.#pause(EDGE_MS.press);
        return touch.heldMs === undefined ? undefined : this.#release(touch.button, askedAtMs, touch.heldMs);
      case "release":
        return this.#release(touch.button, askedAtMs, touch.heldMs);
    }
  }

  /** A press that had to wait for a steady cup lasts as long as the finger's did. */
  async #release(button: Button, askedAtMs: number, heldMs?: number): Promise<void> {
    const press = this.#presses.get(button);
    this.#presses.delete(button);
    if (press) {
      const lastsMs = Math.min(heldMs ?? askedAtMs - press.askedAtMs, LONGEST_PRESS_MS);
      await this.#pause(press.madeAtMs + lastsMs - performance.now());
    }
    this.cup.release(button);
    await this.#pause(EDGE_MS.release);
  }

  #shake(): void {
    if (this.pose === "shaken") return;
    this.#shakenAtMs = performance.now();
    this.#move("shaken", shake(LONGEST_SHAKE_MS, 6, 3000));
  }

  async #slam(): Promise<void> {
    if (this.pose !== "shaken") return;
    await this.#pause(this.#shakenAtMs + LEAST_SHAKE_MS - performance.now());
    const gesture = slam();
    this.#move("slammed", gesture);
    this.#restsAtMs = 0;
    this.#steadyAtMs = performance.now() + STEADY_MS.slam;
    await this.#pause(gesture.ms);
  }

  /** A cup feels a lift only out of rest, so a second one waits for that. */
  async #lift(): Promise<void> {
    if (this.pose === "shaken" || this.pose === "tilted") return;
    const waitMs = Math.max(0, this.#restsAtMs - performance.now());
    this.#move("tilted", sequence(rest(waitMs), PEEK), waitMs + 2 * PEEK_SEEN_MS);
    const peekEndsMs = performance.now() + waitMs + PEEK.ms - rest().ms;
    await this.#pause(waitMs + PEEK_SEEN_MS);
    // Once the dice show, the cup is put down at once, since the next thing is a press.
    if (!this.mayLift()) this.cup.move(rest());
    const downMs = this.mayLift() ? peekEndsMs : performance.now();
    this.#steadyAtMs = downMs + STEADY_MS.look;
    this.#restsAtMs = downMs + REST_MS;
  }

  #move(pose: TouchQueue["pose"], gesture: Gesture, shownMs = gesture.ms): void {
    this.cup.move(gesture);
    this.#show(pose);
    this.#after("pose", shownMs, () => this.#show("standing"));
  }

  #show(pose: TouchQueue["pose"]): void {
    this.pose = pose;
    this.onPose();
  }

  #after(what: Button | "pose", ms: number, then: () => void): void {
    clearTimeout(this.#timers.get(what));
    this.#timers.set(what, setTimeout(then, ms));
  }

  #pause(ms: number): Promise<void> {
    return sleep(Math.max(0, ms), undefined, { signal: this.#stopped.signal });
  }
}
