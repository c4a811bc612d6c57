// What is rarely used lies in files of its own, which take up memory only while they are in use.

import type { Report, StatusReport } from "../../shared/cup/console.ts";
import type { Sign } from "../../shared/cup/keys.ts";
import type { UpdateFromCup, UpdateToCup } from "../../shared/cup/update.ts";
import type { Guest } from "../guest.ts";
import type { SampleListener } from "../senses.ts";
import type { LearnedPart } from "./learned.ts";

/** What the cup lends to update.js. */
export interface UpdateHost {
  slot: string;
  send(message: UpdateFromCup): void;
  restart(): void;
}

export interface UpdatePart {
  /** False once there is nothing left to download. */
  take(message: UpdateToCup, host: UpdateHost): boolean;
}

/** What the cup lends to service.js. */
export interface ServiceHost {
  status(): StatusReport;
  report(report: Report): void;
  listenToSamples(listener: SampleListener | undefined): void;
  motionState(): number;
  showLamps(picture: number, brightness: number): void;
  runMotor(on: number): void;
  takeOver(guest: Guest): void;
}

export interface ServicePart {
  selfTest(host: ServiceHost): void;
  stream(host: ServiceHost, on: boolean): void;
}

/** What the cup lends to hotspot.js. */
export interface HotspotHost {
  sign: Sign;
  learned(): LearnedPart;
  showLamps(picture: number, brightness: number): void;
  restart(): void;
}

export interface HotspotPart {
  open(host: HotspotHost): Guest;
}

/** Without a boot file, as when a developer uploads cup.js by hand, there is only the flashed slot. */
export const slot = global.knobelBoot ? global.knobelBoot.slot : "";

/** The part lives for as long as the caller keeps it. */
export function loadPart(file: "update.js" | "service.js" | "learned.js" | "hotspot.js"): unknown {
  const part = require(slot + file);
  Modules.removeCached(slot + file);
  return part;
}

export function learned(): LearnedPart {
  return loadPart("learned.js") as LearnedPart;
}
