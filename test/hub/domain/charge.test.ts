import { expect, test } from "vitest";
import { chargeAt, chargeOf } from "../../../hub/domain/charge.ts";

test.each([
  [4250, 100, 11],
  [4000, 80, 8],
  [3790, 50, 5],
  [3770, 45, 4],
  [3650, 10, 0],
  [3100, 0, 0],
])("%i mV are %i per cent and %i hours", (mv, percent, hours) => {
  expect(chargeAt(mv)).toEqual({ percent, hours });
});

test("more voltage is never less charge", () => {
  const percents = Array.from({ length: 1500 }, (_, step) => chargeAt(3000 + step).percent);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
});

test("a virtual cup, a board without a cell and a cup that was never heard have no charge, not an empty one", () => {
  const cups = [{ virtual: true, batteryMv: 4000 }, { batteryMv: 284 }, { batteryMv: 0, seen: null }];
  expect(cups.map(chargeOf)).toEqual([undefined, undefined, undefined]);
});
