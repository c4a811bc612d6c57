// What a record cannot show: loading, cups that are lifted one by one, and moves out of their order.
import { describe, expect, test } from "vitest";
import { startPosition } from "../../../shared/rules/begin.ts";
import { movesOf } from "../../../shared/rules/moves.ts";
import { play } from "../../../shared/rules/play.ts";
import { diceOf, turnOf } from "../../../shared/rules/position.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";

/** Moves such as "A shake h--", "A lift 53" and "A throw", which is a shake and its slam. */
function actionsOf(moves: string) {
  return moves.split(", ").flatMap((move) => {
    const [player, type, detail] = move.split(" ");
    const shake = { type: "shake", player, keep: detail ?? "---" };
    if (type === "throw") return [shake, { type: "slam", player }];
    return { ...shake, type, faces: [...(detail ?? "")].map(Number), loads: false };
  });
}

function played(position, moves: string) {
  return actionsOf(moves).reduce((before, action) => {
    const next = play(before, action);
    if (!next.ok) throw new Error(`${JSON.stringify(action)}: ${next.refusal.rule}`);
    return next.position;
  }, position);
}

const broken = (position, move: string) => play(position, actionsOf(move)[0]).refusal?.rule;

/** Capitals have a cup of their own. */
function opened(players: string, house = {}) {
  const people = [...players].map((name) => ({ name, loads: name < "a" }));
  return startPosition({ ...PRESETS.dementia, ...house }, people);
}

/** The first regular round, which the first player starts. */
function regular(players: string, house = {}) {
  const all = (move) => [...players].map(move).join(", ");
  const thrown = played(
    opened(players, house),
    all((name) => `${name} throw`),
  );
  return played(
    thrown,
    all((name, at) => `${name} lift ${[431, 532, 642][at]}`),
  );
}

describe("Laden", () => {
  test("all load in any order, and the starter cannot look before they have", () => {
    const partly = played(regular("ABC"), "C throw, A throw, B shake");
    expect([broken(partly, "A lift 532"), broken(partly, "A throw")]).toEqual(["waitForLoads", "liftFirst"]);
    expect(broken(played(partly, "B slam"), "A lift 532")).toBeUndefined();
  });

  test("a loaded throw is lifted when its owner's turn comes", () => {
    const loaded = played(regular("AB"), "A throw, B throw, A lift 532, A throw, A lift 642");
    expect(broken(loaded, "B lift 532")).toBe("notYourTurn");
    expect(broken(played(loaded, "A stand"), "B lift 532")).toBeUndefined();
  });

  test("at a limit of one it is dark, and lifted in playing order", () => {
    const dark = played(regular("ABC"), "A throw, B throw, C throw, A lift 532, A stand");
    expect(dark.round.turns.map(({ step }) => step)).toEqual(["done", "dark", "dark"]);
    expect([broken(dark, "C lift 532"), broken(dark, "B throw")]).toEqual(["liftInOrder", "overLimit"]);
  });

  test("who shares a cup throws when the turn comes, and nobody waits for it", () => {
    const shared = played(regular("Abc"), "A throw");
    expect([broken(shared, "b throw"), broken(shared, "A lift 532")]).toEqual(["notYourTurn", undefined]);
  });

  test("giving up one's own cup ends the wait", () => {
    expect(broken(played(regular("AB"), "A throw, B cup"), "A lift 532")).toBeUndefined();
  });

  test("with the switch off nobody loads", () => {
    const plain = played(regular("AB", { laden: false }), "A throw");
    expect([broken(plain, "B throw"), broken(plain, "A lift 532")]).toEqual(["notYourTurn", undefined]);
  });
});

describe("a dark throw", () => {
  const twice = "a throw, a lift 153, a throw h--, a lift 42";

  test("stays covered for the thrower too, with the held dice visible", () => {
    const dark = played(regular("ab"), `${twice}, a throw h-h`);
    expect(diceOf(turnOf(dark, "a"))).toEqual([1, 0, 2]);
    expect(["a lift 5", "a throw", "a stand"].map((move) => broken(dark, move))).toEqual([
      "staysDark",
      "threeThrows",
      "turnOver",
    ]);
  });

  test("hides a die that was held, let go and thrown again", () => {
    expect(diceOf(turnOf(played(regular("ab"), `${twice}, a throw -h-`), "a"))).toEqual([0, 4, 0]);
  });

  test("is silent about its Honecker until the lift", () => {
    const dark = played(regular("ab"), `${twice}, a throw h-h, b throw, b lift 642, b stand`);
    expect(dark.kapp.wearer).toBeNull();
    expect(played(dark, "a lift 2").kapp.wearer).toBe("a");
  });
});

test("dice held at the end of a half are back in the cup for the final", () => {
  const second = played(played(opened("ab"), "b concede"), "a throw, b throw, a lift 431, b lift 532");
  const final = played(
    second,
    "a throw, a lift 532, a throw hh-, a lift 2, a stand, b throw, b lift 115, b throw hh-, b lift 1",
  );
  expect(final.finalists).toEqual(["a", "b"]);
  for (const player of "ab") {
    expect([diceOf(turnOf(final, player)), movesOf(final, player).keeps]).toEqual([[0, 0, 0], ["---"]]);
    expect(broken(final, `${player} shake hh-`)).toBe("holdBeforeThrow");
  }
});

test.each([
  ["a slam", "shakeFirst"],
  ["a lift 532", "throwFirst"],
  ["a stand", "throwFirst"],
  ["a shake -__", "badDice"],
  ["x throw", "notSeated"],
  ["x leave", "notSeated"],
  ["x cup", "notSeated"],
  ["x concede", "notSeated"],
  ["a shake, a shake", "throwOwed"],
  ["a shake, a lift 532", "throwOwed"],
  ["a shake, a stand", "throwOwed"],
  ["a throw, a stand", "liftFirst"],
  ["a throw, a lift 53", "badDice"],
  ["a throw, a lift 537", "badDice"],
  ["a throw, a lift 530", "badDice"],
  ["a throw, a lift 532, a lift 532", "alreadyLifted"],
  ["a throw, a lift 532, a shake hhh", "holdAll"],
  ["a throw, a lift 532, a shake h-", "badKeep"],
  ["a throw, a lift 662, a shake --t", "sixesOfOneThrow"],
  ["a throw, a lift 532, a stand, a shake", "turnOver"],
])("%s is refused as %s", (moves, rule) => {
  const before = moves.split(", ").slice(0, -1).join(", ");
  expect(broken(before ? played(regular("ab"), before) : regular("ab"), moves.split(", ").at(-1))).toBe(rule);
});

test("an opening round has no second throw and no stopping unseen", () => {
  const thrown = played(opened("abc", { standUnseen: true }), "a throw, b throw, a lift 532");
  expect([broken(thrown, "a throw"), broken(thrown, "b stand")]).toEqual(["oneThrowOnly", "liftFirst"]);
});

test("who leaves an opening round that has seen his dice and comes back waits for the next game", () => {
  const back = played(opened("abc"), "a throw, a lift 111, c throw, c lift 421, c leave, c join");
  expect([back.seats, back.waiting].map((all) => all.map(({ name }) => name))).toEqual([["a", "b"], ["c"]]);
  const nextGame = played(back, "a concede, a concede, d join");
  expect([nextGame.game, nextGame.seats.map(({ name }) => name)]).toEqual([2, ["a", "b", "c", "d"]]);
});
