// What is wrong with the cup, said again and again for as long as it lasts.

import { isBatteryLow } from "../shared/cup/battery.ts";
import type { LinkState } from "../shared/cup/console.ts";
import { batteryMv } from "./board/battery.ts";
import { BATTERY_LOW, NO_HUB, NO_SENSOR, NO_WIFI, NOT_PAIRED, signal, signalStep } from "./play/signals.ts";
import { sensorFault } from "./senses.ts";

/** In calls of `warn`. The two never fall on the same call. */
const BATTERY_EVERY = 30;
const SENSOR_EVERY = 3;

let calls = 0;

/** Every two seconds. It never cuts another signal short. */
export function warn(link: LinkState): void {
  if (signalStep() >= 0) return;
  calls++;
  if (isBatteryLow(batteryMv) && calls % BATTERY_EVERY === 1) signal(BATTERY_LOW);
  else if (sensorFault && calls % SENSOR_EVERY === 2) signal(NO_SENSOR);
  else if (link !== "online") signal(link === "wifi" ? NO_WIFI : link === "searching" ? NO_HUB : NOT_PAIRED);
}
