// The one port of this page. Espruino's console and the chip's loader take turns on it, so it must close again.

import { CONSOLE_BAUD } from "../../../../shared/flash/rom-loader.ts";
import type { Cable } from "../../../../shared/flash/terminal.ts";
import { NO_PORT, releaseLines } from "../../cable/serial.ts";

const noPort = () => Promise.reject(NO_PORT);

/** It must be called from a click. */
export const choosePort = () => navigator.serial.requestPort().catch(noPort);

export interface Console extends Cable {
  close(): Promise<void>;
}

export async function openConsole(port: SerialPort): Promise<Console> {
  await port.open({ baudRate: CONSOLE_BAUD }).catch(noPort);
  await releaseLines(port);
  const writer = port.writable?.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let closing: Promise<void> | undefined;
  let reading = Promise.resolve();

  /** After a garbled byte, as a booting board sends them, the port offers a new stream. After a pulled cable it has none. */
  async function read(onText: (text: string) => void): Promise<void> {
    while (port.readable && !closing) {
      reader = port.readable.getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read())
          onText(String.fromCharCode(...next.value));
        return;
      } catch {
      } finally {
        reader.releaseLock();
      }
    }
  }

  async function shut(): Promise<void> {
    await reader?.cancel().catch(() => {});
    await reading;
    writer?.releaseLock();
    await port.close().catch(() => {});
  }

  function close(): Promise<void> {
    closing ??= shut();
    return closing;
  }

  return {
    write: (text) => void writer?.write(Uint8Array.from(text, (byte) => byte.charCodeAt(0))).catch(() => {}),
    listen(onText, onPulled) {
      reading = read(onText);
      void reading.then(() => closing ?? close().then(onPulled));
    },
    close,
  };
}
