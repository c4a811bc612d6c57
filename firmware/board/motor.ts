import { PINS } from "./pins.ts";

export let motorLevel = -1;

export function runMotor(on: number): void {
  if (on !== motorLevel) digitalWrite(PINS.motor, on);
  motorLevel = on;
}
