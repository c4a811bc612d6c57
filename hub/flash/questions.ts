import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { Refused } from "../../shared/words/refused.ts";

export const CANCELLED = { de: "Abgebrochen. Es wurde nichts geändert.", en: "Cancelled. Nothing was changed." };

/** Asks on the terminal. A `secret` is not shown as it is typed. */
export async function question(prompt: string, secret = false): Promise<string> {
  let shown = true;
  const output = new Writable({ write: (chunk, _, done) => process.stderr.write(shown ? chunk : "", () => done()) });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  const ended = new Promise<never>((_, reject) => {
    terminal.on("close", () => reject(new Refused(CANCELLED)));
  });
  try {
    const answer = terminal.question(prompt);
    await new Promise((flushed) => output.write("", flushed));
    shown = !secret;
    return await Promise.race([answer, ended]);
  } finally {
    if (secret) process.stderr.write("\n");
    terminal.close();
  }
}
