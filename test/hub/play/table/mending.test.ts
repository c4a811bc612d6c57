import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../../../hub/api/limits.ts";
import { hearCup } from "../../../../hub/play/table/cup-action.ts";
import { offerFor } from "../../../../hub/play/table/cup-offer.ts";
import { chooseMove } from "../../../../shared/bots/choose.ts";
import { hasMove } from "../../../../shared/rules/moves.ts";
import { cup, KEYPAD, PHONE, tableInMemory } from "../../../support/table.ts";

const redo = (table) => table.act({ type: "redo", target: table.view.redo.target });
const retype = ({ table, person }, player, faces) =>
  table.act({ type: "retype", target: person(player).typed.target, faces });
const standing = ({ events }) => events.map(({ n, at, ...event }) => event);

test("any number of undos can be redone, with fines between them, and then all is as it was", () => {
  const Plan = fc.tuple(fc.integer({ min: 3, max: 90 }), fc.integer({ min: 1, max: 8 }), fc.nat(9));
  fc.assert(
    fc.property(Plan, ([moves, undos, fineAfter]) => {
      const game = tableInMemory({ A: PHONE, B: PHONE, C: PHONE }, { chips: 3 });
      const { table } = game;
      for (let made = 0; made < moves; made++) {
        const { name, permit } = table.view.people.find((person) => hasMove(person.moves));
        const noise = (made * moves).toString(16).padStart(16, "0");
        table.move({ player: name, permit, noise, ...chooseMove(table.view.position, name, "simple") });
      }
      const [{ fines: _, ...before }, history] = [table.state, game.history()];
      for (let undone = 0; undone < undos && table.view.undo; undone++) {
        game.undo();
        if (undone === fineAfter) table.act({ type: "fine", player: "A", offence: "title", reporter: null });
      }
      const { length: fined } = table.state.fines;
      while (table.view.redo) redo(table);
      expect(table.state).toMatchObject(before);
      expect([table.state.fines.length, table.view.undone]).toEqual([fined, []]);
      expect(standing(game.history()).filter(({ type }) => type !== "fine")).toEqual(standing(history));
      expect(game.history()).toMatchObject({ rolls: history.rolls, undone: [] });
      expect(game.restarted().view).toEqual(table.view);
    }),
    { numRuns: 60 },
  );
});

test.each([LIMITS.undoSteps, LIMITS.undoSteps + 1, 1234])(
  "after %i moves an undo reaches as far back as the limit says, and no further",
  (moves) => {
    const game = tableInMemory({ A: PHONE, B: PHONE, C: PHONE });
    const { table } = game;
    const positions = new Map();
    for (let made = 0; made < moves; made++) {
      const { name, permit } = table.view.people.find((person) => hasMove(person.moves));
      const { position, entry } = table.view;
      positions.set(entry + 1, position);
      table.move({ player: name, permit, noise: `${made}`.padStart(16, "0"), ...chooseMove(position, name, "simple") });
    }
    const { entry: newest } = table.view;
    let reached: number;
    while (table.view.undo) {
      reached = table.view.undo.target;
      game.undo();
    }
    expect(table.view.position).toEqual(positions.get(reached));
    // The oldest steps may be lifts, whose throws are out of reach.
    expect(newest - reached).toBeGreaterThan(LIMITS.undoSteps - 6);
    expect(newest - reached).toBeLessThan(LIMITS.undoSteps);
    expect(game.restarted().view).toEqual(table.view);
  },
);

test("the next move ends the chance to redo", () => {
  const { table, cover, undo } = tableInMemory({ A: PHONE, B: PHONE });
  cover("A", "642");
  undo();
  const { target } = table.view.redo;
  cover("B", "532");
  expect(table.view.redo).toBeNull();
  expect(() => table.act({ type: "redo", target })).toThrow("Play has gone on since.");
});

test("corrected dice leave a phone's throw, holds and permit alone, and stay corrected under an undo", () => {
  const game = tableInMemory({ A: KEYPAD, B: PHONE });
  const { table, cover, move, person, undo } = game;
  cover("B", "643");
  move("A", "throw", { faces: [5, 3, 2] });
  move("B", "lift");
  cover("B", "641");
  for (const faces of [
    [5, 3, 2],
    [5, 4, 2],
  ])
    move("A", "throw", { faces });
  move("A", "stand");
  move("B", "lift");
  move("B", "keep", { keep: "--h" });
  const before = person("B");
  retype(game, "A", [5, 4, 3]);
  expect([person("B"), person("B").typed]).toEqual([before, null]);
  expect(table.view.undone).toMatchObject([{ what: "typing", player: "A", faces: [5, 4, 2], instead: [5, 4, 3] }]);
  undo();
  expect(table.view.position.round.turns[0].throws[1].dice).toEqual([5, 4, 3]);
  expect(game.restarted().view).toEqual(table.view);
});

test("a correction that would cost somebody a throw is refused, and so is one of rolled dice", () => {
  const game = tableInMemory({ A: KEYPAD, B: PHONE });
  const { table, cover, move, entries } = game;
  cover("B", "643");
  move("A", "throw", { faces: [5, 3, 2] });
  move("B", "lift");
  expect(() => table.act({ type: "retype", target: entries.length, faces: [1, 1, 1] })).toThrow("Only a leather cup's");
  const { target } = game.person("A").typed;
  cover("B", "641");
  move("A", "throw", { faces: [5, 4, 2] });
  const { view } = table;
  expect(() => table.act({ type: "retype", target, faces: [6, 5, 3] })).toThrow("would have gone on differently");
  expect(table.view).toBe(view);
});

test("someone who is marked away and shakes his cup is back, but not when the host throws for him", () => {
  const { table, cover, person } = tableInMemory({ A: cup("a"), B: cup("b"), C: PHONE });
  for (const player of "AB") table.act({ type: "seat", player, change: { away: true, standIn: player === "A" } });
  hearCup(table, "a", { t: "shake", permit: offerFor(table, "a").permit, keep: "---", noise: "0".repeat(16) });
  cover("B", "642");
  expect([person("A"), person("B")]).toMatchObject([
    { away: false, standIn: false, moves: { slam: true } },
    { away: true },
  ]);
});
