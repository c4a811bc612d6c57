import { DAY_MS, isPlausible, SAME_TIME_MS } from "../../api/calendar.ts";

/** A browser that says it is earlier than this program has no better clock than the hub. */
const WRITTEN = Date.UTC(2026, 0, 1);
/** A wrong time zone, or a date that was set a day off, is within this. A club meets again after longer. */
const SLIP_MS = 2.5 * DAY_MS;
const YEAR_MS = 365 * DAY_MS;

/** The machine's time, or the host's browser's where that is better. It never sets the machine's clock. */
export class Clock {
  #told: { readonly errorMs: number; readonly bootMs: number; readonly isSettled: boolean } | undefined;

  readonly now = (): number => Date.now() + (this.#holding?.errorMs ?? 0);

  /**
   * A Raspberry Pi's clock stands still while it is off, so a browser that is days ahead is believed, and one that is
   * behind only over a machine that is a year ahead. The host's word settles the time, and so do two clocks that agree.
   * Gives how far the time has moved.
   */
  hear(browserMs: number, from: { readonly sure: boolean; readonly isOnThisMachine: boolean }): number {
    if (browserMs < WRITTEN || !isPlausible(browserMs)) return 0;
    const errorMs = browserMs - Date.now();
    const errorBefore = this.#holding?.errorMs ?? 0;
    const aheadMs = errorMs - errorBefore;
    const confirmsMachine = Math.abs(errorMs) < SAME_TIME_MS && !from.isOnThisMachine;
    const isBetter = !isPlausible(this.now()) || aheadMs > SLIP_MS || aheadMs < -YEAR_MS;
    if (!from.sure && (this.#holding?.isSettled || !(confirmsMachine || isBetter))) return 0;
    const isSettled = from.sure || confirmsMachine;
    this.#told = { errorMs: confirmsMachine ? 0 : errorMs, bootMs: bootMs(), isSettled };
    return this.#told.errorMs - errorBefore;
  }

  /** What it was told lapses once somebody sets the machine's clock. */
  get #holding() {
    return this.#told && Math.abs(bootMs() - this.#told.bootMs) < SAME_TIME_MS ? this.#told : undefined;
  }
}

/** Stays the same for as long as nobody sets the clock. */
const bootMs = () => Date.now() - performance.now();
