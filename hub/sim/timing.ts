import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { TableView } from "../api/table.ts";
import type { VirtualCup } from "./virtual-cup.ts";

/** How time passes for a simulated player. */
export interface Timing {
  /** Lets this much of the cup's time pass. */
  pass(cup: VirtualCup, ms: number): Promise<void>;
  /** One step of waiting for the hub, after `steps` that brought nothing. About `STEP_MS` pass for the cups. */
  wait(cups: Iterable<VirtualCup>, steps: number): Promise<void>;
  /** The pause before a move. */
  think(table: TableView): Promise<void>;
}

/** One tick of the firmware. */
export const STEP_MS = 40;
/** Turns of the event loop in which a message crosses the broker within one process, with some to spare. */
const TRIP_TURNS = 4;

/** For cups on a manual clock. Their time stands still for as long as an answer can be expected at once. */
export const FULL_SPEED: Timing = {
  async pass(cup, ms) {
    cup.advance(ms);
    await nextTurn();
  },
  async wait(cups, steps) {
    if (steps < 5 * TRIP_TURNS) return nextTurn();
    await sleep(2);
    for (const cup of cups) cup.advance(STEP_MS);
  },
  async think() {
    for (let turn = 0; turn < TRIP_TURNS; turn++) await nextTurn();
  },
};

/** Milliseconds that onlookers get to take in what the table has just decided. */
function onlookersMs({ outcome, entry }: TableView): number {
  if (outcome?.entry !== entry) return 0;
  return outcome.events.some(({ type }) => type === "half") ? 7000 : 4000;
}

/** For cups on the real clock. `signal` ends every pause, with an AbortError. */
export function humanTiming(signal: AbortSignal): Timing {
  const pause = (ms: number) => sleep(ms, undefined, { signal });
  return {
    pass: (_, ms) => pause(ms),
    wait: () => pause(STEP_MS),
    think: (table) => pause(onlookersMs(table) + 100 + 700 * Math.random()),
  };
}
