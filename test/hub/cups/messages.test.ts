import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCupMessage } from "../../../hub/cups/messages.ts";
import { BEAT } from "./wire.ts";

const SESSION = { link: "9f3a", seen: 7 };
const MESSAGES = [
  { ...BEAT, ...SESSION },
  { t: "shake", permit: "k1.4", keep: "ht-", noise: "00ff00ff00ff00ff", ...SESSION },
  { t: "slam", permit: "k1.5", dice: "421", ...SESSION },
  { t: "keep", permit: "k1.6", keep: "-__", ...SESSION },
  ...["lift", "stand", "back"].map((t) => ({ t, permit: "k1.7", ...SESSION })),
  { t: "gone" },
];
const parse = (message) => parseCupMessage(Buffer.from(JSON.stringify(message)));

test.each(MESSAGES)("a $t is read, without the fields that a later firmware may add", (message) => {
  expect(parse({ ...message, later: 1 })).toEqual(message);
});

test("a cup with a misreading gauge is still heard", () => {
  expect(parse({ ...MESSAGES[0], rssi: 31, batteryMv: null })).toMatchObject({ t: "beat", rssi: 0, batteryMv: 0 });
});

test("a message past the packet limit is not read", () => {
  expect(parse({ t: "gone", padding: "x".repeat(1024) })).toBeUndefined();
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
      expectHarmless(parseCupMessage(Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)])));
    }),
    { numRuns: 3000 },
  );
});

test.each([
  [{ link: "a1", seen: 7, t: "slam", permit: "1ab2.17.3", dice: "221" }, true],
  [{ link: "a1", seen: 0, t: "slam", permit: "x", dice: "6" }, true],
  [{ link: "a1", seen: 7, t: "slam", permit: "1ab2.17.3", dice: "271" }, false],
  [{ link: "A1", seen: 7, t: "slam", permit: "1ab2.17.3", dice: "221" }, false],
  [{ link: "a1", seen: 2 ** 49, t: "slam", permit: "1ab2.17.3", dice: "221" }, false],
])("a slam reads the same in the firmware's spelling and in another: %j", (slam, valid) => {
  for (const text of [JSON.stringify(slam), JSON.stringify(slam, null, 1)]) {
    expect(parseCupMessage(Buffer.from(text))).toEqual(valid ? slam : undefined);
  }
});
