import type { Round } from "../../../shared/rules/position.ts";
import type { Parsed } from "../../api/contract.ts";
import { refuse } from "../../api/problems.ts";
import type { Replay, ReplayView } from "../../api/replay.ts";
import type { Parts } from "../../parts.ts";
import { Attendance } from "../../runtime/attendance.ts";
import { Changes } from "../../runtime/changes.ts";

type FindRound = (asked: Parsed<"POST /api/replay/start">) => Promise<{ place: number; replay: Replay }>;

interface Showing {
  readonly view: Omit<ReplayView, "onDisplay">;
  /** The live round that it covers. Any player's move makes a new one, and then the replay gives way. */
  readonly covers: Round | null | undefined;
  timer?: NodeJS.Timeout;
}

const STEP_MS = 1500;
const VERDICT_MS = 20_000;
/** A replay that the host has paused and forgotten must not cover the table for ever. */
const PAUSED_MS = 120_000;

/** The video referee. It is no part of the game, so a restart forgets what is shown. Returns how to stop. */
export function startReplays({ router, live, events, evenings, pace }: Parts, findRound: FindRound) {
  /** By the table's place. */
  const shown = new Map<number, Showing>();
  const changes = new Changes();
  const displays = new Attendance<number>();
  let showings = 0;

  function end(place: number): void {
    clearTimeout(shown.get(place)?.timer);
    if (!shown.delete(place)) return;
    pace.pause(place, false);
    changes.note();
  }

  function show(place: number, { view, covers }: Showing, wantedStep: number, playing: boolean): void {
    const step = Math.min(Math.max(wantedStep, 1), view.lastStep);
    const showing: Showing = { view: { ...view, step, playing }, covers };
    const goesOn = playing && step < view.lastStep;
    const ms = pace.of(goesOn ? STEP_MS : playing ? VERDICT_MS : PAUSED_MS);
    // Where there are no pauses, only the host moves a replay on.
    if (ms > 0)
      showing.timer = setTimeout(() => (goesOn ? show(place, showing, step + 1, true) : end(place)), ms).unref();
    clearTimeout(shown.get(place)?.timer);
    shown.set(place, showing);
    pace.pause(place, true);
    changes.note();
  }

  const endAll = () => [...shown.keys()].forEach(end);
  events.on("evening", endAll).on("table", ({ place, state }) => {
    if (shown.get(place)?.covers !== state.position.round) end(place);
  });

  live.channel("replay", ({ place, display }) => ({
    key: String(place),
    view() {
      changes.watch();
      const showing = shown.get(place);
      return showing ? { ...showing.view, onDisplay: displays.places.includes(place) } : null;
    },
    close: display === undefined ? undefined : displays.attend(place),
  }));

  router.post("/api/replay/start", async (asked) => {
    const { place, replay } = await findRound(asked);
    const view = { ...replay, showing: ++showings, step: 1, playing: true };
    show(place, { view, covers: evenings.current?.tableAt(place)?.state.position.round }, 1, true);
    return { place };
  });
  router.post("/api/replay/step", ({ place, step, playing }) => {
    const showing = shown.get(place);
    if (!showing) throw refuse("noReplay");
    show(place, showing, step, playing);
  });
  router.post("/api/replay/end", ({ place }) => end(place));
  return endAll;
}
