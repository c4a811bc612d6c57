import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import type { OwnSound, SoundName } from "../../api/sound.ts";
import { SAMPLE_HZ } from "../../api/sound.ts";
import { isSameName, parseName } from "../../domain/names.ts";
import { hasNewOwner, withOwners } from "../../domain/owners.ts";
import { Media } from "../../files/media.ts";
import { ifPossible } from "../../files/safe-write.ts";
import type { Settings, Sounds } from "../../files/settings.ts";
import type { Owners } from "../../parts.ts";
import { wavAround } from "./wav.ts";

const USUAL: Sounds = { loudness: "pub", calls: false, own: [] };
const filesOf = (own: readonly OwnSound[]) => own.map(({ file }) => file);

/** How the club wants its table to sound. */
export class OwnSounds {
  readonly media: Media;

  constructor(
    data: string,
    private readonly settings: Settings,
    private readonly owners: Owners,
  ) {
    this.media = new Media(data);
  }

  get #stored(): Sounds {
    return this.settings.readable?.sounds ?? USUAL;
  }

  get view(): Sounds {
    const { own } = this.#stored;
    return { ...this.#stored, own: ifPossible(() => withOwners(own, this.owners.whoIs())) ?? own };
  }

  noteNewOwners(): void {
    const { own } = this.view;
    ifPossible(() => hasNewOwner(this.#stored.own, own) && this.change({ own }));
  }

  change(part: Partial<Sounds>): void {
    this.settings.change({ sounds: { ...this.#stored, ...part } });
  }

  /** It takes bare samples and makes the file itself, so whatever is sent stays a sound. Null removes one. */
  put(sound: SoundName, typed: string | null, samples: Uint8Array | null): void {
    const before = withOwners(this.#stored.own, this.owners.whoIs());
    const name = typed === null ? null : parseName(typed, []);
    const others = before.filter((one) => one.sound !== sound || !isSameName(one.name ?? "", name ?? ""));
    const seconds = (samples?.length ?? 2) / 2 / SAMPLE_HZ;
    if (seconds === 0 || seconds > LIMITS.soundSeconds || (samples?.length ?? 0) % 2 === 1) throw refuse("badSound");
    if (samples && others.length >= LIMITS.ownSounds) throw refuse("tooManySounds");
    if (samples && name !== null) this.owners.addOwner(name);
    const own = samples ? [...others, { sound, name, file: this.media.put(wavAround(samples), "wav") }] : others;
    this.change({ own: withOwners(own, this.owners.whoIs()) });
    this.media.release(filesOf(before), filesOf(own));
  }
}
