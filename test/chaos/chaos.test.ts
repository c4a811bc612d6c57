import { beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../support/folders.ts";
import { killedEvening } from "./kills.ts";
import { stormyEvening } from "./storm.ts";

describe("through a bad network, reboots and undos", () => {
  let evening: Awaited<ReturnType<typeof stormyEvening>>;
  beforeAll(async () => {
    evening = await stormyEvening(5, 1);
  });

  test("every acknowledged throw counts once, each game ends and the record verifies", async () => {
    const jule = await stormyEvening(6, 1);
    expect([...evening.faults, ...jule.faults]).toEqual([]);
    for (const what of ["throws", "dropped", "doubled", "reordered", "cuts", "reboots", "undos"]) {
      expect(evening.counts[what] + jule.counts[what], what).toBeGreaterThan(0);
    }
  });

  const isShake = ({ action }) => action?.type === "shake";
  const isRound = ({ events }) => events?.some(({ type }) => type === "round");
  const without = (entries, isIt) => entries.filter((entry) => !isIt(entry));

  test.each([
    ["shakes are lost", (entries) => without(entries, isShake), /acknowledged shake \w+ is not in the journal/],
    ["slams are lost", (entries) => without(entries, ({ action }) => action?.type === "slam"), /acknowledged slam/],
    ["a shake is stored twice", (entries) => [...entries, { ...entries.find(isShake), n: 1e6 }], /journal twice/],
    ["rounds count twice", (entries) => [...entries, ...entries.filter(isRound)], /counts 2 times/],
    ["rounds are forgotten", (entries) => without(entries, isRound), /counts 0 times/],
  ])("the checks notice when %s", (_, spoil, fault) => {
    const { journal, ledger, unfinished } = evening;
    const spoilt = { ...journal, entries: spoil(journal.entries) };
    expect(ledger.faultsOfEvening(spoilt, unfinished)).toContainEqual(expect.stringMatching(fault));
  });
});

test("a hub that is killed again and again resumes with nothing acknowledged missing", async () => {
  const { counts, faults } = await killedEvening(1, 3, scratch());
  expect(faults).toEqual([]);
  expect(counts.throws).toBeGreaterThan(5);
});
