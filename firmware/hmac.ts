// HMAC-SHA-256 under the cup's key, which Espruino lacks. With the key's two blocks made at boot, it takes two native calls.

import { KEY_DIGITS, toHex } from "../shared/cup/keys.ts";
import { settings } from "./settings.ts";

const HASH_BLOCK_BYTES = 64;

const hash = require("crypto").SHA256;
const innerBlock = keyBlock(0x36);
const outerBlock = keyBlock(0x5c);

function keyBlock(mask: number): string {
  const block = new Uint8Array(HASH_BLOCK_BYTES);
  block.set(E.toUint8Array(settings.key || "-"));
  return E.toString(block.map((byte) => byte ^ mask));
}

/** Of both texts in a row. Joining them first would take longer than the hashing. */
export function hmac(head: string, text: string): string {
  return E.toString(hash([outerBlock, hash([innerBlock, head, text])]));
}

export function sign(text: string): string {
  return toHex(E.toUint8Array(hmac(text, "")), KEY_DIGITS);
}
