import type { Texts } from "../words/language.ts";
import { Refused } from "../words/refused.ts";

/** Why a record is refused. Thrown inside this folder only; `referee` returns it as a value. */
export class Fault extends Refused {
  constructor(
    texts: Texts,
    /** Set where the line at fault is not the one being read. */
    readonly line?: number,
  ) {
    super(texts);
  }
}

const QUOTED_LENGTH = 40;

/** A piece of the record, short and without control characters, so that a terminal shows it as text. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd")}"`;
}
