import { signal } from "@preact/signals-core";
import type { SoundSignal } from "../../api/sound.ts";

/** How long a screen has to say that it is playing, before the next in line is asked. */
const ANSWER_MS = 400;
/** A jingle that comes later than this belongs to no throw. */
const TOO_LATE_MS = 5000;

interface Cue {
  readonly signal: SoundSignal;
  readonly atMs: number;
  heard: boolean;
  refused: boolean;
}

interface Stage {
  askOtherScreens(signal: SoundSignal): void;
  askSpeaker(signal: SoundSignal): void;
}

/** Sees that a sound is heard where a table's browser refuses to play it: on another screen, or else from the speaker. */
export class StandIns {
  readonly #cues = new Map<number, Cue>();
  readonly #silent = signal<readonly number[]>([]);
  #stopped = false;

  constructor(private readonly stage: Stage) {}

  /** The tables at which a screen refused the last sound, and none of their own played it. */
  get silentAt(): number[] {
    return [...new Set(this.#silent.value)];
  }

  /** `heard`: the hub's speaker plays it in any case. */
  cue(signal: SoundSignal, heard: boolean): void {
    this.#cues.set(signal.place, { signal, atMs: performance.now(), heard, refused: false });
  }

  report(place: number, outcome: "played" | "refused" | "stoodIn" | "able"): void {
    if (outcome === "played" || outcome === "able") this.#silent.value = this.silentAt.filter((one) => one !== place);
    const cue = this.#cues.get(place);
    if (!cue || outcome === "able" || performance.now() - cue.atMs > TOO_LATE_MS) return;
    if (outcome !== "refused") cue.heard = true;
    if (outcome === "refused" && !cue.refused && !cue.heard) this.#silent.value = [...this.silentAt, place];
    if (outcome === "refused" && !cue.refused) void this.#standIn(cue);
  }

  stop(): void {
    this.#stopped = true;
  }

  async #standIn(cue: Cue): Promise<void> {
    cue.refused = true;
    const isWanted = () => !cue.heard && !this.#stopped && this.#cues.get(cue.signal.place) === cue;
    if (isWanted()) this.stage.askOtherScreens(cue.signal);
    await new Promise((over) => setTimeout(over, ANSWER_MS).unref());
    if (isWanted()) this.stage.askSpeaker(cue.signal);
  }
}
