import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { signal } from "@preact/signals-core";
import { messageOf } from "../../../shared/words/errors.ts";
import type { SpeakerView } from "../../api/sound.ts";
import { makeFolder } from "../../files/safe-write.ts";
import type { Settings } from "../../files/settings.ts";
import type { Log } from "../../runtime/log.ts";
import { findPlayers, PLAYER_NAMES, type SoundPlayer } from "./players.ts";

/** Longer than any piece: it ends a player that waits for a device. */
const PLAYER_LIMIT_MS = 15_000;

interface SpeakerOptions {
  readonly data: string;
  readonly settings: Settings;
  readonly log: Log;
  wavOf(sound: string): Uint8Array | Promise<Uint8Array>;
  /** `--speaker` or `--no-speaker`. Without either, the host's last choice holds. */
  readonly wanted?: boolean;
  readonly players?: readonly SoundPlayer[];
}

/** The hub machine's own speaker. It plays one sound at a time, and a new one cuts the last one short. */
export class Speaker {
  readonly #players: readonly SoundPlayer[];
  readonly #written = new Set<string>();
  readonly #on = signal(false);
  #forbidden: boolean;
  readonly #failed = signal(false);
  #playing = { cut: new AbortController(), over: Promise.resolve() };

  constructor(private readonly hub: SpeakerOptions) {
    const { settings, log, wanted, players = findPlayers() } = hub;
    this.#players = players;
    this.#forbidden = wanted === false;
    try {
      if (wanted !== undefined && wanted !== (settings.content.speaker ?? false))
        settings.insist({ speaker: wanted }, log);
      this.#on.value = settings.content.speaker ?? false;
      this.#forbidden ||= settings.content.speaker === false;
    } catch (error) {
      // The jingles are no reason to keep a club from playing.
      log.warn(messageOf(error));
      this.#on.value = wanted ?? false;
    }
    this.#warnIfMute();
  }

  get view(): SpeakerView {
    return { on: this.#on.value, available: this.#players.length > 0, failed: this.#failed.value };
  }

  turn(on: boolean): void {
    if (on === this.#on.value) return;
    this.hub.settings.change({ speaker: on });
    this.#on.value = on;
    this.#forbidden = !on;
    this.#failed.value = false;
    if (!on) this.#playing.cut.abort();
    this.#warnIfMute();
  }

  /** Resolves when the sound is over, cut short or has failed. It never rejects. */
  play(sound: string): Promise<void> {
    return this.#on.value ? this.#start(sound) : Promise.resolve();
  }

  /** Plays a sound that no screen would, unless the host has switched the speaker off. */
  standIn(sound: string): Promise<void> {
    return this.#forbidden ? Promise.resolve() : this.#start(sound);
  }

  #start(sound: string): Promise<void> {
    if (this.#players.length === 0) return Promise.resolve();
    const cut = new AbortController();
    this.#playing = { cut, over: this.silence().then(() => this.#perform(sound, cut.signal)) };
    return this.#playing.over;
  }

  silence(): Promise<void> {
    this.#playing.cut.abort();
    return this.#playing.over;
  }

  /** A player may be installed and still be of no use, such as paplay without its server. Then the next one tries. */
  async #perform(sound: string, signal: AbortSignal): Promise<void> {
    const causes: string[] = [];
    for (const { program, args } of this.#players) {
      if (signal.aborted) return;
      try {
        const playing = promisify(execFile)(program, [...args, await this.#fileOf(sound)], {
          signal,
          timeout: PLAYER_LIMIT_MS,
          killSignal: "SIGKILL",
        });
        const gone = new Promise((closed) => playing.child.once("close", closed));
        await playing.finally(() => gone);
        this.#failed.value = false;
        return;
      } catch (error) {
        causes.push(messageOf(error).trim());
      }
    }
    if (signal.aborted) return;
    if (!this.#failed.value) this.hub.log.warn(`The hub's speaker stays silent. ${causes.join(" ")}`);
    this.#failed.value = true;
  }

  /** afplay reads no pipe, so each sound is a file, written anew in each run. */
  async #fileOf(sound: string): Promise<string> {
    const folder = resolve(this.hub.data, "sounds");
    const path = join(folder, `${sound}.wav`);
    if (!this.#written.has(sound)) {
      makeFolder(folder);
      await writeFile(path, await this.hub.wavOf(sound));
      this.#written.add(sound);
    }
    return path;
  }

  #warnIfMute(): void {
    if (!this.#on.value || this.#players.length > 0) return;
    this.hub.log.warn(
      `The hub's speaker needs one of these programs, and none is installed: ${PLAYER_NAMES.join(", ")}.`,
    );
  }
}
