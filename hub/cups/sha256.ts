import { createHash, createHmac } from "node:crypto";
import type { Sha256 } from "../../shared/cup/dice.ts";
import { KEY_DIGITS, type Sign } from "../../shared/cup/keys.ts";

/** Latin-1, since the cup's strings hold one byte a character. */
export const sha256: Sha256 = (bytes) => createHash("sha256").update(bytes, "latin1").digest();

export function hmac(key: string, head: string, bytes: Buffer = Buffer.alloc(0)): Buffer {
  return createHmac("sha256", key).update(head).update(bytes).digest();
}

export function signWith(key: string): Sign {
  return (text) => hmac(key, text).toString("hex").slice(0, KEY_DIGITS);
}
