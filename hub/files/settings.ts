// How the club wants its hub to look and sound. Play depends on none of it.

import * as v from "valibot";
import { nameKey } from "../../shared/rules/name.ts";
import { MemberNumber } from "../api/members.ts";
import { type IdentityView, OwnWordsSchema } from "../api/routes/identity.ts";
import { type OwnSound, SOUND_NAMES, type SoundSettings, SoundSettingsSchema } from "../api/sound.ts";
import { type Facts, flat } from "./lineage.ts";
import { MediaName } from "./media.ts";
import { ifPossible } from "./safe-write.ts";
import { StoredFile, type StoredFormat, storedFormat } from "./stored.ts";

export type Sounds = SoundSettings & { readonly own: readonly OwnSound[] };

/** What is missing has never been chosen. */
interface Chosen {
  readonly identity?: IdentityView;
  readonly sounds?: Sounds;
  readonly speaker?: boolean;
  readonly network?: string | null;
}

const Identity = v.object({
  name: v.nullable(v.string()),
  crest: v.optional(v.nullable(MediaName), null),
  portraits: v.optional(v.array(v.object({ name: v.string(), member: MemberNumber, file: MediaName })), []),
  words: v.optional(OwnWordsSchema, {}),
});

const SoundsSchema = v.object({
  ...SoundSettingsSchema.entries,
  own: v.array(
    v.object({ sound: v.picklist(SOUND_NAMES), name: v.nullable(v.string()), member: MemberNumber, file: MediaName }),
  ),
});

const ChosenSchema = v.partial(
  v.object({ identity: Identity, sounds: SoundsSchema, speaker: v.boolean(), network: v.nullable(v.string()) }),
);

export const soundKey = ({ sound, name }: OwnSound) => `${sound} ${nameKey(name ?? "")}`;

/** The speaker and the network are the laptop's own. */
function factsOf({ identity, sounds }: Chosen): Facts {
  const { portraits = [], words, ...looks } = identity ?? {};
  const { own = [], ...playing } = sounds ?? {};
  return {
    ...{ ...flat("identity", looks), ...flat("word", words), ...flat("sounds", playing) },
    ...flat("portrait", Object.fromEntries(portraits.map(({ name, file }) => [nameKey(name), file]))),
    ...flat("sound", Object.fromEntries(own.map((one) => [soundKey(one), one.file]))),
  };
}

export const SETTINGS_FILE: StoredFormat<Chosen> = {
  ...storedFormat("settings.json", ChosenSchema),
  shared: { keys: /^(identity|word|portrait|sounds?)\//, factsOf },
  joins: [
    storedFormat(
      "identity.json",
      v.pipe(
        Identity,
        v.transform((identity) => ({ identity })),
      ),
    ),
    storedFormat(
      "own-sounds.json",
      v.pipe(
        SoundsSchema,
        v.transform((sounds) => ({ sounds })),
      ),
    ),
    storedFormat("sound.json", v.pick(ChosenSchema, ["speaker"])),
    storedFormat("network.json", v.pick(ChosenSchema, ["network"])),
  ],
};

export class Settings extends StoredFile<Chosen> {
  constructor(data: string) {
    super(data, SETTINGS_FILE, {});
  }

  /** Nothing while the file is damaged, which is no reason to keep a club from playing. A change then names the damage. */
  get readable(): Chosen | undefined {
    return ifPossible(() => this.content);
  }
}
