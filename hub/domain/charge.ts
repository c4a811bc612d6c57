// What a cup's voltage says of the rest of its evening. It is an estimate: nobody has run a real cell down.

import { NO_CELL_MV } from "../../shared/cup/battery.ts";
import type { CupStatus } from "../api/cups.ts";

/** A lithium polymer cell under the cup's load, as millivolts and per cent. */
const CURVE = [
  [3300, 0],
  [3550, 5],
  [3650, 10],
  [3680, 20],
  [3790, 50],
  [3820, 60],
  [3900, 70],
  [4150, 100],
] as const;
/** From the power budget in docs/battery.md, for a full cell down to its reserve. */
const FULL_HOURS = 11.5;
const RESERVE_PERCENT = 10;
const EVENING_HOURS = 5;

export interface Charge {
  /** In steps of 5. */
  readonly percent: number;
  /** Whole ones, rounded down. */
  readonly hours: number;
}

function percentAt(mv: number): number {
  const above = CURVE.findIndex(([atMv]) => atMv > mv);
  const [low, high] = [CURVE[above - 1], CURVE[above]];
  if (!low || !high) return above === 0 ? 0 : 100;
  return low[1] + ((high[1] - low[1]) * (mv - low[0])) / (high[0] - low[0]);
}

export function chargeAt(mv: number): Charge | undefined {
  if (mv <= NO_CELL_MV) return undefined;
  const percent = 5 * Math.round(percentAt(mv) / 5);
  return {
    percent,
    hours: Math.floor((FULL_HOURS * Math.max(0, percent - RESERVE_PERCENT)) / (100 - RESERVE_PERCENT)),
  };
}

/** As it is now, or was when the cup was last seen. A virtual cup has none. */
export function chargeOf({ virtual, batteryMv, seen }: CupStatus): Charge | undefined {
  return virtual ? undefined : chargeAt(batteryMv || (seen?.batteryMv ?? 0));
}

/** A charge that nobody knows is no reason for a warning. */
export const lastsEvening = (charge: Charge | undefined) => !charge || charge.hours >= EVENING_HOURS;
