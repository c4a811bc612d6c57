// Moves a second in one process: the rules engine and the peer's reducer, in alternating slices.
import { pathToFileURL } from "node:url";
import { chooseMove } from "../../../shared/bots/choose.ts";
import { type Action, movesOf, type Position, PRESETS, play, startPosition } from "../../../shared/index.ts";
import { thrownCount } from "../../../shared/rules/keep.ts";
import { hasMove } from "../../../shared/rules/moves.ts";
import { lastThrow, turnOf } from "../../../shared/rules/position.ts";
import { median } from "../rig/figures.ts";
import { PEER } from "../rig/peer.ts";
import { seededDie } from "../seeded-die.ts";

const GAMES = 10;
const SLICES = 20;
const SLICE_MS = 150;
const PLAYERS = [..."ABCDEF"].map((name) => ({ name, loads: true }));
const die = seededDie("engine");

function nextAction(position: Position): Action {
  const player = PLAYERS.find(({ name }) => hasMove(movesOf(position, name))).name;
  if (movesOf(position, player).slam) return { type: "slam", player };
  const choice = chooseMove(position, player, "simple");
  if (choice.move === "throw") return { type: "shake", player, keep: choice.keep };
  if (choice.move === "stand") return { type: "stand", player };
  const length = thrownCount(lastThrow(turnOf(position, player)).keep);
  return { type: "lift", player, faces: Array.from({ length }, die) };
}

/** Whole games of six players. They are chosen beforehand, since choosing is a bot's work and not the engine's. */
const evenings = Object.values(PRESETS).map((rules) => {
  const actions: Action[] = [];
  for (let position = startPosition(rules, PLAYERS); position.game <= GAMES; ) {
    actions.push(nextAction(position));
    position = play(position, actions.at(-1)).position;
  }
  return { rules, actions };
});

function playEvenings(): number {
  let moves = 0;
  for (const { rules, actions } of evenings) {
    let position = startPosition(rules, PLAYERS);
    for (const action of actions) position = play(position, action).position;
    if (position.game !== GAMES + 1) throw new Error("The games did not end");
    moves += actions.length;
  }
  return moves;
}

function perSecond(work: () => number): number {
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < SLICE_MS) moves += work();
  return (moves * 1000) / (performance.now() - start);
}

const { playMatch } = await import(pathToFileURL(`${PEER}/engine.js`).href);
const slices = Array.from({ length: 2 * SLICES }, () => [perSecond(playEvenings), perSecond(playMatch)]);
// The first half warms up the compiler.
const [engine, peer] = [0, 1].map((side) => median(slices.slice(SLICES).map((pair) => pair[side])));
console.log(JSON.stringify({ engine, peer }));
