// Serial ports by way of EspruinoTools, which runs in a process of its own.

import { fork } from "node:child_process";
import { once } from "node:events";
import { CONSOLE_BAUD } from "../../shared/flash/rom-loader.ts";
import type { Cable } from "../../shared/flash/terminal.ts";
import { Refused } from "../../shared/words/refused.ts";
import { distPath } from "../runtime/dist.ts";
import type { Outcome, Port } from "./espruino-tools.ts";

const ENDED = { de: "EspruinoTools ließ sich nicht starten.", en: "EspruinoTools could not be started." };

async function startTools(...args: string[]) {
  const tools = fork(distPath("hub", "espruino-tools.js"), args, { stdio: "ignore" });
  const ended = once(tools, "exit");
  /** The system has let go of the port once the process is gone. */
  async function close(): Promise<void> {
    if (tools.connected) tools.disconnect();
    await ended;
  }
  const [outcome]: Outcome[] = await Promise.race([once(tools, "message"), ended.then(() => [])]);
  if (outcome && "ports" in outcome) return { tools, close, ports: outcome.ports };
  await close();
  throw new Refused(outcome?.failed ?? ENDED);
}

export async function usbPorts(): Promise<Port[]> {
  const { ports, close } = await startTools();
  await close();
  return ports;
}

export function describePort({ path, description }: Port): string {
  return description ? `${path} (${description})` : path;
}

/** With several, it does not guess: typing at a 3D printer could do harm. */
export function onlyPort(ports: Port[]): string {
  if (ports.length === 1 && ports[0]) return ports[0].path;
  const all = ports.map(describePort).join(", ");
  if (ports.length > 1) {
    throw new Refused({
      de: `Sag mit --port, an welchem dieser Anschlüsse der Becher steckt: ${all}.`,
      en: `Say with --port which of these is the cup: ${all}.`,
    });
  }
  throw new Refused({
    de: "Es gibt keinen seriellen USB-Anschluss. Steck den Becher mit einem Kabel an, das Daten überträgt. Windows und ältere Macs brauchen den Treiber für seinen CH340.",
    en: "There is no USB serial port. Plug the cup in with a cable that carries data. Windows and older Macs need the driver for its CH340 chip.",
  });
}

/** `path` is a serial port, or tcp://HOST:PORT for one that is bridged. */
export async function openPort(path: string): Promise<Cable & { close(): Promise<void> }> {
  const { tools, close } = await startTools(path, String(CONSOLE_BAUD));
  return {
    // A failed write is followed by the end of the process.
    write: (text) => void tools.send(text, () => {}),
    listen: (onText, onClose) => void tools.on("message", onText).on("exit", onClose),
    close,
  };
}
