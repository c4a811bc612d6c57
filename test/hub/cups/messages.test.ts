import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCupMessage } from "../../../hub/cups/messages.ts";
import { BEAT } from "./wire.ts";

const NUMBERED = { n: 7 };
const MESSAGES = [
  { ...BEAT, ...NUMBERED },
  { t: "shake", permit: "k1.4", keep: "ht-", noise: "00ff00ff00ff00ff", ...NUMBERED },
  { t: "slam", permit: "k1.5", dice: "421", ...NUMBERED },
  { t: "keep", permit: "k1.6", keep: "-__", ...NUMBERED },
  ...["lift", "stand", "back"].map((t) => ({ t, permit: "k1.7", ...NUMBERED })),
];
const parse = (message) => parseCupMessage(JSON.stringify(message));

test.each(MESSAGES)("a $t is read, without the fields that a later firmware may add", (message) => {
  expect(parse({ ...message, later: 1 })).toEqual(message);
});

test("a cup with a misreading gauge is still heard", () => {
  expect(parse({ ...MESSAGES[0], rssi: 31, batteryMv: null })).toMatchObject({ t: "beat", rssi: 0, batteryMv: 0 });
});

test.each([undefined, -1, 1.5, "7", 2 ** 49])("a message with the number %j is not read", (n) => {
  expect(parse({ ...MESSAGES[2], n })).toBeUndefined();
});

/** Whatever gets through is printable ASCII and whole numbers, so it is safe in a journal, a page and a terminal. */
function expectHarmless(message) {
  for (const value of Object.values(message ?? {})) {
    expect(Number.isSafeInteger(value) || (typeof value === "string" && /^[!-~]{0,64}$/.test(value))).toBe(true);
  }
}

test("any value in any field gives a harmless message or none", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...MESSAGES),
      fc.nat(),
      fc.jsonValue({ stringUnit: "binary" }),
      (message, at, value) => {
        const fields = Object.keys(message);
        expectHarmless(parse({ ...message, [fields[at % fields.length]]: value }));
        expectHarmless(parse(value));
      },
    ),
    { numRuns: 3000 },
  );
});

test("damaged bytes give a harmless message or none", () => {
  const damage = fc.uint8Array({ maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...MESSAGES), fc.nat(130), fc.nat(6), damage, (message, at, cut, bytes) => {
      const whole = Buffer.from(JSON.stringify(message));
      expectHarmless(
        parseCupMessage(Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)]).toString("latin1")),
      );
    }),
    { numRuns: 3000 },
  );
});
