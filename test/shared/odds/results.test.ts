import fc from "fast-check";
import { expect, test } from "vitest";
import { chancesOf, resultOdds } from "../../../shared/odds/results.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { chanceWithin, falls, score } from "./brute-force.ts";
import { anyRules } from "./positions.ts";

const near = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 12));
const scoreOf = (rules, { digits, byHand }) => score(rules, [...String(digits)].map(Number), byHand);

function expectBruteForce(rules, { result, exactly, orBetter }) {
  const wanted = scoreOf(rules, result);
  expect(exactly).toEqual(near([1, 2, 3].map((limit) => chanceWithin(rules, limit, (got) => got === wanted))));
  expect(orBetter).toEqual(near([1, 2, 3].map((limit) => chanceWithin(rules, limit, (got) => got >= wanted))));
}

test.each(Object.values(PRESETS))("every result of $extends has the odds that brute force finds", (rules) => {
  const odds = resultOdds(rules);
  const scores = new Set(falls(3).flatMap((dice) => [score(rules, dice, true), score(rules, dice, false)]));
  expect(odds.map(({ result }) => scoreOf(rules, result))).toEqual([...scores].sort((a, b) => b - a));
  for (const row of odds) expectBruteForce(rules, row);
});

test("the odds agree with brute force under any house rules", () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, pick) => {
      const odds = resultOdds(rules);
      for (const row of [odds[0], odds[pick % odds.length]]) expectBruteForce(rules, row);
    }),
    { numRuns: 25 },
  );
});

test("without turned sixes, a Mohr is three dice that each show a one in time", () => {
  const byDie = [1, 2, 3].map((throws) => (1 - (5 / 6) ** throws) ** 3);
  expect(chancesOf(PRESETS.jule, ({ kind }) => kind === "schockOut")).toEqual(near(byDie));
});

test("turned sixes add to the chance of a Schock-Out", () => {
  // Of 216 first throws: 111 once, two ones to hold 15 + 3 (661) + 1 (666), one 72 + 12 (66x), none 112.
  const withinTwo = (1 + 19 / 6 + 84 / 36 + 112 / 216) / 216;
  expect(chancesOf(PRESETS.dementia, ({ kind }) => kind === "schockOut")[1]).toBeCloseTo(withinTwo, 14);
});
