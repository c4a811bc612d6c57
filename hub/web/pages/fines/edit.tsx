import { useSignal } from "@preact/signals";
import { MAX_FINE_NAME, MAX_PRICE_CENTS, type OwnFine, type Trigger } from "../../../api/catalogue.ts";
import { centsIn, EuroField } from "../../books/fields.tsx";
import { DialogForm, useClose } from "../../kit/controls/dialog.tsx";
import { Check, Field, Select, type Typed } from "../../kit/controls/form.tsx";
import { offerUndo } from "../../kit/controls/notices.tsx";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

/** Without a `fine`, it writes a new one. */
export function Edit({ fine }: { fine?: OwnFine }) {
  const t = words.value;
  const close = useClose();
  const round = useSignal(fine?.round ?? false);
  const trigger = useSignal<Trigger>(fine?.trigger ?? "reported");
  const save = ({ name = "", ...typed }: Typed) =>
    post("/api/club/fine", { id: fine?.id, name, trigger: trigger.value, cents: centsIn(typed), round: round.value });
  async function remove(gone: OwnFine): Promise<void> {
    if (!(await post("/api/club/fine/remove", { id: gone.id }))) return;
    close();
    offerUndo(t.removed(gone.name), () => post("/api/club/fine", gone));
  }
  return (
    <>
      <DialogForm onSubmit={save}>
        <Field
          label={t.name}
          name="name"
          required
          maxLength={MAX_FINE_NAME}
          placeholder={t.example}
          defaultValue={fine?.name}
        />
        <Select label={t.when} value={trigger.value} options={t.triggers} onChoose={(one) => (trigger.value = one)} />
        <EuroField label={t.price} cents={fine?.cents} most={MAX_PRICE_CENTS} required={!round.value} />
        <Check label={t.round} checked={round.value} onTick={(ticked) => (round.value = ticked)} />
      </DialogForm>
      {fine && (
        <button type="button" class="quiet" onClick={() => remove(fine)}>
          {t.remove}
        </button>
      )}
    </>
  );
}
