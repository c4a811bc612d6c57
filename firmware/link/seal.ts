// The cup's half of the seal on each message; docs/protocol.md has the construction. No step loops over bytes.

import { BLOCK_BYTES } from "../../shared/cup/protocol.ts";
import { hmac } from "../hmac.ts";

let cipherKey = "";
let upHead = "";
let downHead = "";

/** `fresh` is the cup's nonce and then the hub's challenge. */
export function startSealing(fresh: string): void {
  cipherKey = hmac("cipher ", fresh);
  upHead = "up " + fresh;
  downHead = "down " + fresh;
}

/** The result needs memory in one piece. Espruino may have to make some, and if it cannot, the message counts as lost. */
function crypt(way: EspruinoCipher, bytes: string, tag: string): string {
  const result = way(bytes, cipherKey, { iv: tag });
  if (!result) E.defrag();
  return E.toString(result || way(bytes, cipherKey, { iv: tag }) || "");
}

export function seal(json: string): string {
  const text = json + "               ".substr(0, -json.length & (BLOCK_BYTES - 1));
  const tag = hmac(upHead, text).substr(0, BLOCK_BYTES);
  return tag + crypt(AES.encrypt, text, tag);
}

/** Empty for whatever the hub has not sealed for this connection. */
export function unseal(frame: string): string {
  if (frame.length <= BLOCK_BYTES || frame.length % BLOCK_BYTES) return "";
  const tag = frame.substr(0, BLOCK_BYTES);
  const text = crypt(AES.decrypt, frame.substr(BLOCK_BYTES), tag);
  return hmac(downHead, text).substr(0, BLOCK_BYTES) === tag ? text : "";
}
