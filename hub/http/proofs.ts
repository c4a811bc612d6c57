// The hub's side of domain/proof.ts.

import { createPublicKey, diffieHellman, generateKeyPairSync } from "node:crypto";
import { CHALLENGE_MS, type Challenge } from "../api/door.ts";
import { refuse } from "../api/problems.ts";
import { type Claim, deviceKeyOf, messageKeyOf, proofOf } from "../domain/proof.ts";
import { decrypt } from "./cipher.ts";
import { isSame, newToken } from "./tokens.ts";

/** A request that one of the host's devices has signed. */
export interface Proved extends Claim {
  readonly key: string;
}

function newKeyPair() {
  const { privateKey, publicKey } = generateKeyPairSync("x25519");
  return {
    privateKey,
    publicKey: Buffer.from(publicKey.export({ format: "jwk" }).x ?? "", "base64url").toString("hex"),
  };
}

export class Proofs {
  #pair = newKeyPair();
  /** The newest last. Each remembers the nonces that were used with it, and all are forgotten together. */
  #challenges: { readonly challenge: string; readonly madeMs: number; readonly used: Set<string> }[] = [];

  constructor(private readonly now = () => performance.now()) {}

  get challenge(): Challenge {
    let newest = this.#standing().at(-1);
    if (!newest || this.now() - newest.madeMs > CHALLENGE_MS) {
      newest = { challenge: newToken(), madeMs: this.now(), used: new Set() };
      this.#challenges.push(newest);
    }
    return { challenge: newest.challenge, publicKey: this.#pair.publicKey };
  }

  /** Nothing if none of the `keys` made it. One that is too old, or was heard before, is refused. */
  check(proof: string, keys: readonly string[], method: string, target: string): Proved | undefined {
    const [challenge = "", nonce = "", digest = ""] = proof.split(".");
    const claim = { challenge, nonce, digest };
    const key = keys.find((one) => isSame(proof, proofOf(one, claim, method, target)));
    if (!key) return undefined;
    const used = this.#standing().find((one) => one.challenge === challenge)?.used;
    if (!used || used.has(nonce)) throw refuse("staleProof");
    used.add(nonce);
    return { ...claim, key };
  }

  /** The key that a device has agreed on, and the secret that it has sent. The hub's half then serves nobody else. */
  agree(publicKey: string, sealed: string, accept: (secret: string) => void): string {
    const key = deviceKeyOf(this.#sharedWith(publicKey), publicKey, this.#pair.publicKey);
    const secret = decrypt(messageKeyOf(key, "secret"), Buffer.from(sealed, "hex"));
    if (!secret) throw refuse("staleProof");
    accept(secret.toString());
    this.#pair = newKeyPair();
    return key;
  }

  #sharedWith(publicKey: string): Buffer {
    const key = { kty: "OKP", crv: "X25519", x: Buffer.from(publicKey, "hex").toString("base64url") };
    try {
      return diffieHellman({ privateKey: this.#pair.privateKey, publicKey: createPublicKey({ key, format: "jwk" }) });
    } catch {
      // A point of small order.
      throw refuse("staleProof");
    }
  }

  #standing() {
    this.#challenges = this.#challenges.filter(({ madeMs }) => this.now() - madeMs <= 2 * CHALLENGE_MS);
    return this.#challenges;
  }
}
