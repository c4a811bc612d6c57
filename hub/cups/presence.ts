import { isBatteryLow } from "../../shared/cup/battery.ts";
import { HEARTBEAT_MS, type Heartbeat, PROTOCOL_VERSION } from "../../shared/cup/protocol.ts";
import { type CupReadings, type CupStatus, signalBars } from "../api/cups.ts";
import type { ForeignBeat } from "./messages.ts";
import { type PairedCup, publicPartOf } from "./registry.ts";

/** Three heartbeats may get lost before a cup counts as gone. */
const SILENCE_MS = 3.5 * HEARTBEAT_MS;
/** The cell sags under the motor and the radio, so the warning ends only well above where it began. */
const BATTERY_RECOVERY_MV = 130;
/** Readings jitter from beat to beat. Smaller steps than these do not wake the displays. */
const BATTERY_STEP_MV = 50;
const SIGNAL_STEP_DB = 4;

type Readings = Omit<CupReadings, "settings">;

const UNHEARD: Readings = {
  online: false,
  rssi: 0,
  batteryMv: 0,
  batteryLow: false,
  fault: "",
  protocol: "ok",
  firmware: "",
  update: "current",
  restarts: 0,
};

export function statusOf(cup: PairedCup, readings: CupReadings = { ...UNHEARD, settings: "current" }): CupStatus {
  return { ...publicPartOf(cup), ...readings };
}

function looksDifferent(shown: Readings, now: Readings): boolean {
  return (
    (["online", "batteryLow", "fault", "protocol", "firmware", "update", "restarts"] as const).some(
      (key) => shown[key] !== now[key],
    ) ||
    Math.abs(shown.batteryMv - now.batteryMv) >= BATTERY_STEP_MV ||
    (signalBars(shown.rssi) !== signalBars(now.rssi) && Math.abs(shown.rssi - now.rssi) >= SIGNAL_STEP_DB)
  );
}

/** Whether one cup is there, and how it is. */
export class Presence {
  readings = UNHEARD;
  #shown = UNHEARD;
  #silence: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Any message is a sign of life. */
  hear(readings?: Partial<Readings>): void {
    if (this.#silence) this.#silence.refresh();
    else this.#silence = setTimeout(() => this.lose(), SILENCE_MS);
    if (readings || !this.readings.online) this.#set({ ...readings, online: true });
  }

  beat(beat: Heartbeat | ForeignBeat, update: Readings["update"] = "current"): void {
    const { v, firmware, batteryMv } = beat;
    const { rssi, fault, restarts } = beat.t === "beat" ? beat : UNHEARD;
    const batteryLow =
      isBatteryLow(batteryMv) || (this.readings.batteryLow && isBatteryLow(batteryMv - BATTERY_RECOVERY_MV));
    const protocol = v === PROTOCOL_VERSION ? "ok" : v < PROTOCOL_VERSION ? "older" : "newer";
    this.hear({ rssi, batteryMv, batteryLow, fault, protocol, firmware, update, restarts });
  }

  lose(): void {
    this.stop();
    this.#set({ online: false });
  }

  stop(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #set(changes: Partial<Readings>): void {
    this.readings = { ...this.readings, ...changes };
    if (!looksDifferent(this.#shown, this.readings)) return;
    this.#shown = this.readings;
    this.onChange();
  }
}
