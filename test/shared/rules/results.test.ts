import { describe, expect, test } from "vitest";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { resultOf } from "../../../shared/rules/result.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));
const digits = (dice) => Number(dice.toSorted().reverse().join(""));

const SCHOCKS = "611:6 511:5 411:4 311:3";
const GENERALS = "666:3 555:3 444:3 333:3 222:3";
const STRASSEN = "654:2 543:2 432:2 321:2";

/** Result:chips from the best down. All others are plain numbers worth one. */
describe.each([
  ["dementia", true, `111:13 ${SCHOCKS} ${GENERALS} 211:2 ${STRASSEN}`],
  ["dementia", false, `111:13 ${SCHOCKS} 211:2`],
  ["classic", true, `111:13 ${SCHOCKS} 211:2 ${GENERALS} ${STRASSEN}`],
  ["classic", false, `111:13 ${SCHOCKS} 211:2 ${GENERALS}`],
  ["jule", true, `111:8 421:7 ${SCHOCKS} ${GENERALS} 211:2 ${STRASSEN}`],
  ["jule", false, `111:8 421:7 ${SCHOCKS} ${GENERALS} 211:2 ${STRASSEN}`],
])("%s, by hand: %s", (preset, byHand, table) => {
  test("all 216 throws rank and pay as the table says, in whatever order the dice lie", () => {
    const named = table.split(" ");
    const plain = [...new Set(THROWS.map(digits))].filter((number) => !table.includes(`${number}:`));
    const expected = [...named, ...plain.sort((a, b) => b - a).map((number) => `${number}:1`)];

    const results = THROWS.map((dice) => ({ number: digits(dice), ...resultOf(PRESETS[preset], dice, byHand) }));
    const ranked = results.sort((a, b) => b.rank - a.rank).map(({ number, chips }) => `${number}:${chips}`);
    expect([...new Set(ranked)]).toEqual(expected);
    expect(new Set(results.map(({ rank }) => rank)).size).toBe(56);
    expect(new Set(results.map(({ rank, number }) => `${rank} ${number}`)).size).toBe(56);
  });
});
