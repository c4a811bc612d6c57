import { motorLevel } from "./motor.ts";
import { PINS } from "./pins.ts";

/** ESP-IDF's line for ADC1 at 11 dB with the nominal reference. A given chip is off by up to 9 %. */
const ADC_SPAN_MV = 3300;
const ADC_OFFSET_MV = 142;
const DIVIDER = 2;

export let batteryMv = 0;

/** Smoothed over about four readings, since the radio pulls the cell down in bursts. So does the motor. */
export function measureBattery(): void {
  if (motorLevel > 0) return;
  const mv = DIVIDER * (ADC_OFFSET_MV + ADC_SPAN_MV * analogRead(PINS.battery));
  batteryMv = Math.round(batteryMv ? (3 * batteryMv + mv) / 4 : mv);
}
