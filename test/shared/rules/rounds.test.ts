import { describe, expect, test } from "vitest";
import { DRAW2, DRAW3, judge, OPEN2, OPEN3, refusal } from "../record/small.ts";

describe("a turn", () => {
  test("the starter's throws are the limit, and the others may stop earlier", () => {
    expect(judge("dementia ABC", OPEN3, "A: 532 641 / B: 642 / C: 532 531").last.loser).toBe("C");
    expect(refusal("dementia AB", OPEN2, "A: 532 / B: 642 641")).toMatch(/limit at 1/);
    expect(refusal("dementia AB", OPEN2, "A: 532 641 532 641")).toMatch(/three throws at most/);
  });

  test("the others follow in seat order, once each", () => {
    expect(refusal("dementia ABC", OPEN3, "A: 532 / C: 642")).toBe("It is B's turn, not C's.");
    expect(refusal("dementia ABC", OPEN3, "A: 532 / A: 642")).toMatch(/already played/);
    expect(refusal("dementia ABC", "A: 532 / A: 642")).toMatch(/already played/);
  });

  test("dice of any value may be held, and picked up again", () => {
    expect(judge("dementia AB", OPEN2, "A: 542 54+2 2+33 / B: 431 4+22 655").last.lowest.digits).toBe(332);
  });

  test("only what lies on the table can be held, not all of it, and nothing before the first throw", () => {
    expect(refusal("dementia AB", OPEN2, "A: 542 44+1")).toMatch(/44 cannot be held/);
    expect(refusal("dementia AB", OPEN2, "A: 542 5+33 4+11")).toMatch(/4 cannot be held/);
    expect(refusal("dementia AB", OPEN2, "A: 542 542+1")).toMatch(/not three dice/);
    expect(refusal("dementia AB", OPEN2, "A: 4+31")).toMatch(/before a turn's first throw/);
  });

  test("a collected 3-2-1 is no Straße, and a collected General no General", () => {
    const { last, chips } = judge("dementia AB", OPEN2, "A: 621 21+3 / B: 322");
    expect([last.loser, last.lowest.kind, chips]).toEqual(["A", "number", [2, 0]]);
    expect(judge("dementia AB", OPEN2, "A: 665 66+6 / B: 665").last).toMatchObject({ loser: "B", best: { chips: 1 } });
    expect(judge("dementia ABC", OPEN3, "A: 225 22+2 / B: 221 / C: 322").last.reason.rival).toBe("A");
  });

  test("by hand means that the last throw was of all three dice, whatever came before", () => {
    expect(judge("dementia AB", OPEN2, "A: 621 1+55 321 / B: 665").chips).toEqual([1, 2]);
  });
});

describe("sixes", () => {
  test.each(["663 1+25", "663 13+2", "661 11+4", "666 1+23", "666 11+4", "666 16+2", "663 1+66 11+1", "632 6+66 16+2"])(
    "%s turns them",
    (turn) => expect(judge("dementia AB", OPEN2, `A: ${turn}`).position.round.limit).toBe(turn.split(" ").length),
  );

  test.each([
    ["632 1+25", /two sixes from the same throw/],
    ["632 6+63 1+25", /two sixes from the same throw/],
    ["663 66+6 1+25", /two sixes from the same throw/],
    ["663 11+5", /two need three/],
    ["632 6+66 11+2", /two need three/],
    ["663 16+5", /used up goes back/],
    ["532 1+25", /1 cannot be held/],
  ])("%s does not", (turn, message) => expect(refusal("dementia AB", OPEN2, `A: ${turn}`)).toMatch(message));

  test("sixes of the last throw stay sixes", () => {
    expect(judge("dementia AB", OPEN2, "A: 531 1+66 / B: 662").last.lowest.digits).toBe(661);
  });
});

describe("equal results", () => {
  const reason = (...rounds) => {
    const { loser, reason } = judge(...rounds).last;
    return `${loser} ${reason.rule} ${reason.rival}`;
  };

  test("fewer throws win, and then the earlier player", () => {
    expect(reason("dementia AB", OPEN2, "A: 532 641 / B: 641")).toBe("A moreThrows B");
    expect(reason("dementia AB", OPEN2, "A: 642 64+1 / B: 532 641")).toBe("B later A");
    expect(reason("dementia ABC", "A: 642 / B: 643 / C: 431", "C: 532 / A: 532 / B: 642")).toBe("A later C");
  });

  test("of two equal best results the earlier is the winner", () => {
    expect(judge("dementia ABC", OPEN3, "A: 532 / B: 611 / C: 611").last.winner).toBe("B");
  });

  test("in Jule the earlier wins, however many throws it took", () => {
    expect(reason("jule AB", DRAW2, "A: 532 641 / B: 641")).toBe("B later A");
  });

  test("a Königswurf beats every other 111, at any limit, and the earlier of two wins", () => {
    expect(reason("dementia AB", OPEN2, "A: 532 111 / B: 111")).toBe("B koenigswurf A");
    expect(reason("dementia AB", OPEN2, "A: 112 11+2 11+1 / B: 532 532 111")).toBe("A koenigswurf B");
    expect(reason("dementia AB", OPEN2, "A: 112 11+2 11+1 / B: 532 111")).toBe("A moreThrows B");
    expect(reason("dementia AB", OPEN2, "A: 111 / B: 111")).toBe("B later A");
    expect(reason("classic AB", OPEN2, "A: 532 111 / B: 111")).toBe("A moreThrows B");
  });
});

describe("chips", () => {
  const EMPTY = [OPEN3, "A: 611 / B: 322 / C: 642", "B: 611 / C: 322 / A: 642"];

  test("the lowest takes what the best is worth, and no more than the stock holds", () => {
    expect(judge("dementia ABC", OPEN3, "A: 511 / B: 322 / C: 642").chips).toEqual([1, 5, 0]);
    const short = [OPEN3, "A: 611 / B: 322 / C: 642", "B: 511 / C: 322 / A: 642", "C: 322 / A: 642 / B: 611"];
    expect(judge("dementia ABC", ...short).chips).toEqual([1, 6, 6]);
  });

  test("with an empty stock the winner passes his own, no more than he has, and is then out", () => {
    expect(judge("dementia ABC", ...EMPTY, "C: 654 / A: 642 / B: 322").chips).toEqual([1, 8, 4]);
    const out = [...EMPTY, "C: 642 / A: 611 / B: 322"];
    expect(judge("dementia ABC", ...out).chips).toEqual([0, 7, 6]);
    expect(refusal("dementia ABC", ...out, "B: 532 / C: 532 / A: 532")).toMatch(/A is out of this half/);
  });

  test("whoever holds all 13 has lost the half", () => {
    const { halves, chips } = judge("dementia ABC", ...EMPTY, "C: 642 / A: 611 / B: 322", "B: 322 / C: 611");
    expect([halves, chips]).toEqual([["B"], [0, 13, 0]]);
  });

  test("a Schock-Out gives the lowest every chip, and a Mohr only eight", () => {
    expect(judge("dementia ABC", ...EMPTY, "C: 111 / A: 322 / B: 642")).toMatchObject({
      halves: ["A"],
      chips: [13, 0, 0],
    });
    expect(judge("jule AB", DRAW2, "A: 111 / B: 421")).toMatchObject({ halves: [], chips: [0, 8] });
  });
});

describe("the opening round", () => {
  test("has one throw each, lifted in any order, and its loser starts", () => {
    expect(judge("dementia ABC", "C: 411 / A: 642 / B: 322")).toMatchObject({ chips: [0, 4, 0], starter: "B" });
    expect(refusal("dementia AB", "A: 532 / B: 642 641")).toMatch(/only one throw/);
  });

  test("only those tied for lowest throw again, until one is lowest, and it is all one round", () => {
    const tie = "A: 431 / B: 654 / C: 431";
    expect(judge("dementia ABC", tie).rounds).toEqual([]);
    expect(refusal("dementia ABC", tie, "B: 532")).toMatch(/Only those tied/);
    const { rounds, last } = judge("dementia ABC", tie, "C: 642 / A: 642", "A: 611 / C: 511");
    expect([rounds, last.reason.rule]).toEqual([[{ loser: "C", chips: { A: 0, B: 0, C: 2 } }], "tieBreak"]);
  });

  test("a tie-break may narrow, and a tie for best breaks nothing", () => {
    expect(
      judge("dementia ABC", "A: 431 / B: 431 / C: 431", "A: 532 / B: 642 / C: 532", "C: 322 / A: 431").chips,
    ).toEqual([0, 0, 1]);
    expect(judge("dementia ABC", "A: 611 / B: 611 / C: 431").chips).toEqual([0, 0, 6]);
  });

  test("a 111 in a tie-break ends nothing, but two in the first pass still do", () => {
    expect(judge("dementia AB", "A: 431 / B: 431", "A: 111 / B: 532")).toMatchObject({ halves: [], chips: [0, 1] });
    expect(judge("dementia AB", "A: 111 / B: 111", "A: 431 / B: 532").halves).toEqual(["A"]);
  });

  test("a tie-break of any length keeps the chips of the first pass", () => {
    const ties = Array(200).fill("A: 532 / B: 532");
    expect(judge("dementia ABC", "A: 431 / B: 431 / C: 511", ...ties, "A: 322 / B: 611").chips).toEqual([5, 0, 0]);
  });
});

describe("Jule's draw", () => {
  test("the highest die starts, and only those tied for highest throw again", () => {
    expect(judge("jule ABC", "C: 1 / B: 5 / A: 1").starter).toBe("B");
    expect(judge("jule ABC", "A: 5 / B: 2 / C: 5", "A: 1 / C: 2")).toMatchObject({ starter: "C", rounds: [] });
    expect(refusal("jule ABC", "A: 5 / B: 2 / C: 5", "B: 6")).toMatch(/Only those tied/);
  });

  test("it is one die, and a turn is three", () => {
    expect(refusal("jule AB", "A: 532")).toMatch(/One die each/);
    expect(refusal("jule AB", "A: 5 / B: 3 6")).toMatch(/One die each/);
    expect(refusal("jule AB", DRAW2, "A: 5")).toMatch(/not three dice/);
    expect(refusal("dementia AB", "A: 5")).toMatch(/not three dice/);
  });

  test("the next player still in after the loser starts", () => {
    expect(judge("jule ABC", DRAW3, "A: 532 / B: 642 / C: 322").starter).toBe("A");
    expect(judge("jule ABC", DRAW3, "A: 111 / B: 642 / C: 322", "A: 322 / B: 111 / C: 642").starter).toBe("C");
  });
});
