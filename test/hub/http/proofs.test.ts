import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHALLENGE_MS } from "../../../hub/api/door.ts";
import { deviceKeyOf, messageKeyOf, proofOf, ZERO_NONCE } from "../../../hub/domain/proof.ts";
import { Proofs } from "../../../hub/http/proofs.ts";

const KEY = "ab".repeat(32);
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const signed = (proofs, nonce = "1") =>
  proofOf(KEY, { challenge: proofs.challenge.challenge, nonce, digest: "d" }, "POST", "/api/stop");

test("a proof counts once, for its own request, and neither late nor after a restart", () => {
  let now = 0;
  const proofs = new Proofs(() => now);
  const [first, second, third] = ["1", "2", "3"].map((nonce) => signed(proofs, nonce));
  const check = (proof, at = proofs) => at.check(proof, [KEY], "POST", "/api/stop");
  expect(proofs.check(first, [KEY], "POST", "/api/demo")).toBeUndefined();
  expect(proofs.check(first, [KEY], "GET", "/api/stop")).toBeUndefined();
  expect(proofs.check(first, ["cd".repeat(32)], "POST", "/api/stop")).toBeUndefined();
  expect(check(first)).toMatchObject({ key: KEY, digest: "d" });
  expect(() => check(first)).toThrow("out of date");
  expect(() => check(second, new Proofs())).toThrow("out of date");
  now = 2 * CHALLENGE_MS;
  expect(check(second)).toBeDefined();
  now++;
  expect(() => check(third)).toThrow("out of date");
});

test("no proof with a changed character counts", () => {
  const proofs = new Proofs();
  const proof = signed(proofs);
  fc.assert(
    fc.property(fc.nat(proof.length - 1), fc.constantFrom(..."0123456789abcdef.A"), (at, other) => {
      fc.pre(proof[at] !== other);
      const changed = proof.slice(0, at) + other + proof.slice(at + 1);
      expect(proofs.check(changed, [KEY], "POST", "/api/stop")).toBeUndefined();
    }),
  );
});

test("the message that makes a device the host's cannot be played again", () => {
  const proofs = new Proofs();
  const [own, hub] = [x25519.keygen(), proofs.challenge.publicKey];
  const key = deviceKeyOf(x25519.getSharedSecret(own.secretKey, Buffer.from(hub, "hex")), hex(own.publicKey), hub);
  const sealed = hex(chacha20poly1305(messageKeyOf(key, "secret"), ZERO_NONCE).encrypt(Buffer.from("abcde-fghjk")));
  const heard = [];
  const agree = (publicKey = hex(own.publicKey)) => proofs.agree(publicKey, sealed, (secret) => heard.push(secret));
  expect(() => agree("00".repeat(32))).toThrow("out of date");
  expect([agree(), heard]).toEqual([key, ["abcde-fghjk"]]);
  expect(agree).toThrow("out of date");
});
