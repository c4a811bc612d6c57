// The seal on each message of a connection: SIV, made of HMAC-SHA-256 and AES-256-CBC. docs/protocol.md has the reasons.

import { createCipheriv, createDecipheriv, timingSafeEqual } from "node:crypto";
import { BLOCK_BYTES } from "../../shared/cup/protocol.ts";
import { hmac } from "./sha256.ts";

const CIPHER = "aes-256-cbc";

type Way = "up" | "down";
export type Seal = ReturnType<typeof sealOf>;

/** The cup has drawn the `nonce`, and the hub the `challenge`. */
export function sealOf(key: string, nonce: string, challenge: string) {
  const fresh = nonce + challenge;
  const cipherKey = hmac(key, `cipher ${fresh}`);
  const tagOf = (way: Way, text: Buffer) => hmac(key, `${way} ${fresh}`, text).subarray(0, BLOCK_BYTES);
  return {
    /** Shorter messages are filled up to `leastBytes`. */
    close(way: Way, message: object, leastBytes = 0): Buffer {
      const json = JSON.stringify(message).padEnd(leastBytes);
      const text = Buffer.from(json.padEnd(BLOCK_BYTES * Math.ceil(json.length / BLOCK_BYTES)), "latin1");
      const tag = tagOf(way, text);
      return Buffer.concat([tag, createCipheriv(CIPHER, cipherKey, tag).setAutoPadding(false).update(text)]);
    },
    /** `undefined` for whatever was not sealed with this key, for this connection and this way. */
    open(way: Way, frame: Buffer): string | undefined {
      if (frame.length <= BLOCK_BYTES || frame.length % BLOCK_BYTES > 0) return undefined;
      const tag = frame.subarray(0, BLOCK_BYTES);
      const text = createDecipheriv(CIPHER, cipherKey, tag).setAutoPadding(false).update(frame.subarray(BLOCK_BYTES));
      return timingSafeEqual(tag, tagOf(way, text)) ? text.toString("latin1") : undefined;
    },
  };
}
