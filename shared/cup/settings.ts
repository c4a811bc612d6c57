/** The Storage file with what a cup was given by cable, as ASCII JSON. The cup never writes it. */
export const SETTINGS_FILE = "knobel.json";

export interface Tuning {
  /** `gentle` takes a weaker shake; `button` also throws by a press, for a hand that cannot shake. */
  feel?: "normal" | "gentle" | "button";
  /** Percent; 100 by default. */
  brightness?: number;
}

export interface CupSettings extends Tuning {
  version: 1;
  /** The ids of the hub and of this cup: lower-case letters and digits. */
  hub: string;
  cup: string;
  /** From pairing. It never crosses the network. */
  key: string;
  /** The bytes of the Wi-Fi name and password in base64, since neither need be ASCII. */
  ssid: string;
  password: string;
  /** Where the probe goes. By default it is broadcast to `DISCOVERY_PORT`. */
  probeIp?: string;
  probePort?: number;
}
