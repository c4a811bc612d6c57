import { expect, test } from "vitest";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { RULES_BROKEN } from "../../../shared/rules/refusal.ts";
import { resultOf } from "../../../shared/rules/result.ts";
import { LANGUAGES, plainVoice } from "../../../shared/words/language.ts";
import { refusalText } from "../../../shared/words/refusals.ts";
import { chipCount, halfName, resultName } from "../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../shared/words/verdict.ts";
import { judge, OPEN2 } from "../record/small.ts";

function names(rules, throws: string, byHand = true) {
  const results = throws.split(" ").map((dice) => resultOf(rules, [...dice].map(Number), byHand));
  return results.map((result) => resultName(plainVoice(rules, "de"), result)).join(", ");
}

test("each table calls the results by its own names", () => {
  const throws = "111 421 611 211 444 321 665 221";
  expect(names(PRESETS.dementia, throws)).toBe(
    "Schock-Out, 421, Schock 6, Schock Doof, General 444, Straße 321, 665, Honecker",
  );
  expect(names(PRESETS.classic, throws)).toBe("Schock-Out, 421, Schock 6, Schock 2, General 444, Straße 321, 665, 221");
  expect(names(PRESETS.jule, throws)).toBe("Mohr, Jule, Mit 6, Mit 2, 3 Dicke 444, Straße 321, Alter Mann, Jette");
});

test("a collected 3-2-1 does not look like a Straße", () => {
  expect(names(PRESETS.dementia, "321 666", false)).toBe("321 gesammelt, 666 gesammelt");
});

test("the switch for words renames results, chips and halves", () => {
  const said = (rules) => [
    names(rules, "111"),
    chipCount(plainVoice(rules, "de"), 2),
    halfName(plainVoice(rules, "de"), 2, false),
  ];
  expect(said(PRESETS.dementia)).toEqual(["Schock-Out", "2 Deckel", "2. Hälfte"]);
  expect(said({ ...PRESETS.dementia, words: "jule" })).toEqual(["Mohr", "2 Hölzer", "2. Runde"]);
});

test("every refusal has a sentence of its own in both languages, and names stay as they are", () => {
  const refusals = RULES_BROKEN.map((rule) => ({ rule, player: "$& {next}", waitingFor: "B", limit: 2 }));
  const texts = LANGUAGES.flatMap((language) =>
    refusals.map((it) => refusalText(plainVoice(PRESETS.jule, language), it)),
  );
  expect(new Set(texts).size).toBe(RULES_BROKEN.length * 2);
  expect(texts).toContain("It is B's turn, not $& {next}'s.");
});

test.each([
  ["", "A: 532 / B: 611", "A is lowest with 532. Schock 6 by B: A takes 6 Deckel from the stock."],
  [
    "",
    "A: 532 / B: 532",
    "Mit is Schitt: B threw the same as A, but later. 532 by A: B takes 1 Deckel from the stock.",
  ],
  ["", "A: 431 532 / B: 532", "Both have 532, but A needed more throws than B."],
  [
    "",
    "A: 532 111 / B: 111",
    "Königswurf: A beats B with Schock-Out by hand in the last throw. Schock-Out by A: B takes all 13 Deckel.",
  ],
  [" ties=byHand", "A: 531 53+2 / B: 532", "Both have 532, but B threw it by hand and A collected it."],
  [" chips=3", "A: 654 / B: 532 / B: 532 / A: 642", "642 by A: B takes 1 Deckel from A."],
  [" chips=3 emptyStock=discard", "A: 654 / B: 532 / B: 642 / A: 532", "642 by B: B discards 1 Deckel."],
  [" lustwurf=chip", "A: 532 431 / B: 642 643", "B takes 1 Deckel from the stock for the Lustwurf."],
  ["", "@concede A / A: 532 / B: 532 / A: 431 / B: 642", "A loses the tie-break with 431."],
])("a verdict gives its reason:%s %s", (house, round, sentence) => {
  const { last, position } = judge(`dementia AB${house}`, OPEN2, round);
  const [de, en] = LANGUAGES.map((language) => plainVoice(position.rules, language)).map(
    (voice) => `${reasonText(voice, last)} ${chipsText(voice, last)}`,
  );
  expect(en).toContain(sentence);
  expect(de).not.toMatch(/\b(the|by|takes|with)\b/);
});

test("a board member is called by title in a verdict", () => {
  const voice = { ...plainVoice(PRESETS.dementia, "de"), call: (name) => (name === "A" ? "Präsident" : name) };
  expect(reasonText(voice, judge("dementia AB", OPEN2).last)).toBe("Präsident liegt mit 431 ganz unten.");
});
