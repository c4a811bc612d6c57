import { chooseMove } from "../../shared/bots/choose.ts";
import { startPosition } from "../../shared/rules/begin.ts";
import { thrownCount } from "../../shared/rules/keep.ts";
import { play } from "../../shared/rules/play.ts";
import { lastThrow, turnOf } from "../../shared/rules/position.ts";
import type { Rules } from "../../shared/rules/switches.ts";
import { seededDie } from "./seeded-die.ts";

/** Plays one game on the rules engine between bots of the given levels, and gives the seat of its loser. */
export function playGame(rules: Rules, levels: ("strong" | "simple")[], die: () => number): number {
  const players = levels.map((_, seat) => ({ name: String(seat), loads: true }));
  let position = startPosition(rules, players);
  let loser: number | undefined;
  function act(action) {
    const played = play(position, action);
    if (!played.ok) throw new Error(`${JSON.stringify(action)} was refused: ${played.refusal.rule}`);
    position = played.position;
    for (const event of played.events) if (event.type === "game") loser = Number(event.loser);
  }
  while (loser === undefined) {
    const before = position;
    for (const { name: player } of players) {
      const chosen = chooseMove(position, player, levels[Number(player)]);
      if (chosen?.move === "stand") act({ type: "stand", player });
      if (chosen?.move === "throw") {
        act({ type: "shake", player, keep: chosen.keep });
        act({ type: "slam", player });
      }
      if (chosen?.move === "lift") {
        const length = thrownCount(lastThrow(turnOf(position, player)).keep);
        act({ type: "lift", player, faces: Array.from({ length }, die) });
      }
    }
    if (position === before) throw new Error("No bot has a move");
  }
  return loser;
}

/** Wilson's 95 % interval. */
function interval(lost: number, games: number): number[] {
  const z = 1.96;
  const spread = z * Math.sqrt((lost * (games - lost)) / games + (z * z) / 4);
  return [-spread, spread].map((off) => (lost + (z * z) / 2 + off) / (games + z * z));
}

/** The share of games that one strong bot loses among simple ones. It moves one seat on after each game. */
export function duel(rules: Rules, games: number, players = 2) {
  const die = seededDie(`${rules.extends} ${players}`);
  let lost = 0;
  for (let game = 0; game < games; game++) {
    const levels = Array.from({ length: players }, (_, seat) => (seat === game % players ? "strong" : "simple"));
    if (playGame(rules, levels, die) === game % players) lost++;
  }
  return { games, lost: lost / games, interval95: interval(lost, games) };
}
