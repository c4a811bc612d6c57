// Espruino's Storage, with its sharp edges: replacing a file erases it first, and a byte can be written only once.

import { ifPossible } from "../../files/safe-write.ts";

const STORAGE_BYTES = 896 * 1024;
const HEADER_BYTES = 32;
const NAME_BYTES = 28;
const ERASED = "\xff";

export class Storage {
  /** One character a byte. */
  readonly files = new Map<string, string>();
  /** Space that erased files took is not given back. */
  freeBytes = STORAGE_BYTES;
  /** Called before each step of a write: the erase, the header, and either half of the data. A power cut would leave `files` as they are then. */
  beforeStep: (() => void) | undefined;

  read = (name: string) => this.files.get(name);
  getFree = () => this.freeBytes;
  readJSON = (name: string): unknown => ifPossible(() => JSON.parse(this.read(name) ?? ""));

  write(name: string, bytes: string, offset = 0, size = 0): void {
    const step = (change: () => void) => {
      this.beforeStep?.();
      change();
    };
    if (name.length > NAME_BYTES) throw new Error("File name too long");
    if (offset === 0) {
      step(() => this.files.delete(name));
      step(() => this.#create(name, size || bytes.length));
    }
    const half = bytes.length >> 1;
    step(() => this.#fill(name, bytes.slice(0, half), offset));
    step(() => this.#fill(name, bytes.slice(half), offset + half));
  }

  erase(name: string): void {
    if (this.files.has(name)) this.beforeStep?.();
    this.files.delete(name);
  }

  #create(name: string, size: number): void {
    if (size === 0) throw new Error("Can't create zero length file");
    if (size + HEADER_BYTES > this.freeBytes) throw new Error("Unable to find or create file");
    this.freeBytes -= size + HEADER_BYTES;
    this.files.set(name, ERASED.repeat(size));
  }

  #fill(name: string, bytes: string, offset: number): void {
    const file = this.files.get(name);
    const end = offset + bytes.length;
    if (file === undefined) throw new Error("Unable to find or create file");
    if (end > file.length) throw new Error("Too much data for file size");
    if (file.slice(offset, end) !== ERASED.repeat(bytes.length))
      throw new Error("File already written with different data");
    this.files.set(name, file.slice(0, offset) + bytes + file.slice(end));
  }
}
