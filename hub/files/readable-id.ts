import { randomBytes, randomInt } from "node:crypto";

/** Without the letters and digits that people mistake for each other, on a label or read aloud in a pub. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

/** Each letter is nearly five random bits. */
export function readableId(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join("");
}

/** For what must never be taken for another thing, on any hub. */
export const newUid = () => randomBytes(8).toString("hex");
