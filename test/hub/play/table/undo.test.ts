import { expect, test } from "vitest";
import { newPerson } from "../../../../hub/api/person.ts";
import { PHONE, tableInMemory } from "../../../support/table.ts";

function afterOpening() {
  const game = tableInMemory({ A: PHONE, B: PHONE, C: PHONE });
  game.opening({ A: "431", B: "532", C: "642" });
  game.cover("A", "653");
  game.cover("B", "221");
  game.cover("C", "111");
  game.move("A", "lift");
  return game;
}

test("a Stand can be taken back, and the loaded cups are no longer dark", () => {
  const { move, table, person } = afterOpening();
  const before = table.view.position;
  move("A", "stand");
  expect(table.view.position.round.limit).toBe(1);
  move("A", "back");
  expect(table.view.position).toEqual(before);
  expect(person("A").mayTakeBack).toBe(false);
  expect(table.view.undone).toMatchObject([{ what: "stand", player: "A" }]);
});

test("a Stand cannot be taken back once a covered throw is lifted, nor by someone else", () => {
  const { move } = afterOpening();
  move("A", "stand");
  expect(() => move("B", "back")).toThrow("Too late");
  move("B", "lift");
  expect(() => move("A", "back")).toThrow("Too late");
});

test("undoing a game's last throw gives back chips, Kapp, Witwe and the lost game", () => {
  const { opening, cover, move, table, undo, history } = tableInMemory({ A: PHONE, B: PHONE });
  opening({ A: "322", B: "111" });
  cover("B", "111");
  const before = table.view;
  cover("A", "221");
  move("B", "lift");
  move("A", "lift");
  expect(table.view).toMatchObject({ lostGames: ["A"], position: { widow: "A", kapp: { wearer: "A" } } });
  undo();
  expect(table.view).toMatchObject({ lostGames: [], lostHalves: ["A"], position: before.position });
  expect(table.view.undone).toMatchObject([{ what: "throw", player: "A", faces: [2, 2, 1] }]);
  expect(history().events.map(({ type }) => type)).toEqual(["schockOut", "round", "half"]);
});

test("a void throw has used up its number, and a covered one shows no dice", () => {
  const { cover, undo, table, history } = tableInMemory({ A: PHONE, B: PHONE });
  cover("A", "221");
  undo();
  expect(table.view.undone).toMatchObject([{ what: "throw", faces: null }]);
  cover("A", "654");
  expect(history().rolls.map(({ number }) => number)).toEqual([1, 2]);
});

test("an undo withdraws every permit", () => {
  const { cover, undo, table, person } = tableInMemory({ A: PHONE, B: PHONE });
  const inFlight = { player: "B", permit: person("B").permit, move: "throw" };
  cover("A", "221");
  undo();
  expect(table.move(inFlight)).toBe("stale");
});

test("an undo that was overtaken by a throw, or sent twice, takes nothing back", () => {
  const { cover, table } = tableInMemory({ A: PHONE, B: PHONE });
  cover("A", "221");
  const { target } = table.view.undo;
  cover("B", "221");
  expect(() => table.act({ type: "undo", target })).toThrow("has happened");
});

test("a latecomer, an absence and a fine outlast the undo of an earlier throw", () => {
  const { table, undo, open, person, history } = afterOpening();
  open("A", "542");
  table.act({ type: "join", player: "D", person: newPerson("D", PHONE) });
  table.act({ type: "seat", player: "B", change: { away: true } });
  table.act({ type: "fine", player: "C", offence: "title", reporter: "B" });
  undo();
  expect(table.view.position.waiting).toMatchObject([{ name: "D" }]);
  expect(person("B").away).toBe(true);
  expect(table.view.fines).toHaveLength(1);
  expect(history().events.filter(({ type }) => type === "fine")).toHaveLength(1);
});

test("leaving with chips forfeits the half, and an undo seats the player again with the same covered dice", () => {
  const { table, undo, move, chips } = afterOpening();
  table.act({ type: "leave", player: "A" });
  expect(table.view.lostHalves).toEqual(["A"]);
  undo();
  move("A", "stand");
  move("B", "lift");
  move("C", "lift");
  expect(chips()).toEqual({ A: 0, B: 0, C: 0 });
  expect(table.view.lostHalves).toEqual(["B"]);
});

test("the host can undo all the way to the evening's first throw", () => {
  const { table, undo, history } = afterOpening();
  while (table.view.undo) undo();
  expect(table.view.position).toEqual(tableInMemory({ A: PHONE, B: PHONE, C: PHONE }).table.view.position);
  expect(history().events).toEqual([]);
  expect(() => table.act({ type: "undo", target: 1 })).toThrow("nothing more");
});

test("a void throw is shown until its player has thrown anew, whatever the others do", () => {
  const { cover, table, undo } = tableInMemory({ A: PHONE, B: PHONE });
  cover("A", "431");
  undo();
  cover("B", "532");
  expect(table.view.undone).toMatchObject([{ what: "throw", player: "A" }]);
  cover("A", "642");
  expect(table.view.undone).toEqual([]);
});
