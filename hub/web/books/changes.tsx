import "./books.css";
import { LIMITS } from "../../api/limits.ts";
import type { Changes } from "../../api/merge.ts";
import { CHANGE_NAMES } from "../../domain/club-words.ts";
import { notify } from "../kit/controls/notices.tsx";
import { tryGet, upload } from "../kit/hub/request.ts";
import { language, say } from "../kit/language.ts";

/** So few are shown without a tap. */
const FEW = 3;
const POLL_MS = 250;

const TOO_LARGE = {
  de: "Diese Datei ist zu groß für die Seite. Nimm den Befehl knobel restore oder knobel merge.",
  en: "This file is too large for the page. Use the command knobel restore or knobel merge.",
};

/** Hands a backup to the hub, which says whose it is. A refusal is shown, and gives undefined. */
export async function lookAt(file: File) {
  return file.size > LIMITS.restoreBytes ? void notify(TOO_LARGE) : upload("/api/backup/file", file);
}

/** Resolves once the hub is back with the restored or joined club. */
export async function reopened(): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const answer = await tryGet("/api/backup", {});
    if (answer.ok && !answer.value.reopening) return;
  }
}

export function ChangeList({ changes }: { changes: Changes }) {
  return (
    <div class="changes">
      {changes.map(({ kind, count, listed }) => (
        <details key={kind} open={count <= FEW && kind !== "renumbered"}>
          <summary>
            {CHANGE_NAMES[language.value][kind]} <b>{count}</b>
          </summary>
          <ul class="bullets">
            {count > listed.length && <li>…</li>}
            {listed.map((line, at) => (
              <li key={at}>{say(line)}</li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
