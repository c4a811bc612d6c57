import { signal } from "@preact/signals";
import { addressOf } from "../kit/hub/address.ts";

/** Long enough to spare the click of a wave that is cut off. */
const CUT_S = 0.03;
/** A browser that will not resume never says so. One that will is done by then, even with a Bluetooth box. */
const RESUME_MS = 600;

/** A piece that is later than this belongs to no throw. A noise never waits. */
const LOADING_MS = 3000;

const within = (ms: number, work: unknown) => Promise.race([work, new Promise((over) => setTimeout(over, ms))]);

/** A sound cuts short only the last one on its own track. */
type Track = "piece" | "cup" | "chips" | "room";

/** Plays the hub's sounds in a page, by their files' names. */
export class Jukebox {
  /** False while the browser waits for a click before it makes any sound. */
  readonly allowed = signal(false);
  readonly #context = new AudioContext();
  readonly #records = new Map<string, AudioBuffer>();
  readonly #asked = new Map<string, Promise<unknown>>();
  readonly #playing = new Map<Track, { source: AudioBufferSourceNode; gain: GainNode }>();
  /** Sounds add up, and this keeps the sum from clipping. */
  readonly #limiter = new DynamicsCompressorNode(this.#context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
  #wanted: readonly string[] = [];

  constructor() {
    this.#limiter.connect(this.#context.destination);
    // Without this, the silent switch of an iPhone or iPad mutes Web Audio.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
    this.#context.onstatechange = () => {
      this.allowed.value = this.#context.state === "running";
      // A suspended sound would go on, long after its throw, at the next click.
      if (!this.allowed.value) this.stop();
      void this.wake();
    };
    this.allowed.value = this.#context.state === "running";
  }

  /** The first time, it takes a click or a key press. After a rest, most browsers ask for none. */
  async wake(): Promise<void> {
    if (this.#context.state !== "running") await this.#context.resume().catch(() => {});
  }

  /** Fetches what is still missing. One that fails is tried again by the next call. */
  load(files = this.#wanted): void {
    this.#wanted = files;
    for (const sound of files.filter((name) => !this.#asked.has(name))) {
      const loading = fetch(addressOf("/sounds/:file", { file: sound }))
        .then(async (response) => this.#context.decodeAudioData(await response.arrayBuffer()))
        .then((buffer) => this.#records.set(sound, buffer))
        .catch(() => this.#asked.delete(sound));
      this.#asked.set(sound, loading);
    }
  }

  /** Whether it is playing. */
  async play(sound: string, level: number, track: Track = "piece", afterS = 0): Promise<boolean> {
    this.load(this.#wanted.includes(sound) ? this.#wanted : [...this.#wanted, sound]);
    await within(RESUME_MS, this.wake());
    if (track === "piece" && !this.#records.has(sound)) await within(LOADING_MS, this.#asked.get(sound));
    const buffer = this.#records.get(sound);
    if (!buffer || this.#context.state !== "running") return false;
    this.stop(track);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    const gain = new GainNode(this.#context, { gain: level });
    source.connect(gain).connect(this.#limiter);
    source.onended = () => gain.disconnect();
    source.start(this.#context.currentTime + afterS);
    this.#playing.set(track, { source, gain });
    return true;
  }

  stop(only?: Track): void {
    const now = this.#context.currentTime;
    for (const [track, { source, gain }] of this.#playing) {
      if (only && track !== only) continue;
      gain.gain.setTargetAtTime(0, now, CUT_S / 5);
      source.stop(now + CUT_S);
      this.#playing.delete(track);
    }
  }

  close(): void {
    void this.#context.close();
  }
}
