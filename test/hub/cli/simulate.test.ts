import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/folders.ts";
import { knobel } from "../../support/knobel.ts";

async function simulated(...flags) {
  const file = join(scratch(), "record.txt");
  writeFileSync(file, "An older record, which is overwritten.\n".repeat(5000));
  const { code, stdout, stderr } = await knobel("simulate", "--json", "--record", file, ...flags);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return { file, stdout, record: readFileSync(file, "utf8") };
}

test.each(["dementia", "jule", "classic"])(
  "the referee gives a simulated game of %s the hub's verdict, and refuses it where a die is changed",
  async (rules) => {
    const { file, stdout, record } = await simulated("--rules", rules, "--players", "3", "--seed", "7");
    expect(JSON.parse(stdout)).toMatchObject({ games: [expect.any(String)], verified: true });
    expect(await knobel("referee", "--json", file)).toMatchObject({ code: 0, stdout });

    const lines = record.split("\n");
    const at = lines.findIndex((line, number) => number > lines.length / 2 && /^\w+: \d/.test(line));
    lines[at] = lines[at].replace(/\d$/, (die) => (die === "5" ? "4" : "5"));
    writeFileSync(file, lines.join("\n"));
    const refused = await knobel("referee", "--json", file);
    expect([refused.code, JSON.parse(refused.stdout).error.line]).toEqual([1, at + 1]);
  },
);

test("the same seed plays the same evening, by a house-rules file too, and another seed another", async () => {
  const rules = join(scratch(), "rules.json");
  writeFileSync(rules, '{"chips": 5}');
  const play = (seed) => simulated("--rules", rules, "--games", "2", "--seed", seed);
  const [first, again, other] = [await play("0"), await play("0"), await play("1")];
  expect([again.stdout, again.record]).toEqual([first.stdout, first.record]);
  expect(other.stdout).not.toBe(first.stdout);
  const { games, rounds } = JSON.parse(first.stdout);
  expect([games.length, Math.max(...Object.values(rounds.at(-1).chips))]).toEqual([2, 5]);
});

test.each([
  [["--players", "1"], 2, "from 2 to"],
  [["--players", "25"], 2, "seats 24"],
  [["--players", "24", "--games", "251"], 2, "250 games at most"],
  [["--seed", "1.5"], 2, "whole number"],
  [["--tables", "2"], 2, "needs --tournament"],
  [["--tournament", "--games", "2"], 2, "cannot be used with"],
  [["--rules", "skat"], 1, "neither a preset"],
  [["--record", "no/such/folder/record.txt"], 1, "cannot be written"],
])("%j is refused with its cause", async (flags, code, cause) => {
  expect(await knobel("simulate", ...flags)).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
});
