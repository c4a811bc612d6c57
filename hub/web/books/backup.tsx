import "./books.css";
import { useSignal } from "@preact/signals";
import { dateOf } from "../chronicle/format.ts";
import { noteChange, useAsked } from "../kit/asked.ts";
import { notify } from "../kit/controls/notices.tsx";
import { download } from "../kit/hub/request.ts";
import { words } from "./words.ts";

/** For the host: when the last backup was made, and the button for the next. As a `reminder` it shows only while one is due. */
export function BackUp({ reminder = false }: { reminder?: boolean }) {
  const t = words.value;
  const { view } = useAsked("/api/backup", {});
  const packing = useSignal(false);
  async function backUp(): Promise<void> {
    packing.value = true;
    if (await download("/api/backup").then(noteChange)) notify(t.backedUp, "good");
    packing.value = false;
  }
  if (!view || (reminder && !view.due)) return null;
  const { made, evenings, due } = view;
  return (
    <section class={`card row backed-up no-print ${due ? "reminder" : ""}`}>
      <p class="grow">{made ? t.lastBackup(dateOf(made), evenings) : t.neverBackedUp}</p>
      <button type="button" class="primary" disabled={packing.value} onClick={backUp}>
        {packing.value ? t.backingUp : t.backUp}
      </button>
    </section>
  );
}
