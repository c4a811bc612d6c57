import type { Changes } from "../api/merge.ts";
import { CHANGE_NAMES } from "../domain/club-words.ts";
import { question } from "../flash/questions.ts";
import { language, say } from "./language.ts";

export const isAttended = () => Boolean(process.stdin.isTTY && process.stderr.isTTY);

export function printChanges(changes: Changes): void {
  for (const { kind, count, listed } of changes) {
    console.log(`  ${CHANGE_NAMES[language][kind]}: ${count}`);
    if (count > listed.length) console.log("    …");
    for (const line of listed) console.log(`    ${line[language]}`);
  }
}

export async function agrees(prompt: string): Promise<boolean> {
  return /^[jy]/i.test(await question(`${prompt} ${say({ de: "[j/N]", en: "[y/N]" })} `));
}
