// What has changed between two views. A part that is the same object in both counts as unchanged without being looked
// at, so a view must never be altered once it has been shown.

import type { Replacement } from "../api/live.ts";

type Parts = Readonly<Record<string, unknown>>;

/** This deep, a part is small: it is quicker to send than to compare. */
const DEEPEST = 4;

const isRecord = (value: unknown): value is Parts =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const escaped = (key: string) => (/[~/]/.test(key) ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key);

/** The keys whose values differ, or `undefined` if one has come or gone. */
function changedKeys(before: Parts, after: Parts): string[] | undefined {
  const changed: string[] = [];
  let keys = 0;
  for (const key in after) {
    keys++;
    const old = before[key];
    const now = after[key];
    if (old === undefined ? now !== undefined || !(key in before) : now === undefined) return undefined;
    if (old !== now) changed.push(key);
  }
  return keys === Object.keys(before).length ? changed : undefined;
}

function compare(before: unknown, after: unknown, path: string, depth: number, patch: Replacement[]): void {
  if (depth < DEEPEST && Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    for (let at = 0; at < after.length; at++) {
      if (before[at] !== after[at]) compare(before[at], after[at], `${path}/${at}`, depth + 1, patch);
    }
    return;
  }
  const keys = depth < DEEPEST && isRecord(before) && isRecord(after) && changedKeys(before, after);
  if (!keys) patch.push({ op: "replace", path, value: after });
  else
    for (const key of keys)
      compare((before as Parts)[key], (after as Parts)[key], `${path}/${escaped(key)}`, depth + 1, patch);
}

export function patchBetween(before: unknown, after: unknown): Replacement[] {
  const patch: Replacement[] = [];
  if (before !== after) compare(before, after, "", 0, patch);
  return patch;
}
