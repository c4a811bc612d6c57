import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";
import { say } from "./language.ts";

const CANCELLED = { de: "Abgebrochen. Es wurde nichts geändert.", en: "Cancelled. Nothing was changed." };

export const isAttended = () => Boolean(process.stdin.isTTY && process.stderr.isTTY);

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

/** Anything but a yes cancels the command. */
export async function confirm(prompt: Texts): Promise<void> {
  if (!/^\s*[jy]/i.test(await question(`${say(prompt)} `))) throw new Refused(CANCELLED);
}
