import { createHash } from "node:crypto";
import type { Sha256 } from "../../shared/cup/dice.ts";

/** Latin-1, since the cup's strings hold one byte a character. */
export const sha256: Sha256 = (bytes) => createHash("sha256").update(bytes, "latin1").digest();
