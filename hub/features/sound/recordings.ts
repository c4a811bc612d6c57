import { SOUND_NAMES, type SoundName } from "../../api/sound.ts";
import type { Media } from "../../files/media.ts";
import type { Run } from "../../runtime/workers.ts";
import type { JOBS } from "./worker.ts";

/** Each sound as a WAV file. Synthesising one takes a tenth of a second, so it happens once, and beside the table. */
export class Recordings {
  readonly #made = new Map<SoundName, Uint8Array<ArrayBuffer>>();

  constructor(
    private readonly media: Media,
    private readonly run: Run<typeof JOBS>,
  ) {}

  /** `stem` is a sound's name, or that of one of the club's own files without its ending. */
  async wavOf(stem: string): Promise<Uint8Array<ArrayBuffer>> {
    const sound = SOUND_NAMES.find((name) => name === stem);
    if (!sound) return this.media.read(`${stem}.wav`);
    const wav = this.#made.get(sound) ?? (await this.run("wavOf", sound));
    this.#made.set(sound, wav);
    return wav;
  }
}
