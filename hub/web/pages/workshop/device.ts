import { DeviceController } from "@espruino-tools/core";
import type { Cable } from "../../../../shared/flash/terminal.ts";
import { releaseLines } from "../../cable/serial.ts";

interface Connection {
  on(event: "data" | "close", listener: (text: string) => void): void;
  write(text: string): void;
}

function cableOf(connection: Connection): Cable {
  return {
    write: (text) => connection.write(text),
    listen(onText, onClose) {
      connection.on("data", onText);
      connection.on("close", onClose);
      // The library does not notice a pulled cable: its read just fails.
      addEventListener("unhandledrejection", (event) => {
        if (!(event.reason instanceof DOMException)) return;
        event.preventDefault();
        onClose();
      });
    },
  };
}

/**
 * Shows the library's own menu, and calls back once the person has opened a port. The library's `eval` is left aside: it
 * takes the first line that comes for the answer, even if that is a sample.
 */
export function chooseDevice(onOpen: (cable: Cable) => void): void {
  new DeviceController().UART.connect(async (connection: Connection | null) => {
    if (!connection) return;
    for (const port of await navigator.serial.getPorts()) if (port.readable) await releaseLines(port);
    onOpen(cableOf(connection));
  });
}

/** The library cannot close a port that it is reading from. Leaving the page can. */
export const releaseDevice = () => location.reload();
