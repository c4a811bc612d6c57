// What the pages know of the hub's sounds.

import * as v from "valibot";
import type { Owned } from "./members.ts";

/** The band's pieces. The hub calls for them, and a new one cuts the last one short. */
export const PIECES = ["honecker", "schockOut", "hattrick", "jule", "half", "final", "game", "durchmarsch"] as const;
/** The table's noises. A display makes them from what it shows, over whatever else is playing. */
export const NOISES = ["rattle", "slam", "lift", "deckel", "roll", "crowd"] as const;
export const SOUND_NAMES = [...PIECES, ...NOISES] as const;
export type Piece = (typeof PIECES)[number];
export type Noise = (typeof NOISES)[number];
export type SoundName = Piece | Noise;

/** Every sound is 16-bit mono at this rate. */
export const SAMPLE_HZ = 32_000;

export const SoundSettingsSchema = v.object({
  /** `quiet` is only the pieces for rare throws, and softly. `stadium` is louder than `pub`, and has a crowd. */
  loudness: v.picklist(["quiet", "pub", "stadium"]),
  /** Results are called aloud. */
  calls: v.boolean(),
});
export type SoundSettings = v.InferOutput<typeof SoundSettingsSchema>;

/** A club's own sound in place of the usual one: for one member, or without a name for everyone. */
export interface OwnSound extends Owned {
  readonly sound: SoundName;
  /** Under `/sounds/`. */
  readonly file: string;
}

/** The signal of the channel `sound`. */
export interface SoundSignal {
  readonly sound: Piece;
  /** The club's own file for it, if there is one. */
  readonly own?: string;
  /** The table at which it happened. */
  readonly place: number;
}

/** The hub machine's own speaker. */
export interface SpeakerView {
  /** The host has asked for it. */
  readonly on: boolean;
  /** The machine has a program that plays sound. */
  readonly available: boolean;
  /** None of those programs could play the last sound. */
  readonly failed: boolean;
}

/** The view of the channel `sound`. */
export interface SoundView extends SpeakerView, SoundSettings {
  readonly own: readonly OwnSound[];
  /** The tables whose screens have refused the last sound. */
  readonly silentAt: readonly number[];
  /** The tables that have a display. At any other, the phones play the pieces. */
  readonly displaysAt: readonly number[];
}
