import { readFileSync } from "node:fs";
import * as v from "valibot";
import { distPath } from "../../runtime/dist.ts";

const pin = v.number();
const Pins = v.object({
  ledClock: pin,
  ledData: pin,
  ledLatch: pin,
  ledBlank: pin,
  standLamp: pin,
  motor: pin,
  hold1: pin,
  hold2: pin,
  hold3: pin,
  stand: pin,
  sensorData: pin,
  sensorClock: pin,
  sensorWake: pin,
  battery: pin,
});
const Built = v.object({ pins: Pins, faceBits: v.array(v.number()), holdLampBit: v.number() });

export type Wiring = v.InferOutput<typeof Built>;

/** The pin map, as the firmware was built with it. */
export function readWiring(): Wiring {
  return v.parse(Built, JSON.parse(readFileSync(distPath("firmware", "pins.json"), "utf8")));
}
