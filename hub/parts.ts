import type { WhoIs } from "./api/members.ts";
import type { Books } from "./books/books.ts";
import type { Settings } from "./files/settings.ts";
import type { Access } from "./http/access.ts";
import type { Live } from "./http/live.ts";
import type { Router } from "./http/router.ts";
import type { Evenings } from "./play/evening/evenings.ts";
import type { PlayEvents } from "./play/events.ts";
import type { Lobby } from "./play/lobby/lobby.ts";
import type { Pace } from "./play/table/pace.ts";
import type { Log } from "./runtime/log.ts";
import type { Workers } from "./runtime/workers.ts";

/** What every feature is handed. It takes those that it uses. */
export interface Parts {
  /** The data folder. */
  readonly data: string;
  readonly settings: Settings;
  readonly books: Books;
  readonly workers: Workers;
  readonly evenings: Evenings;
  readonly lobby: Lobby;
  readonly events: PlayEvents;
  readonly pace: Pace;
  readonly access: Access;
  readonly router: Router;
  readonly live: Live;
  readonly log: Log;
  /** By the hub's best clock. */
  now(): number;
}

/** What the roster does for a feature that gives people something of their own: a cup, a portrait or a sound. */
export interface Owners {
  whoIs(): WhoIs;
  addOwner(name: string): void;
}
