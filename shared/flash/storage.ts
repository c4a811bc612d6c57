import { Refused } from "../words/refused.ts";
import { fromBase64, toBase64 } from "./platform.ts";
import type { Terminal } from "./terminal.ts";

/** In base64 and with its frame, a piece stays under the 1,024 bytes that an ESP32's UART buffers. */
const PIECE_BYTES = 480;
const ATTEMPTS = 3;
/** Erasing flash takes about 50 ms a page, and making room for a file may erase all 224. */
export const ERASE_MS = 15_000;

export const STORAGE = "require('Storage')";

export interface StorageFile {
  name: string;
  /** One character a byte. */
  bytes: string;
}

/** Undefined if there is no such file. */
export async function readFile(terminal: Terminal, name: string, onRead = (_bytes: number) => {}) {
  const size = await terminal.ask(`(${STORAGE}.read('${name}')||'').length`);
  if (typeof size !== "number" || size === 0) return undefined;
  let bytes = "";
  for (let at = 0; at < size; at += PIECE_BYTES) {
    bytes += fromBase64(String(await terminal.ask(`btoa(${STORAGE}.read('${name}',${at},${PIECE_BYTES}))`)));
    onRead(bytes.length);
  }
  return bytes;
}

/** Writes a file and reads it back. `onProgress` counts each byte twice, for the two ways. */
export async function writeFile(terminal: Terminal, { name, bytes }: StorageFile, onProgress: (bytes: number) => void) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await terminal.ask(`${STORAGE}.erase('${name}')`);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const piece = bytes.slice(at, at + PIECE_BYTES);
      const write = `${STORAGE}.write('${name}',atob('${toBase64(piece)}'),${at},${bytes.length})`;
      // Flash takes each byte once, so a piece that is sent again may be refused. Reading back will tell.
      await terminal.ask(at === 0 ? write : `try{${write}}catch(e){}`);
      onProgress(at + piece.length);
    }
    if ((await readFile(terminal, name, (read) => onProgress(bytes.length + read))) === bytes) return;
  }
  await terminal.ask(`${STORAGE}.erase('${name}')`);
  throw new Refused({
    de: `${name} kommt immer wieder anders zurück, als es geschrieben wurde. Versuch ein anderes Kabel oder einen anderen Anschluss.`,
    en: `${name} keeps coming back different from what was written. Try another cable or another USB socket.`,
  });
}
