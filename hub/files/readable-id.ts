import { createHash, randomBytes, randomInt } from "node:crypto";

/** Without the letters and digits that people mistake for each other, on a label or read aloud in a pub. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

/** Each letter is nearly five random bits. */
export function readableId(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join("");
}

/** For what must never be taken for another thing, on any hub. */
export const newUid = () => randomBytes(8).toString("hex");

/** Every hub arrives at the same for the same content. Stored uids were made by it, so it never changes. */
export const uidOf = (...content: unknown[]) =>
  createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 16);
