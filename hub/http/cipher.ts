// ChaCha20-Poly1305, with the tag behind the text. Node's own is quick enough for a backup while the table plays.

import { createCipheriv, createDecipheriv } from "node:crypto";
import { ZERO_NONCE } from "../domain/proof.ts";

const TAG = { authTagLength: 16 };

export function encrypting(key: Uint8Array): TransformStream<Uint8Array, Uint8Array> {
  const cipher = createCipheriv("chacha20-poly1305", key, ZERO_NONCE, TAG);
  return new TransformStream({
    transform: (chunk, out) => out.enqueue(cipher.update(chunk)),
    flush: (out) => out.enqueue(Buffer.concat([cipher.final(), cipher.getAuthTag()])),
  });
}

/** Nothing if it was made with another key, or has been changed. */
export function decrypt(key: Uint8Array, sealed: Uint8Array): Buffer | undefined {
  try {
    const decipher = createDecipheriv("chacha20-poly1305", key, ZERO_NONCE, TAG);
    decipher.setAuthTag(sealed.subarray(-TAG.authTagLength));
    const text = decipher.update(sealed.subarray(0, -TAG.authTagLength));
    decipher.final();
    return text;
  } catch {
    return undefined;
  }
}
