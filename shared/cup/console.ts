// What a computer on the USB cable can ask of a running cup, through the global `knobel` on Espruino's console.

/** The cup prints each `Report` on a line of its own: this, then JSON. */
export const REPORT_PREFIX = "knobel:";

export interface CupConsole {
  /** The id of the running build. */
  id: string;
  /** Prints a `StatusReport`. */
  status(): void;
  /** Prints a `TestReport` whenever a part's test begins or ends, then `tested`. Play pauses meanwhile. */
  selfTest(): void;
  /** Starts or stops `SampleReport`s, 25 a second. Play goes on, and the cup stays awake. */
  stream(on: boolean): void;
}

/**
 * `unpaired`: there are no settings. `wifi`: joining the Wi-Fi. `searching`: no hub has answered.
 * `refused`: the hub turned the login down, or speaks another protocol version.
 */
export type LinkState = "unpaired" | "wifi" | "searching" | "refused" | "online";

/** Why joining has failed, as far as the radio says: the `password` was not taken, or the `network` was not found. */
export type WifiFault = "" | "password" | "network";

/** How much time and memory the chip has to spare. Both are missing from a cup of the first release. */
export interface Reserves {
  /** The longest tick since the cup was switched on, not counting the search for its hub. There are 40 ms for each. */
  worstTickMs?: number;
  /** Espruino's variables that are not in use. */
  freeVariables?: number;
}

export interface StatusReport extends Reserves {
  t: "status";
  id: string;
  link: LinkState;
  /** Missing from a cup of the first release. */
  wifiFault?: WifiFault;
  batteryMv: number;
  /** As in a heartbeat. Missing from a cup of protocol 1. */
  restarts?: number;
  fault: "" | "sensor";
}

/** In the order in which they are tested. */
export type TestedPart = "battery" | "sensor" | "motor" | "lamps" | "hold1" | "hold2" | "hold3" | "stand";

export interface TestReport {
  t: "test";
  part: TestedPart;
  /** A button is `running` until it is pressed. The cup cannot see its lamps, so their test ends with `shown`. */
  result: "running" | "ok" | "failed" | "shown";
  /** The battery's mV, the sensor's mg at rest, or the mg by which the motor stirs the sensor. */
  value?: number;
}

/** Its figures are those from before the test. */
export interface TestedReport extends Reserves {
  t: "tested";
  ok: boolean;
}

/** `state` is the detector's after this sample, and `motion` what it found in it, or 0. */
export interface SampleReport {
  t: "sample";
  ms: number;
  /** mg */
  x: number;
  y: number;
  z: number;
  state: number;
  motion: number;
}

export type Report = StatusReport | TestReport | SampleReport | TestedReport;
