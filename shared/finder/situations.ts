// What the rule finder can ask. No answer stands here: each is whatever the engine does under a set of rules.

import { newTurn } from "../rules/begin.ts";
import { whyNotKeep } from "../rules/keep.ts";
import { isDarkRound, mayStopUnseen, movesOf, mustLoad } from "../rules/moves.ts";
import { play } from "../rules/play.ts";
import type { Action, Position } from "../rules/position.ts";
import { isKoenigswurf } from "../rules/ranking.ts";
import { resultOf } from "../rules/result.ts";
import type { Rules, Switch } from "../rules/switches.ts";
import { plainVoice } from "../words/language.ts";
import { resultName } from "../words/results.ts";
import type { Lines, Piles } from "./scene.ts";
import { afterHalves, during, judged, newGame, turnsOf } from "./scene.ts";

export interface Ask {
  /** The switches that can change the answer. */
  readonly about: readonly Switch[];
  /** The dice to show, and the Deckel if they matter. */
  lines?(rules: Rules): Lines;
  readonly piles?: Piles;
  answer(rules: Rules): string;
}

const yes = (holds: boolean) => (holds ? "yes" : "no");

function mayKeep(rules: Rules, line: string, keep: string): boolean {
  const throws = turnsOf([line]).flatMap((turn) => turn.throws);
  const last = throws[throws.length - 1];
  return last !== undefined && whyNotKeep(rules, last, throws.length, keep) === undefined;
}

/** Who takes the Deckel, and with `counted` how many: "B 7". */
function takes(about: readonly Switch[], lines: Lines, counted = false): Ask {
  function answer(rules: Rules): string {
    const { verdict } = judged(rules, lines);
    const [moved] = verdict?.transfers ?? [];
    return `${verdict?.loser}${counted ? ` ${moved?.why === "schockOut" ? "all" : moved?.count}` : ""}`;
  }
  return { about, lines: () => lines, answer };
}

function gameEnd(losers: string): Ask {
  function answer(rules: Rules): string {
    const { played, loser = "final" } = afterHalves(rules, losers);
    return `${played} ${loser}`;
  }
  return { about: ["halves", "final", "lastTwoHalvesLose"], answer };
}

const starterOf = ({ round }: Position) => (round?.kind === "regular" ? round.turns[0]?.player : round?.kind);

/** The Deckel that each seat gains or loses by a round: "-3 0 5". */
function pays(about: readonly Switch[], piles: Piles): Ask {
  const lines = ["511", "643", "532"];
  const answer = (rules: Rules) =>
    judged(rules, lines, piles)
      .verdict?.chips.map(([, chips], at) => chips - (piles.chips[at] ?? 0))
      .join(" ") ?? "";
  return { about, lines: () => lines, piles, answer };
}

function startsNext(piles: Piles): Ask {
  const lines = ["532", "642", "643"];
  const answer = (rules: Rules) => `${starterOf(judged(rules, lines, piles).after)}`;
  return { about: ["nextStarter"], lines: () => lines, piles, answer };
}

function eventsOf(start: Position, actions: readonly Action[]) {
  let position = start;
  return actions.flatMap((action) => {
    const played = play(position, action);
    if (played.ok) position = played.position;
    return played.ok ? played.events : [];
  });
}

/** Where all must use the limit, nobody has fewer throws. */
const equalLines = (rules: Rules): Lines => [
  "532 632 6+41",
  rules.mustUseLimit ? "532 632 6+41" : "632 6+41",
  "532 532 641",
];

export const ASKS = {
  name: {
    about: ["words"],
    lines: () => ["611"],
    answer: (rules) => resultName(plainVoice(rules), resultOf(rules, [6, 1, 1], true)),
  },
  stock: { about: ["chips"], answer: (rules) => String(newGame(rules).stock) },
  opening: {
    about: ["opening"],
    answer(rules) {
      const game = { ...rules, halves: 2 };
      return `${newGame(game).round?.kind} ${afterHalves(game, "A").position.round?.kind}`;
    },
  },
  laden: {
    about: ["laden"],
    answer: (rules) => yes(mustLoad({ ...newGame(rules), round: during(rules, [], "waiting").round }, newTurn("B"))),
  },

  gameEnd: gameEnd("ABB"),
  otherGameEnd: gameEnd("AAB"),
  gameStarter: {
    about: ["gameStarter"],
    answer: (rules) => yes(starterOf(afterHalves(rules, "BBB").position) === "B"),
  },
  widow: {
    about: ["widow"],
    answer(rules) {
      const game: Rules = { ...rules, halves: 2, final: false, lastTwoHalvesLose: false, lustwurf: "free" };
      const { after } = judged(game, ["643", "642", "532"]);
      const halves = eventsOf(
        after,
        [..."AB"].map((player) => ({ type: "concede", player })),
      );
      return after.widow ?? halves.find((event) => event.type === "widow")?.player ?? "nobody";
    },
  },

  finalStock: {
    about: ["finalChips", "halves", "final"],
    answer(rules) {
      const { position } = afterHalves(rules, "ABA");
      return position.finalists ? String(position.stock) : "";
    },
  },
  finalStarter: {
    about: ["finalStarter", "halves", "final", "opening", "nextStarter"],
    answer(rules) {
      const finals = ["ABA", "ABC"]
        .map((losers) => afterHalves(rules, losers).position)
        .filter(({ finalists }) => finalists);
      const isEarlier = (position: Position) =>
        starterOf(position) === position.coasters.find((one) => position.finalists?.includes(one));
      return yes(finals.length > 0 && finals.every(isEarlier));
    },
  },

  holdAny: { about: ["holdOnlyOnes"], lines: () => ["532"], answer: (rules) => yes(mayKeep(rules, "532", "h--")) },
  turnSixes: {
    about: ["turnSixes", "sixesFirstThrowOnly"],
    lines: () => ["663"],
    answer: (rules) => ["663", "532 663"].map((line) => yes(mayKeep(rules, line, "t--"))).join(" "),
  },
  threeSixes: {
    about: ["turnSixes", "onesFromThreeSixes"],
    lines: () => ["666"],
    answer: (rules) => yes(mayKeep(rules, "666", "tt-")),
  },
  pickUp: {
    about: ["heldStayOut"],
    lines: () => ["531 1+42"],
    answer: (rules) => yes(mayKeep(rules, "531 1+42", "---")),
  },

  thirdThrow: {
    about: ["dark", "starterChoosesDark"],
    lines: () => ["531 1+42 1+00"],
    answer(rules) {
      const { round } = during(rules, ["531 1+42 1+00"], "covered");
      if (isDarkRound(rules, round)) return "dark";
      const [starter] = round.turns;
      const left = starter && { ...round, turns: [{ ...starter, dark: "choice" as const }] };
      return left && isDarkRound(rules, left) ? "choice" : "open";
    },
  },
  stopEarly: {
    about: ["mustUseLimit"],
    lines: () => ["532 642", "611"],
    answer: (rules) => yes(movesOf(during(rules, ["532 642", "611"], "open"), "B").stand),
  },
  stopUnseen: {
    about: ["standUnseen", "dark", "starterChoosesDark", "mustUseLimit"],
    answer(rules) {
      // A starter who chooses may always stop unseen, so there it is asked of the next player, in a dark round.
      if (!rules.starterChoosesDark) return yes(mayStopUnseen(rules, during(rules, ["000"], "covered").round));
      const position = during(rules, ["532 000", "000"], "covered");
      const turns = position.round.turns.map((turn, at) =>
        at === 0 ? { ...turn, step: "dark" as const, dark: "choice" as const } : turn,
      );
      return yes(movesOf({ ...position, round: { ...position.round, turns } }, "B").stand);
    },
  },

  schockOut: takes(["schockOut"], ["111", "643"], true),
  jule: takes(["jule421"], ["421", "643"], true),
  juleOnTop: takes(["jule421", "jule421Top"], ["421", "111"]),
  juleByHand: takes(["jule421", "jule421ByHand"], ["442 42+1", "532 665"]),
  jette: takes(["top221"], ["221", "643"], true),

  bySum: takes(["plainBySum"], ["622", "553"]),
  general: takes(["generalByHand"], ["442 44+4", "532 665"]),
  strasse: takes(["strasseByHand"], ["542 54+3", "532 665"]),
  schock2: takes(["schock2BeatsGeneral"], ["211", "666"]),

  equals: {
    about: ["ties", "mustUseLimit"],
    lines: equalLines,
    answer: (rules) => judged(rules, equalLines(rules)).verdict?.winner ?? "again",
  },
  koenigswurf: {
    about: ["koenigswurf"],
    lines: () => ["532 111"],
    answer: (rules) =>
      [2, 3].map((limit) => yes(isKoenigswurf(rules, resultOf(rules, [1, 1, 1], true), limit, limit))).join(" "),
  },
  lustwurf: {
    about: ["lustwurf", "mustUseLimit"],
    lines: () => ["642 532", "643 653"],
    answer(rules) {
      const events = eventsOf(during(rules, ["642 532", "643"], "open"), [{ type: "shake", player: "B", keep: "---" }]);
      return events.some(({ type }) => type === "lustwurf") ? rules.lustwurf : "free";
    },
  },

  shortStock: pays(["shortStock"], { stock: 2, chips: [6, 3, 2] }),
  emptyStock: pays(["emptyStock"], { stock: 0, chips: [7, 4, 2] }),
  nextStarter: startsNext({ stock: 5, chips: [0, 0, 8] }),
  laterStarter: startsNext({ stock: 0, chips: [2, 3, 8] }),

  honecker: {
    about: ["honecker"],
    lines: () => ["221"],
    answer(rules) {
      const lift: Action = { type: "lift", player: "A", faces: [2, 2, 1] };
      const counts = (actions: readonly Action[]) =>
        yes(eventsOf(during(rules, ["000"], "covered"), actions).some(({ type }) => type === "honecker"));
      return `${counts([lift])} ${counts([lift, { type: "stand", player: "A" }])}`;
    },
  },
  hattrick: {
    about: ["honecker", "kappenhattrick"],
    answer(rules) {
      const events = eventsOf(newGame(rules), Array(3).fill({ type: "call", player: "A", what: "honecker" }));
      return yes(events.some((event) => event.type === "honecker" && event.hattrick));
    },
  },
  /** The engine does not hear people, so this one is the switch itself. */
  titles: { about: ["titles"], answer: (rules) => yes(rules.titles) },
} as const satisfies Record<string, Ask>;

export type AskKey = keyof typeof ASKS;

/** One screen of the finder. It waits for those that it comes `after`, whose answers change what it shows. */
export const SITUATIONS = {
  start: { asks: ["name", "stock", "opening", "laden"] },
  game: { asks: ["gameEnd", "otherGameEnd", "gameStarter", "widow"] },
  final: { asks: ["finalStock", "finalStarter"], after: ["start", "game", "stock"] },
  holding: { asks: ["holdAny", "turnSixes", "threeSixes", "pickUp"] },
  stopping: { asks: ["thirdThrow", "stopEarly", "stopUnseen"] },
  best: { asks: ["schockOut", "jule", "juleOnTop", "jette"] },
  jule: { asks: ["juleByHand"], after: ["best"] },
  ranking: { asks: ["bySum", "general", "strasse", "schock2"] },
  equals: { asks: ["equals", "koenigswurf", "lustwurf"], after: ["stopping"] },
  stock: { asks: ["shortStock", "emptyStock", "nextStarter", "laterStarter"] },
  customs: { asks: ["honecker", "hattrick", "titles"] },
} as const satisfies Record<string, { asks: readonly AskKey[]; after?: readonly string[] }>;

export type SituationKey = keyof typeof SITUATIONS;
