import fc from "fast-check";
import { expect, test } from "vitest";
import { makeHouseRules, parseHouseRules } from "../../../shared/rules/house-rules.ts";
import { cleanName, nameFault } from "../../../shared/rules/name.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { anyRules } from "./random-play.ts";

test("house rules change only what they name, and a final follows the number of chips", () => {
  expect(parseHouseRules({}).rules).toEqual(PRESETS.dementia);
  const fifteen = parseHouseRules({ $schema: "rules.schema.json", version: 1, extends: "jule", chips: 15 });
  expect(fifteen.rules).toEqual({ ...PRESETS.jule, chips: 15, finalChips: 15 });
  expect(parseHouseRules({ chips: 15, finalChips: 13 }).rules.finalChips).toBe(13);
});

test("a switch left undefined is a switch not named", () => {
  expect(parseHouseRules({ extends: undefined, chips: undefined }).rules).toEqual(PRESETS.dementia);
});

test.each([
  ['{"chip": 15}', ["chip"], /"chip" is not a house rule. Did you mean "chips"/],
  ['{"final_chips": 7}', ["final_chips"], /Did you mean "finalChips"/],
  ['{"beer": true}', ["beer"], /The switches are words, chips/],
  ['{"__proto__": {"chips": 1}}', ["__proto__"], /not a house rule/],
  ['{"chips": "15"}', ["chips"], /"chips" must be a whole number from 1 to 99, not "15"/],
  ['{"chips": 0}', ["chips"], /not 0/],
  ['{"chips": 1.5}', ["chips"], /whole number/],
  ['{"dark": null}', ["dark"], /true or false/],
  ['{"schockOut": "blunt"}', ["schockOut"], /"sharp" or a whole number/],
  ['{"extends": "poker"}', ["extends"], /"dementia", "jule", "classic"/],
  ['{"version": 2}', ["version"], /newer Knobelbecher/],
  ['{"lastTwoHalvesLose": true}', ["lastTwoHalvesLose", "halves"], /cannot go with "halves": 2/],
  ['{"lustwurf": "chip", "mustUseLimit": true}', ["lustwurf", "mustUseLimit"], /cannot go with/],
  ['{"sixesFirstThrowOnly": true, "turnSixes": false}', ["sixesFirstThrowOnly", "turnSixes"], /cannot go with/],
  ['{"jule421ByHand": true}', ["jule421ByHand", "jule421"], /cannot go with "jule421": 0/],
  ['{"jule421Top": true}', ["jule421Top", "jule421"], /cannot go with "jule421": 0/],
  ['{"extends": "jule", "starterChoosesDark": true}', ["starterChoosesDark", "dark"], /cannot go with "dark": false/],
  ["[]", [], /a JSON object/],
  ["null", [], /a JSON object/],
])("%s is refused by name", (json, keys, message) => {
  expect(parseHouseRules(JSON.parse(json))).toEqual({ ok: false, keys, message: expect.stringMatching(message) });
});

test("any rules come back from their shortest form", () => {
  expect(makeHouseRules(PRESETS.classic)).toEqual({ version: 1, extends: "classic" });
  fc.assert(fc.property(anyRules, (rules) => void expect(parseHouseRules(makeHouseRules(rules)).rules).toEqual(rules)));
});

test.each([
  [" Ju\u0308rgen\u00a0 K. ", undefined],
  ["=1+1 <b>🎲", undefined],
  ["\u200b ", "nameEmpty"],
  ["x".repeat(33), "nameTooLong"],
  ["@A", "nameCharacters"],
  ["A, B", "nameCharacters"],
  ["Nr. #1", "nameCharacters"],
  ["WEISS", "nameTaken"],
])("the name %j has the fault %s", (typed, fault) => expect(nameFault(cleanName(typed), ["Weiß"])).toBe(fault));
