// Updates over the air. These messages do not depend on PROTOCOL_VERSION, so a hub can update a cup that it cannot play with.

import type { Sha256 } from "./dice.ts";
import { KEY_DIGITS, toHex } from "./keys.ts";

/** Bytes of a file in one message. The cup holds several copies of it at once, beside the updater. */
export const CHUNK_BYTES = 256;

export type UpdateToCup =
  /** `files` is `describeFile` of each file, with spaces between them. Offering a build again resumes its download. */
  | { t: "update"; id: string; files: string }
  /** `data` is base64. */
  | { t: "chunk"; id: string; file: string; at: number; data: string };

/**
 * `restarting`: verified, and about to be tried.
 * `damaged`: what was stored is not what was offered. `full`: Storage has no room, which `knobel flash` cures.
 */
export type UpdateResult = "restarting" | "damaged" | "full";

export type UpdateFromCup =
  { t: "fetch"; id: string; file: string; at: number } | { t: "updated"; id: string; result: UpdateResult };

/** Name, length and hash, with colons between them. */
export function describeFile(sha256: Sha256, name: string, bytes: string): string {
  return name + ":" + bytes.length + ":" + toHex(sha256(bytes), KEY_DIGITS);
}
