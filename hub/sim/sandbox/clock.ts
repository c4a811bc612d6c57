export interface Timer {
  dueMs: number;
  run: () => void;
}

/** A cup's own time. It passes only in `advance`. */
export class Clock {
  nowMs = 0;
  /** Soonest first; there are never more than a handful. */
  #timers: Timer[] = [];

  after(ms: number, run: () => void): Timer {
    const timer = { dueMs: this.nowMs + ms, run };
    const later = this.#timers.findIndex(({ dueMs }) => dueMs > timer.dueMs);
    this.#timers.splice(later < 0 ? this.#timers.length : later, 0, timer);
    return timer;
  }

  cancel(timer: Timer | undefined): void {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }

  cancelAll(): void {
    this.#timers = [];
  }

  advance(ms: number): void {
    const endMs = this.nowMs + ms;
    for (let next = this.#timers[0]; next && next.dueMs <= endMs; next = this.#timers[0]) {
      this.#timers.shift();
      this.nowMs = next.dueMs;
      next.run();
    }
    this.nowMs = Math.max(this.nowMs, endMs);
  }
}

const STEP_MS = 20;
/** After the machine has slept, the cups do not live through the whole night at once. */
const LONGEST_STEP_MS = 1000;

const following = new Set<Clock>();
let ticker: NodeJS.Timeout | undefined;

/** Advances the clock with the wall's until the returned function is called. All clocks share one timer. */
export function followWallClock(clock: Clock): () => void {
  let lastMs = Math.round(performance.now());
  following.add(clock);
  ticker ??= setInterval(() => {
    const nowMs = Math.round(performance.now());
    for (const each of following) each.advance(Math.min(nowMs - lastMs, LONGEST_STEP_MS));
    lastMs = nowMs;
  }, STEP_MS);
  return () => {
    following.delete(clock);
    if (following.size > 0) return;
    clearInterval(ticker);
    ticker = undefined;
  };
}
