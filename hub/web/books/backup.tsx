import "./books.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { BackupState } from "../../api/routes/backup.ts";
import { dateOf } from "../chronicle/format.ts";
import { notify } from "../kit/controls/notices.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { download, tryGet } from "../kit/hub/request.ts";
import { words } from "./words.ts";

/** When the last backup was made, and the button for the next. As a `reminder` it shows only while one is due. */
export function BackUp({ reminder = false }: { reminder?: boolean }) {
  const t = words.value;
  const state = useSignal<BackupState>();
  const packing = useSignal(false);
  async function ask(): Promise<void> {
    const answer = await tryGet("/api/backup", {});
    if (answer.ok) state.value = answer.value;
  }
  useEffect(() => void (isHost.value && ask()), [isHost.value]);
  async function backUp(): Promise<void> {
    packing.value = true;
    if (await download("/api/backup")) notify({ de: t.backedUp, en: t.backedUp }, "good");
    packing.value = false;
    await ask();
  }
  if (!state.value || (reminder && !state.value.due)) return null;
  const { made, evenings, due } = state.value;
  return (
    <section class={`card row no-print ${due ? "reminder" : ""}`}>
      <p class="grow" style={{ flexBasis: "12rem" }}>
        {made ? t.lastBackup(dateOf({ opened: made }), evenings) : t.neverBackedUp}
      </p>
      <button type="button" class="primary" disabled={packing.value} onClick={backUp}>
        {packing.value ? t.backingUp : t.backUp}
      </button>
    </section>
  );
}
