import fc from "fast-check";
import { expect, test } from "vitest";
import { sha256 } from "../../../hub/cups/sha256.ts";
import { rollDice } from "../../../shared/cup/dice.ts";

test("each face comes from exactly 42 of a byte's values, and the other four are skipped", () => {
  const counts = {};
  for (let byte = 0; byte < 256; byte++) {
    const hash = (text) => Array(32).fill(text.endsWith(":0") ? byte : 0);
    const face = byte < 252 ? rollDice(hash, "n", "t", 1) : `skipped to ${rollDice(hash, "n", "t", 1)}`;
    counts[face] = (counts[face] ?? 0) + 1;
  }
  expect(counts).toEqual({ 1: 42, 2: 42, 3: 42, 4: 42, 5: 42, 6: 42, "skipped to 1": 4 });
});

test("fewer dice are the first of more", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.integer({ min: 0, max: 3 }), (noise, ticket, count) => {
      expect(rollDice(sha256, noise, ticket, count)).toBe(rollDice(sha256, noise, ticket, 3).slice(0, count));
    }),
  );
});

test("all 216 throws are equally likely", () => {
  const each = 200;
  const counts = new Map();
  for (let noise = 0; noise < 216 * each; noise++) {
    const dice = rollDice(sha256, String(noise), "ticket", 3);
    counts.set(dice, (counts.get(dice) ?? 0) + 1);
  }
  expect(counts.size).toBe(216);
  // Chi-squared with 215 degrees of freedom passes 285 once in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0)).toBeLessThan(285);
});
