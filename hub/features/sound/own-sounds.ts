import * as v from "valibot";
import { hasNewOwner, MemberNumber, withOwners } from "../../api/belongings.ts";
import { LIMITS } from "../../api/limits.ts";
import type { WhoIs } from "../../api/members.ts";
import { isSameName, parseName } from "../../api/names.ts";
import { refuse } from "../../api/problems.ts";
import type { OwnSound, SoundName, SoundSettings } from "../../api/sound.ts";
import { SAMPLE_HZ, SOUND_NAMES, SoundSettingsSchema } from "../../api/sound.ts";
import { Media, MediaName } from "../../files/media.ts";
import { ifPossible } from "../../files/safe-write.ts";
import { StoredFile, storedFormat } from "../../files/stored.ts";
import { wavAround } from "./wav.ts";

type Choices = SoundSettings & { readonly own: readonly OwnSound[] };

export const OWN_SOUNDS_FILE = storedFormat<Choices>(
  "own-sounds.json",
  v.object({
    ...SoundSettingsSchema.entries,
    own: v.array(
      v.object({ sound: v.picklist(SOUND_NAMES), name: v.nullable(v.string()), member: MemberNumber, file: MediaName }),
    ),
  }),
);

const USUAL: Choices = { loudness: "pub", calls: false, own: [] };
const filesOf = (own: readonly OwnSound[]) => own.map(({ file }) => file);

/** How the club wants its table to sound. */
export class OwnSounds {
  readonly media: Media;
  readonly #file: StoredFile<Choices>;

  constructor(
    data: string,
    private readonly whoIs: () => WhoIs,
  ) {
    this.media = new Media(data);
    this.#file = new StoredFile(data, OWN_SOUNDS_FILE, USUAL);
  }

  /** A damaged file is no reason for silence. The doctor names it, and so does the next change. */
  get view(): Choices {
    let choices = USUAL;
    ifPossible(() => (choices = this.#file.content));
    ifPossible(() => (choices = { ...choices, own: withOwners(choices.own, this.whoIs()) }));
    return choices;
  }

  noteNewOwners(): void {
    const { own } = this.view;
    ifPossible(() => hasNewOwner(this.#file.content.own, own) && this.#file.change({ own }));
  }

  change(settings: Partial<SoundSettings>): void {
    this.#file.change(settings);
  }

  /** It takes bare samples and makes the file itself, so whatever is sent stays a sound. Null removes one. */
  put(sound: SoundName, typed: string | null, samples: Uint8Array | null): void {
    const before = withOwners(this.#file.content.own, this.whoIs());
    const name = typed === null ? null : parseName(typed, []);
    const others = before.filter((one) => one.sound !== sound || !isSameName(one.name ?? "", name ?? ""));
    const seconds = (samples?.length ?? 2) / 2 / SAMPLE_HZ;
    if (seconds === 0 || seconds > LIMITS.soundSeconds || (samples?.length ?? 0) % 2 === 1) throw refuse("badSound");
    if (samples && others.length >= LIMITS.ownSounds) throw refuse("tooManySounds");
    const own = samples ? [...others, { sound, name, file: this.media.put(wavAround(samples), "wav") }] : others;
    this.#file.change({ own: withOwners(own, this.whoIs()) });
    this.media.release(filesOf(before), filesOf(own));
  }
}
