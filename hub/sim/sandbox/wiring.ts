import { readFileSync } from "node:fs";
import * as v from "valibot";
import { distPath } from "../../runtime/dist.ts";

const OUTPUTS = ["ledClock", "ledData", "ledLatch", "ledBlank", "standLamp", "motor"] as const;
const INPUTS = ["hold1", "hold2", "hold3", "stand", "sensorData", "sensorClock", "sensorWake", "battery"] as const;
const Pins = v.object(v.entriesFromList([...OUTPUTS, ...INPUTS], v.number()));
const Built = v.object({ pins: Pins, faceBits: v.array(v.number()), holdLampBit: v.number() });

export type Wiring = v.InferOutput<typeof Built>;

/** The pin map, as the firmware was built with it. */
export function readWiring(): Wiring {
  return v.parse(Built, JSON.parse(readFileSync(distPath("firmware", "pins.json"), "utf8")));
}
