import fc from "fast-check";
import { startPosition } from "../../../shared/rules/begin.ts";
import { withoutClashes } from "../../../shared/rules/house-rules.ts";
import { movesOf } from "../../../shared/rules/moves.ts";
import { play } from "../../../shared/rules/play.ts";
import { lastThrow, type Position, turnOf } from "../../../shared/rules/position.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";

const either = (...values) => fc.constantFrom(...values);

/** Every switch that bears on a turn or on who is lowest. */
export const anyRules = fc
  .record({
    laden: fc.boolean(),
    dark: fc.boolean(),
    starterChoosesDark: fc.boolean(),
    sixesFirstThrowOnly: fc.boolean(),
    plainBySum: fc.boolean(),
    jule421Top: fc.boolean(),
    jule421ByHand: fc.boolean(),
    standUnseen: fc.boolean(),
    mustUseLimit: either(false, false, true),
    holdOnlyOnes: either(false, false, true),
    heldStayOut: fc.boolean(),
    turnSixes: fc.boolean(),
    onesFromThreeSixes: either(1, 2),
    schockOut: either("sharp", 8),
    top221: either(0, 9),
    jule421: either(0, 7),
    generalByHand: fc.boolean(),
    strasseByHand: fc.boolean(),
    schock2BeatsGeneral: fc.boolean(),
    ties: either("fewerThrows", "byHand", "order"),
    koenigswurf: either("atLimit", "thirdThrow", "off"),
    shortStock: either("capped", "winnerTopsUp"),
    emptyStock: either("pass", "discard"),
  })
  .map((switches) => withoutClashes({ ...PRESETS.dementia, ...switches }));

export function played(position: Position, action): Position {
  const next = play(position, action);
  if (!next.ok) throw new Error(`${JSON.stringify(action)} was refused: ${next.refusal.rule}`);
  return next.position;
}

/** The first regular round, started by the first player, with nothing thrown. */
export function freshRound(rules, names: string[]): Position {
  const start = startPosition(
    rules,
    names.map((name) => ({ name, loads: false })),
  );
  return { ...start, round: { ...start.round, kind: "regular", limit: null } };
}

/** Plays steps such as "A --- 614" (throw and lift), "A -h-" (throw), "A 35" (lift) and "A stand". */
export function after(position: Position, ...steps: string[]): Position {
  return steps.reduce((before, step) => {
    const [player, ...words] = step.split(" ");
    return words.reduce((now, word) => {
      if (word === "stand") return played(now, { type: "stand", player });
      if (/^\d+$/.test(word)) return played(now, { type: "lift", player, faces: [...word].map(Number) });
      return played(played(now, { type: "shake", player, keep: word }), { type: "slam", player });
    }, before);
  }, position);
}

/** The position after each of `picks` has chosen among all legal actions and dice. */
export function wander(start: Position, picks: number[]): Position {
  return picks.reduce((position, pick) => {
    const actions = position.seats.flatMap(({ name: player }) => {
      const { keeps, slam, lift, stand } = movesOf(position, player);
      const thrown = lift && [...lastThrow(turnOf(position, player)).keep].filter((letter) => letter === "-");
      return [
        ...keeps.map((keep) => ({ type: "shake", player, keep })),
        ...(slam ? [{ type: "slam", player }] : []),
        ...(lift
          ? [{ type: "lift", player, faces: thrown.map((_, at) => (Math.floor(pick / 6 ** (at + 2)) % 6) + 1) }]
          : []),
        ...(stand ? [{ type: "stand", player }] : []),
      ];
    });
    return played(position, actions[pick % actions.length]);
  }, start);
}

export const anyPosition = (rules = anyRules) =>
  fc
    .tuple(rules, fc.integer({ min: 2, max: 4 }), fc.array(fc.noBias(fc.nat(10 ** 6)), { maxLength: 40, size: "max" }))
    .map(([some, players, picks]) => wander(freshRound(some, [..."ABCD"].slice(0, players)), picks));
