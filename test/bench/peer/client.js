import { Client } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { game } from "./game.js";

/** A match's log is copied at every move, so a long match would slow the peer down. */
const MOVES_A_MATCH = 120;

function until(client, test) {
  return new Promise((resolve) => {
    if (test(client.getState())) resolve();
    else {
      const leave = client.subscribe((state) => {
        if (!test(state)) return;
        resolve();
        queueMicrotask(() => leave());
      });
    }
  });
}

/** Two players and a display, each with boardgame.io's own client on a WebSocket of its own. */
export async function peerTable(server) {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  // The display joins first, so that the server tells it first.
  const clients = [undefined, "0", "1"].map((playerID) =>
    Client({ game, playerID, matchID: "0", debug: false, multiplayer: SocketIO({ server, socketOpts }) }),
  );
  const [display, ...players] = clients;
  for (const client of clients) {
    client.start();
    await until(client, (state) => state !== null);
  }
  let matches = 0;

  /** From the move leaving one socket to the update arriving at the display's. Neither client's work is counted. */
  async function roll() {
    const { ctx, _stateID } = display.getState();
    const mover = players[ctx.currentPlayer];
    let sentMs;
    let shownMs;
    mover.transport.socket.offAnyOutgoing().onAnyOutgoing(() => (sentMs = performance.now()));
    display.transport.socket.offAny().onAny(() => (shownMs = performance.now()));
    mover.moves.roll();
    await Promise.all(clients.map((client) => until(client, (state) => state._stateID > _stateID)));
    return shownMs - sentMs;
  }

  async function nextMatch() {
    matches++;
    for (const client of clients) {
      client.updateMatchID(String(matches));
      await until(client, (state) => state?._stateID === 0);
    }
  }

  return {
    async prepare() {
      if (display.getState()._stateID >= MOVES_A_MATCH) await nextMatch();
      await roll();
      return roll;
    },
    close() {
      for (const client of clients) client.stop();
    },
  };
}
