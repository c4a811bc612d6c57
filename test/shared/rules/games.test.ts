import { describe, expect, test } from "vitest";
import { DRAW3, judge, OPEN2, OPEN3, refusal } from "../record/small.ts";

/** A round in the order given, in which `loser` is lowest and somebody throws 111. */
const lost = (order: string, loser: string) =>
  [...order]
    .map((name) => `${name}: ${name === loser ? 322 : name === order.replace(loser, "")[0] ? 111 : 642}`)
    .join(" / ");

describe("a Dementia game", () => {
  test("the losers of two halves play a final, in which the others show no chips", () => {
    const halves = [lost("ABC", "C"), lost("ABC", "A")];
    expect(refusal("dementia ABC", ...halves, "B: 532")).toMatch(/B does not play in this final/);
    const game = judge("dementia ABC", ...halves, lost("AC", "C"));
    expect(game).toMatchObject({ halves: ["C", "A", "C"], games: ["C"], widow: "C", chips: [0, 0, 13] });
  });

  test("every half opens with one throw each, the final too", () => {
    expect(refusal("dementia ABC", lost("ABC", "C"), "C: 532 641")).toMatch(/only one throw/);
    expect(refusal("dementia ABC", lost("ABC", "C"), lost("ABC", "A"), "A: 532 641")).toMatch(/only one throw/);
  });

  test("who loses both halves has lost without a final, and only the first game makes a Witwe", () => {
    const evening = judge("dementia AB", ...["B", "B", "A", "A"].map((loser) => lost("AB", loser)));
    expect(evening).toMatchObject({ games: ["B", "A"], widow: "B" });
  });

  test("classic has no Honecker, Kapp or Witwe", () => {
    const evening = judge("classic AB", "A: 221 / B: 111", "A: 221 / B: 111");
    expect(evening).toMatchObject({ games: ["A"], honeckers: [], kapp: null, widow: null });
  });
});

describe("a Jule game", () => {
  test.each([
    ["AAA", ["ABC A", "BCA A", "BCA A"]],
    ["AABB", ["ABC A", "BCA A", "BCA B", "AB B"]],
    ["ABAA", ["ABC A", "BCA B", "CAB A", "BA A"]],
    ["ABBA", ["ABC A", "BCA B", "CAB B", "AB A"]],
    ["ABCBA", ["ABC A", "BCA B", "CAB C", "BC B", "AB A"]],
    ["ABCCC", ["ABC A", "BCA B", "CAB C", "BC C", "AC C"]],
  ])("the halves and finals lost by %s end it, each begun after the last loser", (losers, halves) => {
    const rounds = halves.map((half) => lost(...half.split(" ")));
    const game = judge("jule ABC chips=8", DRAW3, ...rounds);
    expect(game).toMatchObject({ halves: [...losers], games: [losers.at(-1)], widow: null });
    expect(game.position.round.kind).toBe("draw");
    expect(judge("jule ABC chips=8", DRAW3, ...rounds.slice(0, -1)).games).toEqual([]);
  });

  test("a tournament's table gives out its Striche without coasters or finals, and is then finished", () => {
    const halves = ["@format strikes 4", DRAW3, lost("ABC", "A"), lost("BCA", "B"), lost("CAB", "C"), lost("ABC", "C")];
    expect(judge("jule ABC chips=8", ...halves)).toMatchObject({ halves: ["A", "B", "C", "C"], games: [] });
    expect(refusal("jule ABC chips=8", ...halves, "A: 532")).toMatch(/Nothing is being played/);
    expect(refusal("jule ABC", "@format strikes 4", "@join D")).toMatch(/Nobody joins/);
  });

  test("who leaves a tournament's table takes a share of its Striche along", () => {
    const halves = (...lines) => judge("jule ABC", "@format strikes 9", ...lines).position.format.halves;
    expect(halves("@leave C")).toBe(6);
    expect(halves("@concede A", "@concede A", "@concede A", "@leave C")).toBe(7);
    expect(halves(DRAW3, "A: 322 / B: 642 / C: 532", "@leave A")).toBe(6);
  });

  test("at a final table each half's loser leaves", () => {
    const { halves, position } = judge(
      "jule ABC chips=8",
      "@format knockout",
      DRAW3,
      lost("ABC", "B"),
      lost("CA", "A"),
    );
    expect([halves, position.seats.map(({ name }) => name), position.round]).toEqual([["B", "A"], ["C"], null]);
  });
});

describe("the Honecker", () => {
  test("counts after any throw, with held dice, and in an opening round at once", () => {
    expect(judge("dementia AB", OPEN2, "A: 521 21+2 532").honeckers).toEqual(["A"]);
    expect(judge("dementia ABC", "C: 221 / A: 122")).toMatchObject({ honeckers: ["C", "A"], kapp: "A", rounds: [] });
    expect(judge("dementia AB", "A: 532 / B: 532", "B: 221").honeckers).toEqual(["B"]);
  });

  test("dark ones count at the round's last line, after the open ones and in playing order", () => {
    const round = "A: 532 532 221 / B: 532 532 221";
    expect(judge("dementia ABC", OPEN3, round).honeckers).toEqual([]);
    expect(judge("dementia ABC", OPEN3, round, "C: 221")).toMatchObject({ honeckers: ["C", "A", "B"], kapp: "B" });
  });

  test("the starter's second throw is open, and another player's at that limit is dark", () => {
    expect(judge("dementia ABC", OPEN3, "A: 532 221 / B: 532 221").honeckers).toEqual(["A"]);
  });

  test("three in a row keep the Kapp for the evening, even against another hattrick", () => {
    expect(judge("dementia AB", OPEN2, "A: 221 221 221 / B: 532")).toMatchObject({ kapp: "A", kappForEvening: true });
    const later = judge("dementia AB", OPEN2, "A: 221 221 221 / B: 532", "A: 532 532 532 / B: 221 221 221");
    expect(later).toMatchObject({ honeckers: [..."AAABBB"], kapp: "A", kappForEvening: true });
  });

  test("somebody else's Honecker breaks the row, and the end of a game does not", () => {
    expect(judge("dementia AB", OPEN2, "A: 221 221 221 / B: 221")).toMatchObject({ kapp: "A", kappForEvening: false });
    expect(judge("dementia AB", "A: 221 / B: 111", "A: 221 / B: 111", "A: 221").kappForEvening).toBe(true);
  });
});

describe("coming and going", () => {
  test("a latecomer sits down at the next game, or at once if no die has been seen", () => {
    expect(judge("dementia AB", "@join C", OPEN3).chips).toEqual([1, 0, 0]);
    expect(refusal("dementia AB", OPEN2, "@join C", "C: 532")).toMatch(/C has no seat/);
    expect(judge("dementia AB", lost("AB", "A"), "@join C", lost("AB", "A"), OPEN3).chips).toEqual([1, 0, 0]);
    expect(refusal("dementia AB", "@join a")).toMatch(/A is at the table already/);
  });

  test("leaving with chips forfeits the half, and leaving without costs nothing", () => {
    expect(judge("dementia ABC", OPEN3, "@leave A").halves).toEqual(["A"]);
    expect(judge("dementia ABC", OPEN3, "@leave B", "A: 642 / C: 322")).toMatchObject({ halves: [], chips: [1, 1] });
  });

  test("who has left with a coaster forfeits the final", () => {
    expect(judge("dementia ABC", OPEN3, "@leave A", lost("BC", "B"))).toMatchObject({
      halves: [..."ABA"],
      games: ["A"],
    });
  });

  test("a round that has seen the leaver's dice is played again, and its open Honeckers stand", () => {
    const again = judge("dementia ABC", OPEN3, "A: 532 532 221 / B: 221", "@leave B", "A: 642 / C: 322");
    expect(again).toMatchObject({ honeckers: ["B"], chips: [1, 1] });
  });

  test("the cups are lifted when the last one to play leaves", () => {
    expect(judge("dementia ABC", OPEN3, "A: 642 / B: 221", "@leave C")).toMatchObject({ kapp: "B", chips: [1, 1] });
  });

  test("one player waits for a second, and nothing is lost by it", () => {
    expect(refusal("dementia AB", "@leave B", "A: 532")).toMatch(/Nothing is being played/);
    expect(judge("dementia AB", "@leave B", "@join b", OPEN2)).toMatchObject({
      games: [],
      rounds: [{ chips: { B: 0 } }],
    });
  });

  test("a half can be conceded only by someone who is still in it", () => {
    expect(judge("dementia AB", OPEN2, "@concede B", "@concede B")).toMatchObject({ halves: ["B", "B"], games: ["B"] });
    expect(refusal("dementia ABC chips=2", OPEN3, "A: 642 / B: 322 / C: 532", "@concede C")).toMatch(/C is out/);
    expect(refusal("dementia ABC", "@concede A", "@concede B", "@concede C")).toMatch(/not play in this final/);
  });
});
