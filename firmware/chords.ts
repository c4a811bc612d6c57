// What two buttons do when they are held together.

import { showLamps } from "./board/lamps.ts";
import { runMotor } from "./board/motor.ts";
import { nowMs } from "./clock.ts";
import { takeOver } from "./guest.ts";
import { restartOnPurpose } from "./healing.ts";
import { sign } from "./hmac.ts";
import { closeLink, linkState } from "./link/link.ts";
import { leaveWifi } from "./link/wifi.ts";
import { type HotspotPart, learned, loadPart } from "./parts/parts.ts";
import { beginSleep } from "./power.ts";
import { settings } from "./settings.ts";

/** Both outer hold buttons. */
const OFF_BUTTONS = 5;
const OFF_MS = 2000;
/** The middle one and Stand. */
const HOTSPOT_BUTTONS = 10;
const HOTSPOT_MS = 3000;

let chord = 0;
let chordMs = 0;

function openHotspot(): void {
  runMotor(0);
  closeLink();
  leaveWifi();
  const host = { sign: sign, learned: learned, showLamps: showLamps, restart: restartOnPurpose };
  takeOver((loadPart("hotspot.js") as HotspotPart).open(host));
}

export function watchChords(down: number): void {
  if (down !== chord) chordMs = nowMs;
  chord = down;
  const heldMs = nowMs - chordMs;
  if (down === OFF_BUTTONS && heldMs >= OFF_MS) beginSleep(false);
  if (down === HOTSPOT_BUTTONS && heldMs >= HOTSPOT_MS && settings.key && linkState() !== "online") openHotspot();
}
