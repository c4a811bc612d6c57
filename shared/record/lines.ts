import { withoutMarks } from "../rules/name.ts";

export interface Line {
  /** Counted from 1, with comments and empty lines. */
  readonly number: number;
  /** Never empty; without its comment, and with single spaces. */
  readonly text: string;
}

const END_OF_DOS_FILE = "\u001a";
const NEEDS_TIDYING = /[^!-~ ]|#| {2}/;

function tidy(raw: string): string {
  if (!NEEDS_TIDYING.test(raw)) return raw.trim();
  const [content = ""] = raw.split("#", 1);
  return withoutMarks(content).replace(/\s+/g, " ").trim();
}

/** The lines that say something. */
export function* linesOf(record: string): Generator<Line, undefined> {
  const whole = record.endsWith(END_OF_DOS_FILE) ? record.slice(0, -1) : record;
  const lineEnd = /\r\n?|[\n\u0085\u2028\u2029]|$/g;
  for (let number = 1, start = 0; start < whole.length; number++, start = lineEnd.lastIndex) {
    const end = lineEnd.exec(whole)?.index;
    const text = end === start ? "" : tidy(whole.slice(start, end));
    if (text !== "") yield { number, text };
  }
}

/** What stands before and after the first colon. */
export function splitAtColon(text: string): readonly [label: string, rest: string] | undefined {
  const at = text.indexOf(":");
  return at < 0 ? undefined : [text.slice(0, at).trimEnd(), text.slice(at + 1).trimStart()];
}
