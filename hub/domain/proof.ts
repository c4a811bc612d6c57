// How a host's device and the hub make the same keys and proofs. docs/door.md has the construction.

import { hkdf } from "@noble/hashes/hkdf.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const derive = (key: Uint8Array, purpose: string) => hkdf(sha256, key, undefined, utf8ToBytes(`knobel ${purpose}`), 32);

/** The key of a host's device, from the X25519 secret that it shares with the hub. */
export function deviceKeyOf(shared: Uint8Array, devicePublic: string, hubPublic: string): string {
  return bytesToHex(derive(shared, `device ${devicePublic} ${hubPublic}`));
}

/** Each ChaCha20-Poly1305 key encrypts one message, so its nonce can be zero. */
export const ZERO_NONCE = new Uint8Array(12);

export function messageKeyOf(deviceKey: string, message: "secret" | "request" | "answer", nonce = ""): Uint8Array {
  return derive(hexToBytes(deviceKey), `${message} ${nonce}`);
}

export const digestOf = (body: Uint8Array) => bytesToHex(sha256(body));

export interface Claim {
  readonly challenge: string;
  /** The hub accepts each only once. */
  readonly nonce: string;
  /** Of the body. It is empty for an encrypted one, which vouches for itself. */
  readonly digest: string;
}

/** The header `Knobel-Proof`, for a method and a path with its query. */
export function proofOf(
  deviceKey: string,
  { challenge, nonce, digest }: Claim,
  method: string,
  target: string,
): string {
  const claim = [challenge, nonce, digest].join(".");
  const mac = hmac(sha256, derive(hexToBytes(deviceKey), "proof"), utf8ToBytes([claim, method, target].join("\n")));
  return `${claim}.${bytesToHex(mac)}`;
}
