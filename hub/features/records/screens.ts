import type { Replay, ReplayView } from "../../api/replay.ts";
import type { Pace } from "../../play/table/pace.ts";
import { Changes } from "../../runtime/changes.ts";

type Showing = Omit<ReplayView, "onDisplay">;

const STEP_MS = 1500;
const VERDICT_MS = 20_000;
/** A replay that the host has paused and forgotten must not cover the table for ever. */
const PAUSED_MS = 120_000;

/** The replay that each table's display shows. It is no part of the game, so a restart forgets it. */
export class Screens {
  readonly #shown = new Map<number, { view: Showing; timer: NodeJS.Timeout | undefined }>();
  readonly #changes = new Changes();
  #showings = 0;

  /** Where there are no pauses, only the host moves a replay on. */
  constructor(private readonly pace: Pace) {}

  viewAt(place: number): Showing | null {
    this.#changes.watch();
    return this.#shown.get(place)?.view ?? null;
  }

  start(place: number, replay: Replay): void {
    this.#show(place, { ...replay, showing: ++this.#showings, step: 1, playing: true });
  }

  /** False if no replay is shown there. */
  goTo(place: number, step: number, playing: boolean): boolean {
    const view = this.viewAt(place);
    if (view) this.#show(place, { ...view, step: Math.min(Math.max(step, 1), view.lastStep), playing });
    return view !== null;
  }

  end(place: number): void {
    clearTimeout(this.#shown.get(place)?.timer);
    if (this.#shown.delete(place)) this.#changed(place);
  }

  endAll(): void {
    for (const place of this.#shown.keys()) this.end(place);
  }

  #show(place: number, view: Showing): void {
    clearTimeout(this.#shown.get(place)?.timer);
    const goesOn = view.playing && view.step < view.lastStep;
    const next = () => (goesOn ? this.goTo(place, view.step + 1, true) : this.end(place));
    const ms = this.pace.of(goesOn ? STEP_MS : view.playing ? VERDICT_MS : PAUSED_MS);
    this.#shown.set(place, { view, timer: ms > 0 ? setTimeout(next, ms).unref() : undefined });
    this.#changed(place);
  }

  #changed(place: number): void {
    this.pace.pause(place, this.#shown.has(place));
    this.#changes.note();
  }
}
