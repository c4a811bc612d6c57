import fc from "fast-check";
import { expect, test } from "vitest";
import { hearCup } from "../../../../hub/play/table/cup-action.ts";
import { offerFor } from "../../../../hub/play/table/cup-offer.ts";
import { facesOf } from "../../../../shared/proof.ts";
import { thrownCount } from "../../../../shared/rules/keep.ts";
import { Refused } from "../../../../shared/words/refused.ts";
import { cup, PHONE, tableInMemory } from "../../../support/table.ts";

const DEVICES = { A: cup("a"), B: cup("s"), C: cup("s"), D: PHONE };
const NAMES = Object.keys(DEVICES);
const RULES = [
  {},
  { extends: "classic" },
  { extends: "jule" },
  { starterChoosesDark: true, ties: "rethrow", plainBySum: true },
  { lustwurf: "chip", standUnseen: true, honecker: "finalResult" },
];

/** Moves are tried whether or not they are allowed, so that refusals are compared too. */
const Attempt = fc.record({
  who: fc.nat(),
  what: fc.constantFrom(
    "legal",
    "legal",
    "legal",
    "legal",
    "legal",
    "legal",
    "throw",
    "lift",
    "stand",
    "back",
    "undo",
    "away",
  ),
  pick: fc.nat(),
});

function perform({ table, person, move, undo }, { who, what, pick }, noise) {
  const able = table.view.people.filter(({ moves }) => moves.keeps.length > 0 || moves.slam || moves.lift);
  const { name, moves, device, hasCup } = what === "legal" ? able[who % able.length] : person(NAMES[who % 4]);
  if (what === "undo") return table.view.undo && undo();
  if (what === "away") return table.act({ type: "seat", player: name, change: { away: pick % 2 === 0 } });
  if (what !== "legal") return move(name, what, { noise });
  if (moves.stand && pick % 3 === 0) return move(name, "stand");
  if (moves.lift) return move(name, "lift");
  const keep = moves.keeps[pick % moves.keeps.length];
  if (!device.cup || !hasCup) return move(name, "throw", { keep, noise });
  const offer = offerFor(table, device.cup);
  if (!moves.slam) return hearCup(table, device.cup, { t: "shake", permit: offer.permit, keep, noise });
  const dice = facesOf(offer.noise, offer.ticket, thrownCount(offer.keep)).join("");
  return hearCup(table, device.cup, { t: "slam", permit: offer.permit, dice });
}

/** Everything that leaves the table after each attempt, but for the exchange with the cup that rolls. */
function observe(rules, attempts, noiseOf) {
  const game = tableInMemory(DEVICES, rules);
  const seen = attempts.map((attempt, at) => {
    const [entries, published] = [game.entries.length, game.published.length];
    let answer: unknown;
    try {
      answer = perform(game, attempt, noiseOf(at));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      answer = error.body;
    }
    const offers = ["a", "s"].map((id) => ({ ...offerFor(game.table, id), noise: undefined }));
    const events = game.published.slice(published).map((some) => some.filter(({ type }) => type !== "rolled"));
    const actions = game.entries.slice(entries).map(({ action }) => action);
    const { view } = game.table;
    return { outside: JSON.stringify({ answer, view, offers, events }), actions };
  });
  return { game, seen };
}

const noise = (at, variant = 0) => (at * 2 + variant).toString(16).padStart(16, "0");
const Play = fc.tuple(fc.constantFrom(...RULES), fc.array(Attempt, { minLength: 40, maxLength: 120 }));

test("two games that differ only in one covered throw look the same until it is lifted", () => {
  let hiddenSteps = 0;
  fc.assert(
    fc.property(Play, fc.nat(), ([rules, attempts], which) => {
      const { seen } = observe(rules, attempts, noise);
      const rolls = seen.flatMap(({ actions }, at) => (actions.some((action) => action.noise) ? [at] : []));
      fc.pre(rolls.length > 0);
      const changed = rolls[which % rolls.length];
      const other = observe(rules, attempts, (at) => noise(at, Number(at === changed))).seen;
      const { player } = seen[changed].actions[0];
      const isLift = ({ actions }, at) =>
        at >= changed && actions.some((a) => a.type === "lift" && a.player === player);
      const lifted = seen.findIndex(isLift);
      const until = lifted < 0 ? seen.length : lifted;
      hiddenSteps += until - changed;
      for (let at = 0; at < until; at++) expect(other[at].outside).toBe(seen[at].outside);
    }),
  );
  expect(hiddenSteps).toBeGreaterThan(300);
});

test("whatever is tried, someone can move, the chips add up, and a restart gives the same table", () => {
  fc.assert(
    fc.property(Play, ([rules, attempts]) => {
      const { table, restarted } = observe(rules, attempts, noise).game;
      const { stock, discarded, seats } = table.view.position;
      expect(seats.reduce((sum, seat) => sum + seat.chips, stock + discarded)).toBe(13);
      expect(table.view.people.some(({ permit }) => permit !== "")).toBe(true);
      expect(restarted().view).toEqual(table.view);
    }),
  );
});

test("a permit that has ended never comes back", () => {
  fc.assert(
    fc.property(Play, ([rules, attempts]) => {
      const views = observe(rules, attempts, noise).seen.map(({ outside }) => JSON.parse(outside).view);
      for (const index of NAMES.keys()) {
        const runs = views.map(({ people }) => people[index].permit).filter((id, at, all) => id && id !== all[at - 1]);
        expect(new Set(runs).size).toBe(runs.length);
      }
    }),
    { numRuns: 40 },
  );
});
