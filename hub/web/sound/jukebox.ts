import { signal } from "@preact/signals";
import { SOUND_NAMES, type SoundName, soundPath } from "../../sound/view.ts";

/** Long enough to spare the click of a wave that is cut off. */
const CUT_S = 0.03;
/** What a browser takes as leave to make sound. */
const GESTURES = ["click", "keydown", "touchend"] as const;

/** Plays the hub's sounds in a page: one at a time, and now or never. */
export class Jukebox {
  /** False while the browser waits for a click before it makes any sound. */
  readonly allowed = signal(false);
  readonly #context = new AudioContext();
  readonly #records = new Map<SoundName, AudioBuffer>();
  readonly #closed = new AbortController();
  #playing: { source: AudioBufferSourceNode; gain: GainNode } | undefined;

  constructor() {
    // Without this, the silent switch of an iPhone or iPad mutes Web Audio.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
    this.#context.onstatechange = () => {
      this.allowed.value = this.#context.state === "running";
      // A suspended sound would go on, long after its throw, at the next click.
      if (!this.allowed.value) this.stop();
    };
    this.allowed.value = this.#context.state === "running";
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), { signal: this.#closed.signal });
  }

  wake(): void {
    if (!this.allowed.value) this.#context.resume().catch(() => {});
  }

  /** Fetches what is still missing. One that fails is tried again by the next call. */
  async load(): Promise<void> {
    const missing = SOUND_NAMES.filter((sound) => !this.#records.has(sound));
    await Promise.allSettled(
      missing.map(async (sound) => {
        const response = await fetch(soundPath(sound));
        this.#records.set(sound, await this.#context.decodeAudioData(await response.arrayBuffer()));
      }),
    );
  }

  play(sound: SoundName): void {
    const buffer = this.#records.get(sound);
    if (!buffer) void this.load();
    if (!buffer || !this.allowed.value) return;
    this.stop();
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    const gain = new GainNode(this.#context);
    source.connect(gain).connect(this.#context.destination);
    source.onended = () => gain.disconnect();
    source.start();
    this.#playing = { source, gain };
  }

  stop(): void {
    const now = this.#context.currentTime;
    this.#playing?.gain.gain.setTargetAtTime(0, now, CUT_S / 5);
    this.#playing?.source.stop(now + CUT_S);
    this.#playing = undefined;
  }

  close(): void {
    this.#closed.abort();
    void this.#context.close();
  }
}
