// For tests that hold a cup's key: speaking in its place, and reading what it and its hub say.

import { randomBytes } from "node:crypto";
import { sealOf } from "../../hub/cups/seal.ts";
import { NONCE_DIGITS } from "../../shared/cup/discovery.ts";

export const newNonce = () => randomBytes(NONCE_DIGITS / 2).toString("hex");

const parsed = (text) => text && JSON.parse(text);

/** The cup's end of one connection. */
export function speakerFor(key, challenge, nonce = newNonce()) {
  const seal = sealOf(key, nonce, challenge);
  let said = 0;
  return {
    nonce,
    pack: (message) => Buffer.concat([Buffer.from(nonce), seal.close("up", { n: ++said, ...message })]),
    unpack: (payload) => parsed(seal.open("down", payload)),
  };
}

/** Follows a virtual cup from connection to connection. */
export function tapOn(cup, key) {
  let challenge = "";
  let seal = sealOf(key, "", "");
  cup.onReceived((bytes) => {
    challenge = /^knobel! \S+ \d+ (\w+) /.exec(String(bytes))?.[1] ?? challenge;
  });
  return {
    /** Nothing for what belongs to another connection. */
    read(way, payload) {
      if (way === "down") return parsed(seal.open(way, payload));
      seal = sealOf(key, payload.toString("latin1", 0, NONCE_DIGITS), challenge);
      return parsed(seal.open(way, payload.subarray(NONCE_DIGITS)));
    },
    /** As the hub would seal it. */
    forge: (message) => seal.close("down", message),
  };
}
