import { CreateGameReducer, InitializeGame, ProcessGameConfig } from "boardgame.io/dist/cjs/internal.js";
import { game as rules } from "./game.js";

const MOVES_A_MATCH = 120;
const game = ProcessGameConfig(rules);
const reduce = CreateGameReducer({ game });
const start = InitializeGame({ game, numPlayers: 2 });

/** Plays a match on the bare reducer, without client, store or log, and gives the number of moves. */
export function playMatch() {
  let state = start;
  for (let move = 0; move < MOVES_A_MATCH; move++) {
    state = reduce(state, {
      type: "MAKE_MOVE",
      payload: { type: "roll", args: [], playerID: state.ctx.currentPlayer },
    });
  }
  if (state._stateID !== MOVES_A_MATCH) throw new Error("The peer refused a move");
  return MOVES_A_MATCH;
}
