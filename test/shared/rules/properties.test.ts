import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRecord } from "../../../shared/record/write.ts";
import { movesOf } from "../../../shared/rules/moves.ts";
import { play } from "../../../shared/rules/play.ts";
import { accepted } from "../record/small.ts";
import { naiveReferee } from "./naive-referee.ts";
import { anyPlan, anyPreset, anyRestlessPlan, MAX_STEPS, playAtRandom } from "./random-play.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function checkChips({ rules, finalists, stock, discarded, seats }) {
  const piles = [stock, discarded, ...seats.map((seat) => seat.chips)];
  const whole = piles.every((pile) => Number.isInteger(pile) && pile >= 0);
  if (!whole || sum(piles) !== (finalists ? rules.finalChips : rules.chips)) throw new Error(`Piles of ${piles}`);
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

test("with a preset, 13 chips are accounted for after every move, and a half ends with all 13 on its loser", () => {
  fc.assert(
    fc.property(anyPlan(anyPreset), (plan) => {
      const { events } = playAtRandom(plan, checkChips);
      const told = events.filter(({ type }) => type === "round" || type === "half");
      for (const [at, event] of told.entries()) {
        if (event.type !== "half") continue;
        expect(told[at - 1].chips.filter(([, chips]) => chips > 0)).toEqual([[event.loser, 13]]);
      }
    }),
    { numRuns: 40 },
  );
});

test("under any house rules, and whoever comes and goes, every chip is accounted for and every game ends", () => {
  fc.assert(
    fc.property(fc.oneof(anyPlan(), anyRestlessPlan), (plan) => playAtRandom(plan, checkChips).steps < MAX_STEPS),
    { numRuns: 200 },
  );
});

test("an action is accepted exactly when it is offered, and neither a move nor a refusal changes the old position", () => {
  const keeps = ["---", "-__", "h--", "-h-", "hh-", "t--", "-t-", "tt-", "th-", "hhh", "--", ""];
  fc.assert(
    fc.property(anyRestlessPlan, (plan) => {
      let step = 0;
      playAtRandom(plan, (position) => {
        frozen(position);
        if (step++ % 10 !== 0) return;
        for (const player of [...position.seats.map((seat) => seat.name), "nobody"]) {
          const moves = movesOf(position, player);
          const ok = (action) => play(position, { player, ...action }).ok;
          const lifts = [[2], [2, 3], [2, 3, 5]].filter((faces) => ok({ type: "lift", faces })).length;
          const agrees =
            keeps.every((keep) => ok({ type: "shake", keep }) === moves.keeps.includes(keep)) &&
            ok({ type: "slam" }) === moves.slam &&
            ok({ type: "stand" }) === moves.stand &&
            lifts === Number(moves.lift);
          if (!agrees) throw new Error(`${player} is offered ${JSON.stringify(moves)}`);
        }
      });
    }),
    { numRuns: 40 },
  );
});

test("a position holds no face of a die that is under a cup", () => {
  const covered = ({ step }) => ["shaking", "covered", "dark"].includes(step);
  fc.assert(
    fc.property(anyPlan(), (plan) => {
      playAtRandom(plan, ({ round }) => {
        for (const { keep, dice } of round.turns.filter(covered).map((turn) => turn.throws.at(-1))) {
          if (dice.some((face, at) => face > 0 !== "ht".includes(keep[at]))) throw new Error(`${keep} shows ${dice}`);
        }
      });
    }),
    { numRuns: 30 },
  );
});

test("a second referee, written plainly from the rules, reaches the same verdict", () => {
  fc.assert(
    fc.property(anyPlan(), (plan) => {
      const evening = playAtRandom(plan);
      const record = makeRecord({ ...evening, proof: undefined });
      const { verdict } = accepted(record);
      expect(verdict.games.length).toBeGreaterThanOrEqual(2);
      expect({ ...naiveReferee(plan.rules, evening.players, record), verified: false }).toEqual(verdict);
    }),
    { numRuns: 200 },
  );
});
