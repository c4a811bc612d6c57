// The books beside a notebook that knows nothing of names, postings or files: people are numbers, and entries a list.

import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Treasurer } from "../../../../hub/features/club/treasurer.ts";
import { post, restart, viewOf } from "../../../support/hub.ts";
import { clubHub, enter, open } from "./books.ts";

const COMMANDS =
  "lose lose lose lose undo undo pay charge expense merge split rename strike strike price close restart".split(" ");
const Step = fc.tuple(fc.constantFrom(...COMMANDS), fc.nat(999), fc.nat(999));
const sum = (all, figure) => all.reduce((total, one) => total + figure(one), 0);

async function run(steps, done: Set<string>): Promise<void> {
  let hub = await clubHub({ features: [] });
  const people = [..."ABCD"].map((name) => ({ name, into: undefined }));
  const rootOf = (person) => (person.into ? rootOf(person.into) : person);
  const entries = [];
  let [price, renames] = [30, 0];
  /** Tonight's lost halves, and who sits in each seat. */
  let [halves, seats] = [[], []];
  const table = () => hub.evenings.current.tableAt(1);
  const ask = async (path, body = {}) => expect(await post(hub, path, body)).toMatchObject({ status: 200 });
  async function begin() {
    await open(hub, ...people.map(({ name }) => name));
    [halves, seats] = [[], people.map(({ name }) => name)];
  }
  const tonight = () =>
    people.map((person) => ({ person, debt: price * halves.filter((loser) => loser === person).length }));
  const book = async (entry, effect) => entries.push({ id: (await enter(hub, entry)).id, ...effect });
  for (const { name } of people) await ask("/api/club/member", { name });
  await ask("/api/club/prices", { game: 0, half: price });
  await begin();

  for (const [command, a, b] of steps) {
    const [one, other, cents] = [people[a % 4], people[b % 4], b + 1];
    const entry = entries[a % entries.length];
    if (command === "lose") {
      const player = table().view.position.finalists?.[a % 2] ?? seats[a % 4];
      await ask("/api/tables/1/concede", { player });
      halves.push(people[seats.indexOf(player)]);
    } else if (command === "undo" && halves.pop()) await ask("/api/tables/1/undo", table().view.undo);
    else if (command === "pay")
      await book({ kind: "payment", name: one.name, cents }, { person: one, debt: -cents, box: cents });
    else if (command === "charge") await book({ kind: "charge", name: one.name, cents }, { person: one, debt: cents });
    else if (command === "expense") await book({ kind: "expense", cents }, { box: -cents });
    else if (command === "merge" && rootOf(one) !== rootOf(other)) {
      await ask("/api/club/merge", { name: one.name, into: other.name });
      rootOf(one).into = rootOf(other);
    } else if (command === "split" && one.into) {
      await ask("/api/club/split", { name: one.name });
      one.into = undefined;
    } else if (command === "rename" && !one.into) {
      await ask("/api/club/rename", { name: one.name, to: `N${++renames}` });
      one.name = `N${renames}`;
    } else if (command === "strike" && entry) {
      entry.struck = !entry.struck;
      await ask("/api/cash/strike", { target: entry.id, struck: entry.struck });
    } else if (command === "price") {
      price = cents;
      await ask("/api/club/prices", { half: price });
    } else if (command === "close") {
      const { id } = await post(hub, "/api/evening/close");
      entries.push(...tonight().map((line, at) => ({ id: `${id}.${at + 1}`, ...line })));
      await begin();
    } else if (command === "restart") hub = await restart(hub);
    else continue;
    done.add(command);

    const standing = [...entries.filter(({ struck }) => !struck), ...tonight()];
    const debtOf = (root) => sum(standing, ({ person, debt }) => (person && rootOf(person) === root ? debt : 0));
    const expected = Object.fromEntries(people.filter(({ into }) => !into).map((root) => [root.name, debtOf(root)]));
    const { accounts, box } = await viewOf(hub, "cash");
    expect(Object.fromEntries(accounts.map(({ name, debt }) => [name, debt]))).toEqual(expected);
    expect(Object.fromEntries(hub.club.tab().rows.map(({ shown, due }) => [shown, due]))).toEqual(expected);
    expect(box).toBe(sum(standing, (line) => line.box ?? 0));
    const listed = (await hub.club.report(undefined)).entries.filter(({ struck }) => !struck);
    for (const [name, debt] of Object.entries(expected))
      expect(sum(listed, (line) => (line.name === name ? line.debt : 0))).toBe(debt);
  }
  await hub.stop();
}

test("balances are the sum of the entries through any mix of undo, merge, correction and restart", async () => {
  const done = new Set<string>();
  const steps = fc.noBias(fc.array(Step, { minLength: 20, maxLength: 80, size: "max" }));
  await fc.assert(
    fc.asyncProperty(steps, (planned) => run(planned, done)),
    { numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true },
  );
  expect(done).toEqual(new Set(COMMANDS));
});

test("a year's sums agree with its entries, at whichever step of the report one of them is struck out", async () => {
  const hub = await clubHub({ features: [] });
  const treasurer = new Treasurer(hub.club, hub.evenings);
  for (let turns = 0; turns < 8; turns++) {
    const { id } = await enter(hub, { kind: "income", cents: 100 });
    const asked = hub.club.report(undefined);
    for (let turn = 0; turn < turns; turn++) await setImmediate();
    treasurer.strike({ target: id, struck: true, text: "" });
    hub.club.tab();
    const { money, entries } = await asked;
    expect(money.end.box).toBe(sum(entries, ({ struck, box }) => (struck ? 0 : box)));
  }
});
