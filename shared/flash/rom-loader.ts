// Writes Espruino with Espressif's esptool-js, by way of the loader that every ESP32 has in its ROM.

import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import {
  ClassicReset,
  ESPLoader,
  type FlashSizeValues,
  Transport,
  UnexpectedChipIdError,
  UnexpectedChipMagicError,
} from "esptool-js";
import type { Texts } from "../words/language.ts";
import { Refused } from "../words/refused.ts";
import { type Espruino, FLASH_BYTES } from "./espruino-files.ts";
import { pause } from "./platform.ts";

/** A port that is not open yet, in the shape of Web Serial's. */
export type RawPort = ConstructorParameters<typeof Transport>[0];

export const CONSOLE_BAUD = 115_200;
/** The board's CH340 takes this on every system. If the line does not, the library goes back to the console's. */
export const QUICK_BAUD = 460_800;
const SILENT = { clean() {}, write() {}, writeLine() {} };
const NO_LOADER = {
  de: "An diesem Anschluss antwortet kein ESP32. Schalte den Becher ein (I). Hilft das nicht, halte BOOT auf seiner Platine gedrückt, fang von vorn an und lass los, sobald geschrieben wird. Auf dem Steckbrett verbinde dafür Pin 0 (IO0) mit GND.",
  en: "No ESP32 answers on this port. Switch the cup on (I). If that does not help, keep BOOT on its circuit board down, start again, and let go once it writes. On a breadboard, connect pin 0 (IO0) to GND instead.",
};
/** The library holds IO0 low for this long, and on every other try for half a second more. */
const USUAL_DELAY_MS = 50;
/** esptool's slow timing for boards that miss the loader: the chip is first held in reset for this much longer. */
const LONG_RESET_MS = 1200;

function resetIntoLoader(transport: Transport, delayMs: number): ClassicReset {
  return new (class extends ClassicReset {
    override async reset(): Promise<void> {
      if (delayMs > USUAL_DELAY_MS) await transport.setSignals(false, true).then(() => pause(LONG_RESET_MS));
      await super.reset();
    }
  })(transport, delayMs);
}

const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function wrongBoard({ de, en }: Texts): Refused {
  return new Refused({
    de: `Das ist ${de}. Der Becher braucht einen klassischen ESP32 mit zwei Kernen und 4 MB (WROOM-32). Es wurde nichts geschrieben.`,
    en: `This is ${en}. The cup needs a classic ESP32 with two cores and 4 MB (WROOM-32). Nothing was written.`,
  });
}

async function checkChip(loader: ESPLoader): Promise<void> {
  await loader.detectChip().catch((error) => {
    if (error instanceof UnexpectedChipIdError || error instanceof UnexpectedChipMagicError)
      throw wrongBoard({ de: "ein unbekannter Chip", en: "an unknown chip" });
    throw error instanceof Refused ? error : new Refused(NO_LOADER);
  });
  const family = loader.chip.CHIP_NAME;
  const name = family === "ESP32" ? await loader.chip.getChipDescription(loader) : family;
  // S0WD is the name of those with a single core.
  if (family !== "ESP32" || name.includes("S0WD")) throw wrongBoard({ de: `ein ${name}`, en: `an ${name}` });
}

async function checkFlashSize(loader: ESPLoader): Promise<void> {
  const size = await loader.detectFlashSize();
  if (!size) throw wrongBoard({ de: "ein ESP32, dessen Flash nicht antwortet", en: "an ESP32 whose flash is silent" });
  if (loader.flashSizeBytes(size as FlashSizeValues) < FLASH_BYTES)
    throw wrongBoard({ de: `ein ESP32 mit ${size} Flash`, en: `an ESP32 with ${size} of flash` });
}

/** The chip hashes each piece as it lies in the flash, and the library compares. */
function write(loader: ESPLoader, { pieces }: Espruino, onProgress: (share: number) => void): Promise<void> {
  const bytesOf = (count: number) => pieces.slice(0, count).reduce((sum, { data }) => sum + data.length, 0);
  return loader.writeFlash({
    fileArray: pieces,
    flashMode: "keep",
    flashFreq: "keep",
    flashSize: "keep",
    // Storage stays, so a cup keeps its pairing. Espruino itself erases it if it holds anything else.
    eraseAll: false,
    compress: true,
    calculateMD5Hash: (bytes) => bytesToHex(md5(bytes)),
    reportProgress(piece, sent, total) {
      const [from, to] = [bytesOf(piece), bytesOf(piece + 1)];
      onProgress((from + ((to - from) * sent) / total) / bytesOf(pieces.length));
    },
  });
}

/** Checks the chip, writes, restarts the board and closes the port. `onProgress` is told a share from 0 to 1. */
export async function writeEspruino(
  port: RawPort,
  baudrate: number,
  espruino: Espruino,
  onProgress: (share: number) => void,
): Promise<void> {
  const transport = new Transport(port);
  // It logs some lines even when it is told not to.
  transport.trace = () => {};
  const loader = new ESPLoader({
    transport,
    baudrate,
    terminal: SILENT,
    resetConstructors: { classicReset: resetIntoLoader },
  });
  try {
    await checkChip(loader);
    await loader.runStub();
    if (baudrate !== CONSOLE_BAUD) await loader.changeBaud();
    await checkFlashSize(loader);
    await write(loader, espruino, onProgress);
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused({
      de: `Das Installieren ist abgebrochen (${causeOf(error)}). Prüfe das Kabel und fang von vorn an; der Platine schadet das nicht.`,
      en: `Installing broke off (${causeOf(error)}). Check the cable and start again; this does the board no harm.`,
    });
  } finally {
    // The library remembers DTR as set, which would start the loader again. RTS holds the chip in reset, and the library
    // only lets go of it. A port that has gone needs none of these steps.
    await transport
      .setDTR(false)
      .then(() => transport.setRTS(true))
      .then(() => loader.after("hard_reset", false))
      .catch(() => {});
    await transport.disconnect().catch(() => {});
  }
}
