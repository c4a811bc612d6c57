// A serial port for esptool-js, which expects the browser's: bytes as they are, a speed, and the lines that reset the board.

import type { RawPort } from "../../shared/flash/rom-loader.ts";
import { type Line, openLine } from "./line.ts";

export function rawPort(path: string): RawPort {
  const lines = { dtr: false, rts: false };
  let line: Line | undefined;
  const port = {
    readable: undefined as ReadableStream<Uint8Array> | undefined,
    writable: undefined as WritableStream<Uint8Array> | undefined,
    getInfo: () => ({}),
    async open({ baudRate }: { baudRate: number }) {
      line = await openLine(path, baudRate);
      const { stream } = line;
      port.readable = new ReadableStream({
        start: (reader) => void stream.on("data", (bytes) => reader.enqueue(bytes)),
        cancel: () => void stream.removeAllListeners("data"),
      });
      port.writable = new WritableStream({ write: (bytes) => void stream.write(bytes) });
    },
    setSignals(signals: { dataTerminalReady?: boolean; requestToSend?: boolean }) {
      lines.dtr = signals.dataTerminalReady ?? lines.dtr;
      lines.rts = signals.requestToSend ?? lines.rts;
      return line?.setLines(lines);
    },
    setBaudRate: (baudRate: number) => line?.setBaudRate(baudRate),
    async close() {
      port.readable = port.writable = undefined;
      await line?.close();
    },
  };
  return port as unknown as RawPort;
}
