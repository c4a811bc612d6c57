// Which builds of Espruino can be a cup.

import type { Texts } from "../words/language.ts";

/** The release whose source the firmware was checked against, and the one that is installed. */
export const RELEASE = "2v29";

/** Of "2v29", or of "2v29.12" between releases. */
function rank(version: string): number {
  const [major = 0, minor = 0] = version.split("v").map((part) => Number.parseInt(part, 10));
  return 1000 * major + minor;
}

export function tooOld(version: string): Texts | undefined {
  if (rank(version) >= rank(RELEASE)) return undefined;
  return {
    de: `Espruino ${version} ist zu alt. Der Becher braucht ${RELEASE} oder neuer.`,
    en: `Espruino ${version} is too old. The cup needs ${RELEASE} or later.`,
  };
}

/**
 * Espruino asks for nearly all free memory in one piece. On ESP-IDF 4 that has failed once Bluetooth was off, at every
 * boot, and left no console on which to switch it on again. The published build for the ESP32 is on ESP-IDF 3.
 */
export function mayLoopWithoutBluetooth(idfVersion: string): Texts | undefined {
  if (!(Number.parseInt(idfVersion.slice(1), 10) >= 4)) return undefined;
  return {
    de: `Dieses Espruino ist mit ESP-IDF ${idfVersion} gebaut und startet ohne Bluetooth womöglich endlos neu. Der Becher braucht die veröffentlichte Fassung ${RELEASE} für den ESP32.`,
    en: `This Espruino is built on ESP-IDF ${idfVersion}, and may restart without end once Bluetooth is off. The cup needs the published ${RELEASE} for the ESP32.`,
  };
}
