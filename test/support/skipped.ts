import type { Reporter } from "vitest/node";

const MARK = "Skipped the tests ";

/** Notes a group of tests that cannot run here, and how to run it. */
export function skipping(which: string, how: string): undefined {
  console.warn(`${MARK}${which}. To run them, ${how}.`);
}

export const isSkipNote = (log: string) => log.includes(MARK);

/** Ends a run with one line for each such group. */
export function skippedGroups(): Reporter {
  const notes = new Set<string>();
  return {
    onUserConsoleLog({ content }) {
      for (const line of content.split("\n").filter(isSkipNote)) notes.add(line);
    },
    onTestRunEnd() {
      for (const note of [...notes].sort()) console.log(note);
    },
  };
}
