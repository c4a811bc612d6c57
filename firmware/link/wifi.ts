import type { WifiFault } from "../../shared/cup/console.ts";
import { busyMs, nowMs, TICK_MS } from "../clock.ts";
import type { Network } from "../parts/learned.ts";
import { learned } from "../parts/parts.ts";

/** A router that lets the cup in and then gives it no address causes no event. */
const JOIN_MS = 15000;
/** The driver must have stopped before it can start again. */
const PAUSE_MS = 1000;
/** `ets_delay_us` in the ESP32's ROM. */
const ROM_DELAY = 0x40008534;
/** ESP-IDF's reasons: no such network; and the handshake failed, timed out in either of two ways, or was refused. */
const NOT_FOUND = "201";
const NOT_ACCEPTED = " 14 15 204 202 ";

export let joined = false;
/** Routers mix other causes in between, and a refused password says more than the networks that are out of reach. */
export let wifiFault: WifiFault = "";
export let knownWifis = 0;
let joining = false;
/** The networks are tried in turn, from the one that last led to the hub. */
let turn = 0;
let network: Network | undefined;
let dueMs = 0;

const delayUs = E.nativeCall(ROM_DELAY, "void(int)");

/** Espruino opens a console on port 23, without a password, and may open an access point. */
export function closeDoors(): void {
  require("TelnetServer").setOptions({ mode: "off" });
  require("Wifi").stopAP();
}

/** On an ESP32 the details of each Wi-Fi event stay locked for ever. Emptied, they cost one variable and not ten. */
export function emptyWifiEvents(): void {
  require("Wifi").on("disconnected", onDisconnected);
  ["associated", "connected", "disconnected"].forEach((event) => {
    require("Wifi").on(event, empty);
  });
}

function empty(details: Record<string, unknown>): void {
  // Deleting would end a `for … in` after the first key.
  for (const key of Object.keys(details)) delete details[key];
}

/** 2v29 tries once, and this event is all that it says of a failure. */
function onDisconnected(details: Record<string, unknown>): void {
  if (!joining) return;
  if (details.reason === NOT_FOUND) wifiFault = wifiFault || "network";
  if (NOT_ACCEPTED.includes(" " + details.reason + " ")) wifiFault = "password";
  leaveWifi();
}

export function leaveWifi(): void {
  joined = joining = false;
  turn++;
  dueMs = nowMs + PAUSE_MS;
  require("Wifi").disconnect();
}

/** The signal in dBm, or 0. It is also how the cup learns that the Wi-Fi has gone, and then it joins again at once. */
export function checkWifi(): number {
  const status = require("Wifi").getStatus();
  if (status.station !== "connected") joined = false;
  return status.rssi || 0;
}

/** Builds after 2v29 also call back with an error, once they have sent the event. */
function onJoined(error: string | null): void {
  if (error || !joining) return;
  joined = true;
  joining = false;
  wifiFault = "";
  dueMs = 0;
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
  const networks = learned().recall().networks;
  knownWifis = networks.length;
  turn %= knownWifis;
  network = networks[turn] as Network;
  joining = true;
  dueMs = nowMs + JOIN_MS;
  require("Wifi").connect(atob(network.ssid), { password: atob(network.password) }, onJoined);
}

/**
 * Espruino makes the variables of a Wi-Fi event in another task and without a lock, which ruins its memory if the
 * interpreter is making or freeing one just then. Even its idle loop does that all the time. So while events are due,
 * what is left of each tick is spent where no variable is touched.
 */
export function keepStillForJoin(): void {
  if (joining) delayUs(1000 * Math.max(0, TICK_MS - busyMs()));
}

/** This Wi-Fi has led to the hub. */
export function keepWifi(): void {
  if (network && (turn || !network.worked)) learned().noteWorked(network);
  network = undefined;
  turn = 0;
}
