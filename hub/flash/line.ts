// A serial port, or tcp://HOST:PORT for one that is bridged.

import { once } from "node:events";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { promisify } from "node:util";
import { textsOf } from "../../shared/words/errors.ts";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";

export interface Line {
  stream: Duplex;
  setLines(lines: { dtr: boolean; rts: boolean }): Promise<unknown>;
  setBaudRate(baudRate: number): Promise<unknown>;
  close(): Promise<unknown>;
}

const CONNECT_MS = 10_000;
const CAUSES: [RegExp, Texts][] = [
  [
    /permission denied/i,
    {
      de: "Du darfst ihn nicht benutzen. Tritt unter Linux seiner Gruppe bei (sudo usermod -aG dialout $USER), und melde dich neu an",
      en: "you may not use it. On Linux, join its group (sudo usermod -aG dialout $USER) and log in again",
    },
  ],
  [
    /lock|busy|access denied/i,
    {
      de: "Ein anderes Programm hat ihn offen, etwa ein serieller Monitor oder eine Seite des Hubs",
      en: "another program has it open, such as a serial monitor or a page of the hub",
    },
  ],
  [/no such file|not found/i, { de: "Diesen Anschluss gibt es nicht", en: "there is no such port" }],
  [/ECONNREFUSED|ETIMEDOUT/, { de: "Dort antwortet nichts", en: "nothing listens there" }],
];

export const NO_SERIALPORT = {
  de: "Das Paket serialport fehlt oder lädt nicht. Installiere Knobelbecher noch einmal, mit seinen optionalen Paketen",
  en: "The package serialport is missing or does not load. Install Knobelbecher again, with its optional packages",
};

export const isBridged = (path: string) => path.startsWith("tcp://");

/** It has no lines to reset the board with, and its speed is the bridge's affair. */
async function openBridge(address: string): Promise<Line> {
  const { hostname, port } = new URL(address);
  const stream = connect({ host: hostname, port: Number(port), noDelay: true });
  const timer = setTimeout(() => stream.destroy(new Error("ETIMEDOUT")), CONNECT_MS);
  await once(stream, "connect").finally(() => clearTimeout(timer));
  return { stream, setLines: async () => {}, setBaudRate: async () => {}, close: async () => stream.destroy() };
}

async function openSerial(path: string, baudRate: number): Promise<Line> {
  const { SerialPort } = await import("serialport").catch(() => Promise.reject(new Refused(NO_SERIALPORT)));
  const stream = new SerialPort({ path, baudRate });
  await once(stream, "open");
  return {
    stream,
    // Some ports have no such lines. Then a person resets the board.
    setLines: (lines) => new Promise((done) => stream.set(lines, done)),
    setBaudRate: (next) => promisify(stream.update.bind(stream))({ baudRate: next }),
    close: () => new Promise((done) => stream.close(done)),
  };
}

/** Windows opens a port with DTR on and RTS off, which holds IO0 low: the board's next start would be into its loader. */
export async function openLine(path: string, baudRate: number): Promise<Line> {
  try {
    const line = await (isBridged(path) ? openBridge(path) : openSerial(path, baudRate));
    // A line that breaks also closes or falls silent, and is noticed by that.
    line.stream.on("error", () => {});
    await line.setLines({ dtr: false, rts: false });
    return line;
  } catch (error) {
    const said = textsOf(error);
    const cause = CAUSES.find(([pattern]) => pattern.test(said.en))?.[1] ?? said;
    throw new Refused({ de: `${path} lässt sich nicht öffnen: ${cause.de}.`, en: `Cannot open ${path}: ${cause.en}.` });
  }
}
