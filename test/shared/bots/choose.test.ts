import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseMove } from "../../../shared/bots/choose.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { duel, playGame } from "../../bench/duel.ts";
import { seededDie } from "../../bench/seeded-die.ts";
import { after, anyRules, freshRound } from "../odds/positions.ts";

const { dementia, jule } = PRESETS;
const DARK_START = "A --- 532 --- 532 ---";

function choice(level, rules, ...steps: string[]) {
  const chosen = chooseMove(after(freshRound(rules, ["A", "B"]), ...steps), steps.at(-1)[0], level);
  return chosen.keep ?? chosen.move;
}

test.each([
  ["holds ones", dementia, ["A --- 415"], "-h-"],
  ["holds nothing else", dementia, ["A --- 655"], "---"],
  ["turns two sixes", dementia, ["A --- 656"], "t--"],
  ["turns sixes beside a one", dementia, ["A --- 166"], "ht-"],
  ["turns three sixes when they are not enough", dementia, ["A --- 532 --- 311 stand", "B --- 666"], "tt-"],
  ["turns no sixes where the rules do not", jule, ["A --- 656"], "---"],
  ["as starter stops on a Straße", dementia, ["A --- 321"], "stand"],
  ["as starter does not take a collected Straße for one", dementia, ["A --- 155 h-- 23"], "h--"],
  ["stops when not lowest", dementia, ["A --- 655 --- 532 stand", "B --- 541"], "stand"],
  ["goes on from a Straße when lowest", dementia, ["A --- 655 --- 211 stand", "B --- 654"], "---"],
  ["against a dark throw goes on from a Schock", dementia, [DARK_START, "B --- 411"], "-hh"],
  ["keeps a 111", dementia, [DARK_START, "B --- 111"], "stand"],
  ["throws on when it must", { ...dementia, mustUseLimit: true }, [DARK_START, "B --- 111"], "-hh"],
])("the rule of thumb %s", (_, rules, steps, expected) => {
  expect(choice("simple", rules, ...steps)).toBe(expected);
});

test("the strong bot starts with one throw when that is hard enough to beat", () => {
  expect(choice("strong", dementia, "A --- 655")).toBe("stand");
  expect(choice("strong", dementia, "A --- 322")).toBe("---");
});

test("the strong bot throws on from safety when more chips can be won, but not if that costs a chip or a fine", () => {
  const safe = ["A --- 655 --- 221 stand", "B --- 211"];
  expect(choice("strong", dementia, ...safe)).toBe("-hh");
  for (const lustwurf of ["chip", "fine"]) expect(choice("strong", { ...dementia, lustwurf }, ...safe)).toBe("stand");
});

test("the strong bot plays for no more chips than are left to hand out", () => {
  expect(choice("strong", jule, "A --- 655 --- 221 stand", "B --- 211")).toBe("-hh");
  expect(choice("strong", { ...jule, chips: 2 }, "A --- 655 --- 221 stand", "B --- 211")).toBe("stand");
});

test("bots make only legal moves and finish a game under any house rules", () => {
  const levels = fc.array(fc.constantFrom("strong", "simple"), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(anyRules, levels, fc.nat(), (rules, bots, seed) => {
      expect(playGame(rules, bots, seededDie(String(seed)))).toBeLessThan(bots.length);
    }),
    { numRuns: 40 },
  );
});

test("the strong bot clearly beats the rule of thumb", () => {
  expect(duel(dementia, 500).interval95[1]).toBeLessThan(0.46);
});
