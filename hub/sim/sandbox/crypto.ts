// Espruino's SHA-256 and AES, over Node's.

import { createCipheriv, createDecipheriv, createHash } from "node:crypto";

export type Bytes = string | Uint8Array | Bytes[];

/** Espruino's native calls take the parts of a list in a row. */
export function bufferOf(bytes: Bytes): Buffer {
  if (typeof bytes === "string") return Buffer.from(bytes, "latin1");
  return Array.isArray(bytes) ? Buffer.concat(bytes.map(bufferOf)) : Buffer.from(bytes);
}

export const SHA256 = (bytes: Bytes) => createHash("sha256").update(bufferOf(bytes)).digest();

function cbc(create: typeof createCipheriv | typeof createDecipheriv) {
  return (bytes: Bytes, key: Bytes, { iv }: { iv: Bytes }) => {
    const cipher = create("aes-256-cbc", bufferOf(key), bufferOf(iv)).setAutoPadding(false);
    return Buffer.concat([cipher.update(bufferOf(bytes)), cipher.final()]);
  };
}

export const AES = { encrypt: cbc(createCipheriv), decrypt: cbc(createDecipheriv) };
