import { nowMs } from "../clock.ts";
import { settings } from "../settings.ts";

/** Espruino gives up after three tries, and may never say so. */
const JOIN_MS = 15000;
/** The driver must have stopped before it can start again. */
const PAUSE_MS = 1000;

export let joined = false;
let joining = false;
let dueMs = 0;

/** Espruino opens a console on port 23, without a password, and may open an access point. */
export function closeDoors(): void {
  require("TelnetServer").setOptions({ mode: "off" });
  require("Wifi").stopAP();
}

/** On an ESP32 the details of each Wi-Fi event stay locked for ever. Emptied, they cost one variable and not ten. */
export function emptyWifiEvents(): void {
  ["associated", "connected", "disconnected"].forEach((event) => {
    require("Wifi").on(event, empty);
  });
}

function empty(details: Record<string, unknown>): void {
  // Deleting would end a `for … in` after the first key.
  for (const key of Object.keys(details)) delete details[key];
}

export function leaveWifi(): void {
  joined = joining = false;
  dueMs = nowMs + PAUSE_MS;
  require("Wifi").disconnect();
}

/** The signal in dBm, or 0. It is also how the cup learns that the Wi-Fi has gone. */
export function checkWifi(): number {
  const status = require("Wifi").getStatus();
  if (joined && status.station !== "connected") leaveWifi();
  return status.rssi || 0;
}

function onJoined(error: string | null): void {
  if (!joining) return;
  if (error) {
    leaveWifi();
    return;
  }
  joined = true;
  // A dozing radio would hold each view back until the next beacon, 100 ms or more.
  require("Wifi").setConfig({ powersave: "none" });
}

/** For each tick until `joined`. */
export function joinWifi(): void {
  if (nowMs < dueMs) return;
  if (joining) {
    leaveWifi();
    return;
  }
  joining = true;
  dueMs = nowMs + JOIN_MS;
  require("Wifi").connect(atob(settings.ssid), { password: atob(settings.password) }, onJoined);
}
