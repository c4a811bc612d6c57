// A host's browser never keeps or sends the secret as it is. It has a key of its own, and proves each request with that.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { CHALLENGE_MS, type Challenge, SECRET_PATHS } from "../../../api/door.ts";
import { deviceKeyOf, digestOf, messageKeyOf, proofOf, ZERO_NONCE } from "../../../domain/proof.ts";
import { remembered } from "../remembered.ts";

export const hostKey = remembered("host-key");

const PATIENCE_MS = 5000;

async function fetchChallenge(): Promise<Challenge> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch("/api/door", { signal: giveUp.signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

let known: { readonly challenge: Promise<Challenge>; readonly askedAt: number } | undefined;

/** For when the hub may have restarted. */
export function forgetChallenge(): void {
  known = undefined;
}

function challenge(): Promise<Challenge> {
  if (!known || Math.abs(Date.now() - known.askedAt) > CHALLENGE_MS) {
    known = { challenge: fetchChallenge(), askedAt: Date.now() };
    known.challenge.catch(forgetChallenge);
  }
  return known.challenge;
}

let fetches = 0;
/** A browser remembers that a script has failed, so each try asks under another address. */
const keyPairs = (): Promise<typeof import("./key-pair.ts")> => import(`/assets/door.key-pair.js?${fetches++}`);

/** A new key, and the input with which the hub makes the same one and reads the secret. */
export async function agreeOnKey(secret: string) {
  const [{ x25519 }, hub] = await Promise.all([keyPairs(), fetchChallenge()]);
  const own = x25519.keygen();
  const publicKey = bytesToHex(own.publicKey);
  const key = deviceKeyOf(x25519.getSharedSecret(own.secretKey, hexToBytes(hub.publicKey)), publicKey, hub.publicKey);
  const sealed = chacha20poly1305(messageKeyOf(key, "secret"), ZERO_NONCE).encrypt(utf8ToBytes(secret));
  return { key, input: { publicKey, secret: bytesToHex(sealed) } };
}

/** A request's proof, its body as it is sent, and how to read its answer. */
export async function prove(key: string, method: string, address: string, body = new Uint8Array()) {
  const { pathname, search } = new URL(address, location.href);
  const isSecret = method === "POST" && SECRET_PATHS.includes(pathname);
  const nonce = bytesToHex(randomBytes(16));
  const cipher = (message: "request" | "answer") => chacha20poly1305(messageKeyOf(key, message, nonce), ZERO_NONCE);
  const claim = { challenge: (await challenge()).challenge, nonce, digest: isSecret ? "" : digestOf(body) };
  return {
    proof: proofOf(key, claim, method, pathname + search),
    body: isSecret ? cipher("request").encrypt(body) : body,
    read: (answer: Uint8Array) => (isSecret ? cipher("answer").decrypt(answer) : answer),
  };
}
