import { Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "./game.js";

// Its own `run` would listen on every address, and adds only the lobby.
const { app, db } = Server({ games: [game], origins: false });
await db.connect();
const server = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
