import fc from "fast-check";
import { expect, test } from "vitest";
import { newPerson } from "../../../../hub/api/person.ts";
import { recordOf, verdictOf } from "../../../../hub/features/records/export.ts";
import { thrownCount } from "../../../../shared/rules/keep.ts";
import { lastThrow, turnOf } from "../../../../shared/rules/position.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { Refused } from "../../../../shared/words/refused.ts";
import { accepted } from "../../../shared/record/small.ts";
import { anyRules, chance } from "../../../shared/rules/random-play.ts";
import { cup, KEYPAD, PHONE, SEED, tableInMemory } from "../../../support/table.ts";

function exported(game, closed: boolean) {
  const history = { notes: [], header: { rules: game.table.state.position.rules, seed: SEED }, closed };
  return { record: recordOf(history, game.history()), verdict: verdictOf(history, game.history()) };
}

const NAMES = ["Anna", "Weiß", "rules", "__proto__", "🎲"];

/** One thing that happens on a bad evening. Most are moves; what the table refuses changes nothing. */
function anything({ table, move, undo }, { below, pick }, devices) {
  const player = pick(NAMES);
  const odd = [
    () => table.act({ type: "join", player, person: newPerson(player, pick(devices)) }),
    () => table.act({ type: "join", player, person: newPerson(player, pick(devices), "Kassenwart") }),
    () => table.act({ type: "leave", player }),
    () => table.act({ type: "concede", player }),
    () => table.act({ type: "seat", player, change: { device: pick(devices), away: below(3) === 0 } }),
    () => table.act({ type: "wig", ceremony: pick(["silence", "song", null]) }),
    () => table.act({ type: "fine", player, offence: pick(["talking", "notSinging", "title"]), reporter: null }),
    () => table.act({ type: "pardon", fine: table.view.fines.at(-1)?.id }),
    () => move(pick(table.view.people).name, "back"),
    () => table.view.undo && undo(),
    () => Array.from({ length: below(8) }, () => table.view.undo && undo()),
  ];
  const able = table.view.people.filter(({ moves }) => moves.keeps.length > 0 || moves.slam || moves.lift);
  if (able.length === 0 || below(10) === 0) return pick(odd)();

  const { name, moves, device } = pick(able);
  const faces = (keep) => Array.from({ length: thrownCount(keep) }, () => pick([1, 1, 2, 2, 3, 6]));
  if (moves.stand && below(2) === 0) return move(name, "stand");
  if (moves.lift) return move(name, "lift", { faces: faces(lastThrow(turnOf(table.view.position, name)).keep) });
  if (moves.slam) return move(name, "throw");
  const keep = pick(moves.keeps);
  if (device.kind === "keypad") return move(name, "throw", { keep, faces: pick([null, faces(keep)]) });
  return move(name, pick(["shake", "throw"]), { keep, noise: String(below(1e9)).padStart(16, "0") });
}

test("an evening with undo, coming and going and typed dice exports a record that gets the hub's own verdict", () => {
  const formats = fc.constantFrom(
    undefined,
    undefined,
    undefined,
    { kind: "strikes", halves: 9 },
    { kind: "knockout" },
  );
  const keywords = new Set();
  fc.assert(
    fc.property(anyRules, formats, fc.boolean(), fc.noBias(fc.nat()), (rules, format, leather, seed) => {
      const dice = chance(seed);
      const devices = [PHONE, cup("a"), cup("b"), ...(leather ? [KEYPAD] : [])];
      const game = tableInMemory(
        Object.fromEntries(NAMES.slice(0, 4).map((name) => [name, dice.pick(devices)])),
        rules,
        format,
      );
      for (let step = 1; step <= 400; step++) {
        try {
          anything(game, dice, devices);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
        }
        if (step % 200 !== 0) continue;
        for (const closed of [false, true]) {
          const { record, verdict } = exported(game, closed);
          expect(accepted(record).verdict).toEqual(verdict);
          if (!leather) expect(verdict.verified).toBe(closed);
          if (closed) expect(verdict.halves).toEqual(game.table.view.lostHalves);
          if (closed) expect(verdict.kapp).toBe(game.table.view.position.kapp.wearer);
          for (const [keyword] of record.matchAll(/^@\w+/gm)) keywords.add(keyword);
        }
      }
    }),
    { numRuns: 50 },
  );
  const rare = ["@void", "@join", "@leave", "@concede", "@honecker", "@unseen", "@fine", "@wig", "@title", "@format"];
  expect([...keywords]).toEqual(expect.arrayContaining(rare));
});

test("before the evening is closed, a record gives away no seed, no noise and nothing of the round in play", () => {
  const records = ["221", "111"].map((dice) => {
    const game = tableInMemory({ A: PHONE, B: PHONE });
    game.opening({ A: "431", B: "532" });
    game.cover("B", dice);
    game.open("A", "221");
    return exported(game, false);
  });
  expect(records[0]).toEqual(records[1]);
  expect(records[0].verdict.honeckers).toEqual([]);
  expect(records[0].record).toMatch(
    /^rules: dementia\nplayers: A, B\n@version 1\n@fingerprint \w{64}\n\nA: 431\nB: 532\n$/,
  );
});

test("an undone throw stays in the record as void, and so does one that was never lifted", () => {
  const game = tableInMemory({ A: PHONE, B: PHONE }, PRESETS.classic);
  game.cover("A", "111");
  game.undo();
  game.opening({ A: "431", B: "532" });
  game.cover("B", "666");
  const body = exported(game, true)
    .record.replace(/\/\w{16}/g, "")
    .split("\n\n")
    .slice(1);
  expect(body).toEqual(["@void A: 1\n@proof 2\nA: 431\n@proof 1\nB: 532", "@void B: 2\n"]);
});
