import { useSignal } from "@preact/signals";
import type { OwnFine, Trigger } from "../../../api/catalogue.ts";
import { MAX_FINE_NAME, MAX_PRICE_CENTS, TRIGGERS } from "../../../api/catalogue.ts";
import { centsIn, EuroField } from "../../books/euro-field.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { offerUndo } from "../../kit/controls/notices.tsx";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

/** Without a `fine`, it writes a new one. */
export function Edit({ fine, onClose }: { fine: OwnFine | undefined; onClose(): void }) {
  const t = words.value;
  const round = useSignal(fine?.round ?? false);
  const trigger = useSignal<Trigger>(fine?.trigger ?? "reported");
  async function save(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = { name: String(form.get("name")), trigger: trigger.value, cents: centsIn(form), round: round.value };
    if (await post("/api/club/fine", { id: fine?.id, ...typed })) onClose();
  }
  async function remove(gone: OwnFine): Promise<void> {
    if (!(await post("/api/club/fine/remove", { id: gone.id }))) return;
    onClose();
    offerUndo(t.removed(gone.name), () => post("/api/club/fine", gone));
  }
  return (
    <Dialog title={fine?.name ?? t.add} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {t.name}
          <input
            name="name"
            required
            maxLength={MAX_FINE_NAME}
            autocomplete="off"
            placeholder={t.example}
            defaultValue={fine?.name ?? ""}
          />
        </label>
        <label class="field">
          {t.when}
          <select value={trigger.value} onChange={(event) => (trigger.value = event.currentTarget.value as Trigger)}>
            {TRIGGERS.map((one) => (
              <option key={one} value={one}>
                {t.triggers[one]}
              </option>
            ))}
          </select>
        </label>
        <EuroField label={t.price} cents={fine?.cents} most={MAX_PRICE_CENTS} required={!round.value} />
        <label class="check">
          <input type="checkbox" checked={round.value} onChange={() => (round.value = !round.value)} />
          {t.round}
        </label>
        <button type="submit" class="primary">
          {t.save}
        </button>
      </form>
      {fine && (
        <button type="button" class="quiet" onClick={() => remove(fine)}>
          {t.remove}
        </button>
      )}
    </Dialog>
  );
}
