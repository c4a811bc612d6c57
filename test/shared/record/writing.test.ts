import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fingerprintOf } from "../../../shared/proof.ts";
import { emptyVerdict, tally } from "../../../shared/record/verdict.ts";
import { makeRecord } from "../../../shared/record/write.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { anyPlan, anyRestlessPlan, playAtRandom } from "../rules/random-play.ts";
import { accepted, errorOf, judge } from "./small.ts";

test("any evening, under any rules and with any coming and going, reads back to its own verdict, verified", () => {
  fc.assert(
    fc.property(fc.oneof(anyPlan(), anyRestlessPlan, anyRestlessPlan), (plan) => {
      const evening = playAtRandom(plan);
      const events = [...evening.events, { type: "calledOff" }];
      const verdict = emptyVerdict();
      for (const event of events) tally(verdict, event);
      const read = accepted(makeRecord({ ...evening, events }));
      expect(read.verdict).toEqual({ ...verdict, verified: true });
      expect(read.position.rules).toEqual(plan.rules);
      expect(read.proof.proved + read.proof.voided).toBe(evening.proof.rolls.length);
    }),
    { numRuns: 200 },
  );
});

test("a record is written in the clean form, without the round in play", () => {
  const { events, position } = judge(
    "dementia AB chips=15",
    "b :255 / a: 255 / A: 431 / B: 532 / A: 663  1+25 / B: 221 / B: 221",
  );
  expect(makeRecord({ rules: position.rules, players: ["A", "B"], events })).toBe(
    "rules: dementia\nplayers: A, B\n@version 1\n@house chips=15\n\nB: 255\nA: 255\n\nA: 431\nB: 532\n\nA: 663 1+25\nB: 221\n",
  );
});

describe.each(["dementia", "jule"])("the proof of a game of %s", (preset) => {
  const evening = playAtRandom({ rules: PRESETS[preset], players: 3, seed: 7 });
  const lines = makeRecord(evening).split("\n\n").slice(0, 10).join("\n\n").split("\n");
  const lineOf = (start, from = 0) => lines.findIndex((line, at) => at >= from && line.startsWith(start));
  const changed = (at, ...text) => lines.toSpliced(at, 1, ...text).join("\n");
  const otherHex = (line) => line.slice(0, -1) + (line.endsWith("0") ? "1" : "0");

  test("any one digit of a turn, held or thrown, changed to any other is refused at that turn's line", () => {
    const turns = [...lines.entries()].filter(([at, line]) => at > 1 && /^[^@]+:/.test(line));
    expect(turns.some(([, line]) => line.includes("+"))).toBe(true);
    for (const [at, line] of turns) {
      for (const { index, 0: digit } of line.matchAll(/\d/g)) {
        for (const other of "123456".replace(digit, "")) {
          expect(errorOf(changed(at, line.slice(0, index) + other + line.slice(index + 1))).line).toBe(at + 1);
        }
      }
    }
  });

  test("the dice may stand in another order, and the record in capitals", () => {
    const reversed = lines.map((line) =>
      line.startsWith("@") ? line : line.replace(/\d+/g, (it) => [...it].reverse().join("")),
    );
    expect(accepted(reversed.join("\n")).verified).toBe(true);
    expect(accepted(lines.join("\n").toUpperCase()).verified).toBe(true);
  });

  test("a throw cannot be dropped, from a turn or with its proof", () => {
    const at = lines.findIndex((line) => /^@proof \S+ \S+/.test(line));
    const shorter = (line) => line.replace(/ \S+$/, "");
    expect(errorOf(changed(at + 1, shorter(lines[at + 1]))).line).toBe(at + 2);
    expect(errorOf(changed(lineOf("@proof"))).message).toMatch(/throw 1 is missing/);
    expect(errorOf(changed(at + 1)).message).toMatch(/turn of the @proof above is missing/);
  });

  test("a record that stops short of a throw that it names is not verified", () => {
    const first = lineOf("@proof");
    expect(accepted(lines.slice(0, first + 1).join("\n")).verified).toBe(false);
    expect(accepted(lines.slice(0, first + 2).join("\n")).verified).toBe(true);
    expect(accepted([...lines.slice(0, first), `@void Anna: 2/${"0".repeat(16)}`].join("\n")).verified).toBe(false);
  });

  test("a number cannot be both void and played", () => {
    const voided = `@void Anna: 1/${"0".repeat(16)}`;
    expect(errorOf(changed(lineOf("@proof") - 1, voided)).message).toMatch(/Anna's throw 1 stands twice/);
    expect(errorOf([...lines, voided].join("\n")).line).toBe(lines.length + 1);
  });

  test("the seed must have the fingerprint, and the dice must be this table's", () => {
    const seed = lineOf("@seed");
    expect(accepted(lines.join("\n")).proof.fingerprint).toBe(fingerprintOf(evening.proof.seed));
    expect(errorOf(changed(seed, otherHex(lines[seed])))).toEqual({
      line: seed + 1,
      message: expect.stringMatching(/fingerprint/),
    });
    expect(errorOf(changed(lineOf("@table"), "@table t2")).message).toMatch(/contradicts the proof/);
    expect(errorOf(changed(lineOf("@table"))).message).toMatch(/needs a @table/);
  });

  test("without the seed, or with a typed throw, the verdict is the same but not verified", () => {
    const unverified = { ...accepted(lines.join("\n")).verdict, verified: false };
    expect(accepted(changed(lineOf("@seed"))).verdict).toEqual(unverified);
    expect(accepted(lines.filter((line) => !line.startsWith("@")).join("\n")).verdict).toEqual(unverified);
    const first = lineOf("@proof");
    const typed = accepted([...lines.slice(0, first), "@proof typed", lines[first + 1]].join("\n"));
    expect([typed.verified, typed.proof.unproved]).toEqual([false, 1]);
  });
});
