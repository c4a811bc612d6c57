import { expect, test } from "vitest";
import { referee } from "../../../shared/record/referee.ts";
import { SWITCH_NAMES, SWITCHES } from "../../../shared/rules/switches.ts";
import { accepted, DRAW3, OPEN2, OPEN3, small } from "../record/small.ts";

const REFUSED = "refused";
const A_LOSES = "A: 322 / B: 111";
const B_LOSES = "A: 111 / B: 322";
const SHORT_STOCK = `${OPEN3} / A: 611 / B: 322 / C: 642 / B: 511 / C: 322 / A: 642 / C: 322 / A: 642 / B: 411`;
const EMPTY_STOCK = "A: 611 / B: 532 / B: 611 / A: 322 / A: 641 / B: 322";
const LUSTWURF = `${OPEN2} / A: 532 431 / B: 642 643`;
const JULE_ABB = `${DRAW3} / @concede A / @concede B / @concede B`;

const fact = {
  chips: ({ chips }) => chips.join(" "),
  loser: ({ last }) => last.loser,
  starter: ({ starter }) => starter,
  games: ({ games }) => games.join(" "),
  honeckers: ({ honeckers }) => honeckers.join(" "),
  widow: ({ widow }) => widow,
  kappForEvening: ({ kappForEvening }) => kappForEvening,
  nextRound: ({ position }) => position.round.kind,
  lustwurf: ({ events, chips }) => `${events.filter(({ type }) => type === "lustwurf").length}: ${chips.join(" ")}`,
  begins: ({ position: { round } }) => `${round.kind} ${round.turns[0].player}`,
  lastRound: ({ last, chips, honeckers }) => `${last.loser} ${chips.join(" ")} ${honeckers}`,
  legal: () => "legal",
};

/** The switch, the table, a record, the fact to look at, and that fact without and with the switch. */
const EFFECTS = [
  ["chips=15", "dementia AB", A_LOSES, "chips", "13 0", "15 0"],
  ["finalChips=7", "dementia AB", `${A_LOSES} / ${B_LOSES} / ${A_LOSES}`, "chips", "13 0", "7 0"],
  ["halves=1", "dementia AB", A_LOSES, "games", "", "A"],
  ["halves=3", "dementia AB", `${A_LOSES} / ${A_LOSES}`, "games", "A", ""],
  ["final=false", "dementia AB", `${A_LOSES} / ${B_LOSES}`, "games", "", "B"],
  ["final=false", "jule ABC", `${DRAW3} / @concede A / @concede A / @concede B`, "games", "", "A"],
  ["lastTwoHalvesLose=true", "jule ABC", JULE_ABB, "games", "", "B"],
  ["opening=firstHalf", "dementia AB", A_LOSES, "nextRound", "opening", "regular"],
  ["opening=never", "dementia AB", "", "nextRound", "opening", "draw"],
  ["opening=everyHalf", "jule AB", OPEN2, "chips", REFUSED, "1 0"],
  ["nextStarter=afterLoser", "dementia ABC", OPEN3, "starter", "A", "B"],
  ["nextStarter=mostChips", "dementia AB", "A: 322 / B: 611 / A: 642 / B: 532", "starter", "B", "A"],
  ["gameStarter=lastLoser", "dementia AB", `${B_LOSES} / ${B_LOSES}`, "begins", "opening A", "regular B"],
  [
    "gameStarter=lastLoser",
    "jule ABC",
    "@concede B / @concede B / @concede B / @leave B",
    "begins",
    "draw A",
    "draw A",
  ],
  [
    "gameStarter=lastLoser",
    "dementia AB",
    `${B_LOSES} / ${B_LOSES} / @join C / B: 532 / C: 642 / A: 643`,
    "begins",
    "regular B",
    "regular B",
  ],
  ["finalStarter=earlierLoser", "dementia AB", `${B_LOSES} / ${A_LOSES}`, "begins", "opening A", "regular B"],
  ["finalStarter=earlierLoser", "jule ABC", "@concede A / @concede B / @concede A", "begins", "regular B", "regular A"],
  ["nextStarter=mostChipsOnceEmpty", "dementia AB", "A: 322 / B: 611 / A: 642 / B: 532", "starter", "B", "B"],
  [
    "nextStarter=mostChipsOnceEmpty",
    "dementia AB",
    `${EMPTY_STOCK} / B: 322 / A: 411 / B: 643 / A: 532`,
    "starter",
    "A",
    "B",
  ],
  ["sixesFirstThrowOnly=true", "dementia AB", `${OPEN2} / A: 532 663 1+25`, "legal", "legal", REFUSED],
  ["plainBySum=true", "dementia AB", "A: 622 / B: 553", "loser", "B", "A"],
  ["plainBySum=true", "dementia AB", `${OPEN2} / A: 532 / B: 622`, "loser", "A", "B"],
  ["jule421ByHand=true", "dementia AB jule421=7", `${OPEN2} / A: 442 42+1 / B: 532 665`, "loser", "B", "A"],
  ["jule421Top=true", "dementia AB jule421=7", "A: 421 / B: 111", "chips", "13 0", "0 7"],
  ["ties=rethrow", "dementia AB", `${OPEN2} / A: 532 611 / B: 611 / B: 111 / A: 221`, "lastRound", REFUSED, "A 7 0 A"],
  ["ties=rethrow", "dementia AB", `${OPEN2} / A: 532 111 / B: 111`, "loser", "B", "B"],
  ["starterChoosesDark=true", "dementia ABC", `${OPEN3} / A: 532 / B: 221`, "honeckers", "", "B"],
  [
    "starterChoosesDark=true",
    "dementia ABC",
    `${OPEN3} / @unseen / A: 532 532 221 / B: 532 532 221`,
    "honeckers",
    REFUSED,
    "",
  ],
  [
    "starterChoosesDark=true",
    "dementia AB standUnseen=true",
    `${OPEN2} / A: 532 642 / @unseen / B: 611`,
    "legal",
    "legal",
    REFUSED,
  ],
  ["nextStarter=loser", "jule ABC", `${DRAW3} / ${OPEN3}`, "starter", "B", "A"],
  ["dark=false", "dementia ABC", `${OPEN3} / A: 532 / B: 221`, "honeckers", "", "B"],
  ["standUnseen=true", "dementia AB", `${OPEN2} / @unseen / A: 532 221 / B: 221`, "honeckers", REFUSED, "B A"],
  ["mustUseLimit=true", "dementia AB", `${OPEN2} / A: 532 641 / B: 611`, "legal", "legal", REFUSED],
  ["holdOnlyOnes=true", "dementia AB", `${OPEN2} / A: 661 1+65 16+2`, "legal", "legal", REFUSED],
  ["heldStayOut=true", "dementia AB", `${OPEN2} / A: 551 5+51 1+22`, "legal", "legal", REFUSED],
  ["turnSixes=false", "dementia AB", `${OPEN2} / A: 663 1+25`, "legal", "legal", REFUSED],
  ["onesFromThreeSixes=1", "dementia AB", `${OPEN2} / A: 666 11+4`, "legal", "legal", REFUSED],
  ["schockOut=9", "dementia AB", A_LOSES, "chips", "13 0", "9 0"],
  ["schockOut=sharp", "jule ABC", `${DRAW3} / ${A_LOSES} / C: 642`, "chips", "8 0 0", "13 0 0"],
  ["top221=9", "dementia AB", "A: 221 / B: 611", "chips", "6 0", "0 9"],
  ["jule421=7", "dementia AB", "A: 421 / B: 611", "chips", "6 0", "0 7"],
  ["generalByHand=false", "dementia AB", `${OPEN2} / A: 442 44+4 / B: 654`, "chips", "3 0", "1 3"],
  ["strasseByHand=false", "dementia AB", `${OPEN2} / A: 621 21+3 / B: 665`, "chips", "2 0", "1 2"],
  ["schock2BeatsGeneral=true", "dementia AB", "A: 211 / B: 666", "chips", "3 0", "0 2"],
  ["ties=order", "dementia AB", `${OPEN2} / A: 532 641 / B: 641`, "loser", "A", "B"],
  ["ties=byHand", "dementia AB", `${OPEN2} / A: 642 64+1 / B: 532 641`, "loser", "B", "A"],
  ["ties=fewerThrows", "jule AB", "A: 6 / B: 1 / A: 532 641 / B: 641", "loser", "B", "A"],
  ["koenigswurf=thirdThrow", "dementia AB", `${OPEN2} / A: 532 111 / B: 111`, "loser", "B", "A"],
  ["koenigswurf=off", "dementia AB", `${OPEN2} / A: 532 532 111 / B: 111`, "loser", "B", "A"],
  ["koenigswurf=atLimit", "classic AB", `${OPEN2} / A: 532 111 / B: 111`, "loser", "A", "B"],
  ["shortStock=winnerTopsUp", "dementia ABC", SHORT_STOCK, "chips", "1 6 6", "1 3 9"],
  ["emptyStock=discard", "dementia AB", `${EMPTY_STOCK} / B: 322 / A: 411`, "chips", "2 11", "2 7"],
  ["lustwurf=chip", "dementia AB", LUSTWURF, "lustwurf", "0: 2 0", "1: 2 1"],
  ["lustwurf=fine", "dementia AB", LUSTWURF, "lustwurf", "0: 2 0", "1: 2 0"],
  ["honecker=finalResult", "dementia AB", `${OPEN2} / A: 221 532 / B: 221`, "honeckers", "A B", "B"],
  ["honecker=off", "dementia AB", "A: 221", "honeckers", "A", ""],
  ["honecker=everyThrow", "jule AB", "A: 6 / B: 1 / A: 221 532", "honeckers", "", "A"],
  ["kappenhattrick=false", "dementia AB", `${OPEN2} / A: 221 221 221 / B: 532`, "kappForEvening", true, false],
  ["widow=firstHalf", "dementia AB", `${OPEN2} / ${B_LOSES}`, "widow", null, "B"],
  ["widow=firstRound", "dementia AB", `${OPEN2} / ${B_LOSES}`, "widow", null, "A"],
  ["widow=off", "dementia AB", `${A_LOSES} / ${A_LOSES}`, "widow", "A", null],
  ["widow=firstGame", "classic AB", `${A_LOSES} / ${A_LOSES}`, "widow", null, "A"],
];

function outcome(table, rounds, key) {
  const record = small(table, rounds);
  return referee(record).ok ? fact[key](accepted(record)) : REFUSED;
}

test.each(EFFECTS)("%s changes a game of %s", (house, table, rounds, key, without, withIt) => {
  expect([outcome(table, rounds, key), outcome(`${table} ${house}`, rounds, key)]).toEqual([without, withIt]);
});

test("every switch that a record can show has its effect tested, and every switch is described", () => {
  const tested = new Set(EFFECTS.map(([house]) => house.split("=")[0]));
  // These show in the words, in table.test.ts and in what the hub calls people.
  expect(SWITCH_NAMES.filter((name) => !tested.has(name))).toEqual(["words", "laden", "titles"]);
  for (const schema of Object.values(SWITCHES)) expect(schema.pipe.at(-1).description).toMatch(/\.$/);
});

test("a die that must stay out is the one that was out, not its twin", () => {
  expect(outcome("dementia AB heldStayOut=true", `${OPEN2} / A: 245 5+51 5+22`, "legal")).toBe("legal");
});

test("with discarding, the last holder loses and shows every chip", () => {
  const record = small("dementia AB emptyStock=discard", EMPTY_STOCK, "B: 322 / A: 611");
  expect(accepted(record)).toMatchObject({ halves: ["B"], chips: [0, 13] });
});

test("a throw is no Lustwurf while only a dark throw could be lower", () => {
  expect(outcome("dementia AB lustwurf=chip", `${OPEN2} / A: 532 532 322 / B: 611 11+5`, "lustwurf")).toBe("0: 6 0");
});
