// A process for EspruinoTools, which lives in globals and logs all that it sends, a cup's key too. Nobody reads its
// output. With a port's path as its argument it is that port's console, and without one it lists the ports.

import { createRequire } from "node:module";
import { textsOf } from "../../shared/words/errors.ts";
import type { Texts } from "../../shared/words/language.ts";
import { type Line, NO_SERIALPORT, openLine } from "./line.ts";

export interface Port {
  path: string;
  description?: string;
  /** It is not on USB. */
  unimportant?: boolean;
}

/** The first message is the outcome. An open console then sends and takes text, with one character a byte. */
export type Outcome = { ports: Port[] } | { failed: Texts };

/** A way to reach boards, as the library lets a program add its own. */
interface Device {
  name: string;
  getPorts(found: (ports: Port[]) => void): void;
  open(path: string, opened: (info: string) => void, received: (data: ArrayBuffer) => void, closed: () => void): void;
  write(text: string, written: () => void): void;
}

declare const Espruino: {
  Config: Record<string, unknown>;
  Core: {
    Serial: {
      devices: Device[];
      open(path: string, opened: () => void, closed: () => void): void;
      startListening(listener: (data: ArrayBuffer) => void): void;
      setSlowWrite(slow: boolean, force: boolean): void;
      write(text: string, showStatus: boolean): void;
    };
  };
};

const send = (message: Outcome | string) => process.send?.(message);

/** The library's own device for serial ports cannot set DTR and RTS. */
function deviceOn(path: string, { stream }: Line): Device {
  return {
    name: "Knobelbecher",
    getPorts: (found) => found([{ path }]),
    open(_path, opened, received, closed) {
      stream.on("data", (bytes) => received(new Uint8Array(bytes).buffer)).on("close", closed);
      opened("Ok");
    },
    write: (text, written) => stream.write(text, "latin1", written),
  };
}

async function serveConsole(path: string, baudRate: number): Promise<void> {
  const { Serial } = Espruino.Core;
  // Asking the board about itself would go on to ask the web.
  Object.assign(Espruino.Config, { ENV_ON_CONNECT: false, SERIAL_IGNORE: "" });
  Serial.devices = [deviceOn(path, await openLine(path, baudRate))];
  await new Promise<void>((opened) => Serial.open(path, opened, () => process.disconnect()));
  Serial.setSlowWrite(false, true);
  Serial.startListening((data) => send(Buffer.from(data).toString("latin1")));
  process.on("message", (text: string) => Serial.write(text, false));
  send({ ports: [{ path }] });
}

function listPorts(): void {
  const device = Espruino.Core.Serial.devices.find(({ name }) => name === "Node Serial");
  if (device) device.getPorts((ports) => send({ ports: ports.filter((port) => !port.unimportant) }));
  else send({ failed: NO_SERIALPORT });
}

process.on("disconnect", () => process.exit());
createRequire(import.meta.url)("espruino").init(() => {
  const [path, baudRate] = process.argv.slice(2);
  if (path === undefined) listPorts();
  else serveConsole(path, Number(baudRate)).catch((error) => send({ failed: textsOf(error) }));
});
