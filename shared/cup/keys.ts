import type { Sha256 } from "./dice.ts";

/** Hex digits in a cup's key, and in everything that is signed with it. */
export const KEY_DIGITS = 32;

export function toHex(bytes: ArrayLike<number>, digits: number): string {
  let hex = "";
  for (let at = 0; hex.length < digits; at++) hex += ((bytes[at] as number) + 256).toString(16).slice(1);
  return hex;
}

function xored(bytes: ArrayLike<number>, length: number, mask: number): string {
  let text = "";
  for (let at = 0; at < length; at++) text += String.fromCharCode((bytes[at] || 0) ^ mask);
  return text;
}

/** HMAC-SHA-256 under the key's hex digits taken as ASCII, cut to `KEY_DIGITS`. Espruino has no HMAC of its own. */
export function sign(sha256: Sha256, key: string, text: string): string {
  const keyBytes = key.split("").map((digit) => digit.charCodeAt(0));
  const inner = sha256(xored(keyBytes, 64, 0x36) + text);
  return toHex(sha256(xored(keyBytes, 64, 0x5c) + xored(inner, 32, 0)), KEY_DIGITS);
}

/** The MQTT user name, which is also the client id. */
export function cupUser(hub: string, cup: string): string {
  return hub + "-" + cup;
}

export function cupPassword(sha256: Sha256, key: string): string {
  return sign(sha256, key, "login");
}
