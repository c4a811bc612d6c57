// What the pages get to see of the hub as a whole.

import type { Rules } from "../../shared/rules/switches.ts";
import type { Texts } from "../../shared/words/language.ts";
import type { CupStatus } from "./cups.ts";
import type { PaceSettings } from "./pace.ts";
import type { Person } from "./person.ts";

/** The people and rules of the next evening. */
export interface LobbyView {
  /** In seat order. */
  readonly people: readonly Person[];
  readonly rules: Rules;
  readonly pace: PaceSettings;
}

export interface EveningView {
  readonly id: string;
  /** Unlike the number, no other club, demonstration or restored backup has it. */
  readonly uid: string;
  readonly kind: "club" | "tournament";
  readonly rules: Rules;
  /** SHA-256 of the secret seed from which every die of the evening follows. */
  readonly fingerprint: string;
}

/** The channel `hub`. */
export interface HubView {
  /** Where a phone on the same network finds the hub. */
  readonly address: string;
  /** What a code carries behind `#in=`, to let in whoever scans it. */
  readonly invitation: string;
  readonly lobby: LobbyView;
  /** Null while the lobby is open. */
  readonly evening: EveningView | null;
  /** The id of the evening that was closed last. */
  readonly lastEvening: string | null;
  readonly cups: readonly CupStatus[];
  /** Why play has stopped: the journal cannot be written, or it is damaged and can be set aside. */
  readonly fault: {
    readonly code: "unwritable" | "damaged";
    readonly texts: Texts;
    /** The journal is intact, but the rules now judge it differently. It can be closed as it was played. */
    readonly closable: boolean;
  } | null;
}

/** The channel `phone`. */
export interface PhoneView {
  /** Whom this phone speaks for. */
  readonly name: string | null;
  /** That player's table; null in the lobby, and for someone who is not at a tournament's final table. */
  readonly place: number | null;
  /** For a phone without a seat: the people whose name no phone has taken. */
  readonly free: readonly Person[];
  /** And the names of the others. */
  readonly taken: readonly string[];
  /** Those of them that a phone has, and that the host can give to this one. */
  readonly held: readonly string[];
  /** The name that this phone has asked the host for. */
  readonly asked: string | null;
}

/** A phone that asks the host for a name. */
export interface Knock {
  readonly phone: string;
  readonly name: string;
  readonly play: boolean;
}
