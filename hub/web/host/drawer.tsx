import { useSignal } from "@preact/signals";
import type { TableView } from "../../api/table.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { Icon } from "../kit/controls/icon.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { Chores } from "./chores.tsx";
import { words } from "./words.ts";

/** The host's button at a table or a seat. Nobody else sees it. */
export function HostDrawer({ table }: { table: TableView }) {
  const { title } = words.value;
  const open = useSignal(false);
  if (!isHost.value) return null;
  return (
    <>
      <button type="button" class="quiet host-button" aria-label={title} onClick={() => (open.value = true)}>
        <Icon name="crown" />
        <span>{title}</span>
      </button>
      {open.value && (
        <Dialog title={title} drawer onClose={() => (open.value = false)}>
          <Chores table={table} />
        </Dialog>
      )}
    </>
  );
}
