import { signal } from "@preact/signals-core";
import type { Round } from "../../../shared/rules/position.ts";
import type { Parsed } from "../../api/contract.ts";
import { refuse } from "../../api/problems.ts";
import type { Replay } from "../../api/replay.ts";
import type { Live } from "../../http/live.ts";
import type { Router } from "../../http/router.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { PlayEvents } from "../../play/events.ts";
import type { Pace } from "../../play/table/pace.ts";
import { Screens } from "./screens.ts";

export interface ReplaySurroundings {
  readonly evenings: Evenings;
  readonly events: PlayEvents;
  readonly router: Router;
  readonly live: Live;
  readonly pace: Pace;
}

type FindRound = (asked: Parsed<"POST /api/replay/start">) => Promise<{ place: number; replay: Replay }>;

/** The video referee: the host's routes, and the channel that the displays follow. Returns how to stop. */
export function startReplays(surroundings: ReplaySurroundings, findRound: FindRound): () => void {
  const { router, live, events, evenings, pace } = surroundings;
  const screens = new Screens(pace);
  /** The place of each display. */
  const displays = signal<readonly { place: number }[]>([]);
  /** The live round that each replay covers. Any player's move makes a new one, and then the replay gives way. */
  const covered = new Map<number, Round | null | undefined>();

  live.channel("replay", ({ place, display }) => {
    const own = { place };
    if (display !== undefined) displays.value = [...displays.value, own];
    function view() {
      const shown = screens.viewAt(place);
      return shown && { ...shown, onDisplay: displays.value.some((one) => one.place === place) };
    }
    return { key: String(place), view, close: () => (displays.value = displays.value.filter((one) => one !== own)) };
  });
  events.on("table", (table) => {
    if (covered.get(table.place) !== table.state.position.round) screens.end(table.place);
  });
  events.on("evening", () => screens.endAll());

  router.post("/api/replay/start", async (asked) => {
    const { place, replay } = await findRound(asked);
    covered.set(place, evenings.current?.tableAt(place)?.state.position.round);
    screens.start(place, replay);
    return { place };
  });

  router.post("/api/replay/step", ({ place, step, playing }) => {
    if (!screens.goTo(place, step, playing)) throw refuse("noReplay");
  });

  router.post("/api/replay/end", ({ place }) => screens.end(place));

  return () => screens.endAll();
}
