import { closeSync, openSync, readSync } from "node:fs";
import { codeOf, textsOf } from "../../../shared/words/errors.ts";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { decodeText } from "./decode.ts";

const CAUSES: Record<string, Texts> = {
  ENOENT: { de: "Diese Datei gibt es nicht", en: "there is no such file" },
  EISDIR: { de: "Das ist ein Ordner, keine Datei", en: "it is a folder, not a file" },
  EACCES: { de: "Dir fehlt das Recht dazu", en: "you may not read it" },
};

/** Reads at most one byte past the limit, so a huge file or an endless pipe is refused at once. */
function readAtMost(path: string, maxBytes: number): Buffer {
  const buffer = Buffer.allocUnsafe(maxBytes + 1);
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let got = 1; got > 0 && length < buffer.length; length += got) {
      got = readSync(file, buffer, length, buffer.length - length, null);
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** Reads a file that a person has named. */
export function readGivenFile(path: string, maxBytes: number): Buffer {
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, maxBytes);
  } catch (error) {
    const cause = CAUSES[codeOf(error) ?? ""] ?? textsOf(error);
    throw new Refused({ de: `${path} lässt sich nicht lesen: ${cause.de}.`, en: `Cannot read ${path}: ${cause.en}.` });
  }
  if (bytes.length > maxBytes) {
    const limit = maxBytes >= 2 ** 20 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes / 2 ** 10} kB`;
    throw new Refused({
      de: `${path} ist größer als die erlaubten ${limit}.`,
      en: `${path} is larger than the limit of ${limit}.`,
    });
  }
  return bytes;
}

/** Reads a file that a person typed or exported. */
export const readTextFile = (path: string, maxBytes: number) => decodeText(readGivenFile(path, maxBytes));
