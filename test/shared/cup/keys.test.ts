import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sha256 } from "../../../hub/cups/sha256.ts";
import { KEY_DIGITS, sign } from "../../../shared/cup/keys.ts";

test("a signature is the start of Node's HMAC-SHA-256", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9a-f]{32}$/), fc.string({ maxLength: 300, size: "max" }), (key, text) => {
      expect(sign(sha256, key, text)).toBe(createHmac("sha256", key).update(text).digest("hex").slice(0, KEY_DIGITS));
    }),
  );
});
