// Simulated clubs answer the finder by their own rules. GAMES=1000 plays that many for each club, not for all together.

import fc from "fast-check";
import { expect, test } from "vitest";
import { ANYTHING } from "../../../shared/finder/belief.ts";
import { questionsOf, rulesFrom, situationsLeft } from "../../../shared/finder/finder.ts";
import { ASKS } from "../../../shared/finder/situations.ts";
import { makeHouseRules, ownRules, parseHouseRules, withoutClashes } from "../../../shared/rules/house-rules.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { SWITCH_NAMES } from "../../../shared/rules/switches.ts";
import { anyPreset, anyRules, playAtRandom } from "../rules/random-play.ts";

const CLUBS = 100;
const GAMES = Number(process.env.GAMES ?? 10);

function find(rules) {
  const own = Object.fromEntries(Object.entries(ASKS).map(([key, { answer }]) => [key, answer(rules)]));
  const answers = {};
  let situations = 0;
  for (let [next] = situationsLeft(answers); next; [next] = situationsLeft(answers)) {
    situations++;
    for (const { ask, answer } of questionsOf(next, answers, own)) {
      expect(answer, `${ask} offers the club's answer`).toBe(own[ask]);
      answers[ask] = answer;
    }
  }
  return { found: rulesFrom(answers), situations };
}

/** The same seed makes the same choices for as long as the same moves are offered, so a difference in any rule shows. */
function expectSameGames(rules, found, games: number, firstSeed: number): void {
  for (let seed = firstSeed, played = 0; played < games; seed++) {
    const [theirs, ours] = [rules, found].map(
      (one) => playAtRandom({ rules: one, players: 2 + (seed % 4), seed }).events,
    );
    expect(JSON.stringify(ours) === JSON.stringify(theirs), JSON.stringify([rules, found].map(makeHouseRules))).toBe(
      true,
    );
    played += theirs.filter(({ type }) => type === "game").length;
  }
  expect([found.words, found.titles]).toEqual([rules.words, rules.titles]);
}

test(
  "whatever a club plays, the rules that are found give the same verdicts on games that it never showed",
  () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const { found, situations } = find(rules);
        expect(situations).toBeLessThanOrEqual(12);
        expect(parseHouseRules(makeHouseRules(found)).rules).toEqual(found);
        expectSameGames(rules, found, GAMES, seed);
      }),
      { numRuns: CLUBS },
    );
  },
  20_000 * GAMES,
);

test("every value of every switch is found, as the one house rule that it is", () => {
  const NEEDS = { lastTwoHalvesLose: "jule", jule421Top: "jule", jule421ByHand: "jule" };
  for (const key of SWITCH_NAMES) {
    const preset = PRESETS[NEEDS[key] ?? "dementia"];
    for (const value of ANYTHING[key].filter((one) => one !== preset[key] && !(one > 4 && one !== 15))) {
      const { rules } = parseHouseRules({ extends: preset.extends, [key]: value });
      const { found } = find(rules);
      expect([found, ownRules(found)]).toEqual([rules, [key]]);
    }
  }
});

test("a club with a preset and three house rules is done in a dozen situations, and gets no more rules than that", () => {
  const Change = fc
    .constantFrom(...SWITCH_NAMES)
    .chain((key) => fc.constantFrom(...ANYTHING[key].slice(0, 16)).map((value) => [key, value]));
  fc.assert(
    fc.property(anyPreset, fc.array(Change, { minLength: 3, maxLength: 3 }), (preset, changes) => {
      const house = Object.fromEntries(changes);
      const rules = withoutClashes({ ...preset, finalChips: house.chips ?? preset.chips, ...house });
      const { found, situations } = find(rules);
      expect(situations).toBeLessThanOrEqual(12);
      expect(ownRules(found).length).toBeLessThanOrEqual(3);
    }),
    { numRuns: 40 },
  );
});
