import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { chanceWithin } from "../../shared/odds/brute-force.ts";
import { scratch } from "../../support/folders.ts";
import { knobel } from "../../support/knobel.ts";

const schockOut = (rules) =>
  [1, 2, 3].map((limit) =>
    expect.closeTo(
      chanceWithin(rules, limit, (score) => score === 1000),
      14,
    ),
  );

test.each(Object.entries(PRESETS))(
  "knobel odds --json gives the unrounded chance of 111 under %s",
  async (name, rules) => {
    const { code, stdout } = await knobel("odds", "--json", "--rules", name);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ rules: { extends: name }, schockOut: schockOut(rules) });
  },
);

test("it reads a house-rules file", async () => {
  const file = join(scratch(), "rules.json");
  writeFileSync(file, '{"extends": "classic", "onesFromThreeSixes": 1}');
  const { schockOut: chances, results } = JSON.parse((await knobel("odds", "--json", "--rules", file)).stdout);
  expect(chances).toEqual(schockOut({ ...PRESETS.classic, onesFromThreeSixes: 1 }));
  expect(results[1]).toMatchObject({ name: "Schock 6", kind: "schock", digits: 611, chips: 6 });
});

test("it prints a table for people, with what the figures assume", async () => {
  const { stdout } = await knobel("odds");
  expect(stdout).toMatch(/^Schock-Out +13 +0\.46% +3\.25% +8\.62% /m);
  expect(stdout).toContain("plays for that figure alone");
});

test("it refuses rules that it does not know", async () => {
  expect(await knobel("odds", "--rules", "skat")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining('"skat"'),
  });
});
