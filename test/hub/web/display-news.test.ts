import fc from "fast-check";
import { expect, test } from "vitest";
import { lyingBefore } from "../../../hub/web/scene/lying.ts";
import { momentsBetween } from "../../../hub/web/scene/news.ts";
import { thrownCount } from "../../../shared/rules/keep.ts";
import { hasMove } from "../../../shared/rules/moves.ts";
import { turnOf } from "../../../shared/rules/position.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { awaited } from "../../../shared/rules/progress.ts";
import { scriptedTable } from "./display-table.ts";

const SIGNED = ["honecker", "schockOut", "half", "game", "widow"];
/** Mostly ones and twos, so that Honeckers and Schock-Outs come thick and fast. */
const FACES = [1, 1, 2, 2, 2, 6];

const VARIANTS = {
  dementia: PRESETS.dementia,
  jule: PRESETS.jule,
  "only final results as Honeckers": { ...PRESETS.dementia, honecker: "finalResult", widow: "firstRound" },
};

test.for(Object.keys(VARIANTS))("under %s the views alone give every sign once, and none for an undo", async (name) => {
  const { hub, table, move, cover } = await scriptedTable(["Anna", "Ben", "Cem"], VARIANTS[name]);
  const steps = [];
  let before = table().view;
  hub.events.on("table", ({ view }, events) => {
    steps.push({ before, after: view, events });
    before = view;
  });

  for (const picks of fc.sample(fc.array(fc.nat(), { minLength: 6, maxLength: 6 }), { numRuns: 500, unbiased: true })) {
    const pick = (choices) => choices[picks.pop() % choices.length];
    const { people, undo } = table().view;
    const { name: player, moves } = pick(people.filter((person) => hasMove(person.moves)));
    const throwing = () => {
      const keep = pick(moves.keeps);
      cover(player, Array.from({ length: thrownCount(keep) }, () => pick(FACES)).join(""), keep);
    };
    const moving = ["lift", "stand"].filter((what) => moves[what]).map((what) => () => move(player, what));
    if (undo && picks[0] % 20 === 0) table().act({ type: "undo", target: undo.target });
    else pick(moves.keeps.length > 0 ? [throwing, ...moving] : moving)();
  }

  const signs = steps.flatMap(({ before, after, events }) => {
    const expected = events[0]?.type === "undone" ? [] : events.filter(({ type }) => SIGNED.includes(type));
    expect(new Set(momentsBetween(before, after))).toEqual(new Set(expected));
    return expected.map(({ type }) => type);
  });
  expect(signs).toEqual(expect.arrayContaining(["schockOut", "half"]));

  for (const { after } of steps) {
    const { position, people } = after;
    const called = awaited(position, position.round).turns.map(({ player }) => player);
    expect(called).not.toEqual([]);
    for (const { name, moves } of people) {
      if (called.includes(name)) expect(hasMove(moves)).toBe(true);
      const turn = turnOf(position, name);
      if (turn?.throws.length) expect(lyingBefore(after, name, true)).toMatchObject({ turn, age: "live" });
    }
  }
});
