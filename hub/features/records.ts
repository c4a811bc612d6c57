import type { Hub } from "../hub.ts";
import { openArchive } from "../record/archive.ts";
import { startReplays } from "../record/replay.ts";
import { recordRoutes } from "../record/routes.ts";

/** Game records, the check of the dice, and the video referee. */
export function start(hub: Hub): () => void {
  const evening = openArchive(hub);
  recordRoutes(hub.http, evening);
  return startReplays(hub, evening);
}
