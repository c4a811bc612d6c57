import type { Changes } from "../api/merge.ts";
import { CHANGE_NAMES } from "../domain/club-words.ts";
import { say } from "./language.ts";

export function printChanges(changes: Changes): void {
  for (const { kind, count, listed } of changes) {
    console.log(`  ${say(CHANGE_NAMES)[kind]}: ${count}`);
    if (count > listed.length) console.log("    …");
    for (const line of listed) console.log(`    ${say(line)}`);
  }
}
