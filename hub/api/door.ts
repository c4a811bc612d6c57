// Who is in, and who wants to come in. docs/door.md tells the whole.

/** What these take and give would let a listener act as the host or as a cup, so a page sends and gets it encrypted. */
export const SECRET_PATHS: readonly string[] = [
  "/api/backup",
  "/api/backup/file",
  "/api/restore",
  "/api/cups/wifi",
  "/api/cups/hotspot",
  "/api/door/key",
];

/** What a page needs to speak as the host. */
export interface Challenge {
  /** Every proof names it. It lasts at least `CHALLENGE_MS`, and never past a restart. */
  readonly challenge: string;
  /** An X25519 key that serves for one new host's device. */
  readonly publicKey: string;
}

export const CHALLENGE_MS = 5 * 60_000;

/** The channel `door`: all that a device learns before it is in. */
export interface DoorView {
  readonly isIn: boolean;
  /** What it shows for the host to confirm. Null once it is in, or was turned away. */
  readonly code: string | null;
}

export interface Visitor {
  readonly id: string;
  readonly code: string;
  /** Such as `TV` or `iPhone`, as its browser says. */
  readonly label: string;
}

export interface DeviceLine {
  readonly id: string;
  /** As for a visitor, or the name of a program that has a key. */
  readonly label: string;
  readonly since: string;
  readonly isHost: boolean;
  /** Whose seats it holds now. */
  readonly players: readonly string[];
}

/** The channel `devices`. */
export interface DevicesView {
  readonly waiting: readonly Visitor[];
  /** The newest first. */
  readonly devices: readonly DeviceLine[];
  /** The id of the one that asks. */
  readonly own: string | null;
}
