import { useSignal } from "@preact/signals";
import type { Bank } from "../../../api/club.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { inFours } from "../../kit/figures.ts";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

export function BankButton({ bank }: { bank: Bank | null }) {
  const t = words.value;
  const open = useSignal(false);
  async function save(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (field: keyof Bank) => String(form.get(field));
    if (await post("/api/club/bank", { holder: text("holder"), iban: text("iban"), bic: text("bic") }))
      open.value = false;
  }
  const fields = [
    ["holder", t.holder, bank?.holder],
    ["iban", "IBAN", bank && inFours(bank.iban)],
    ["bic", t.bic, bank?.bic],
  ] as const;
  return (
    <>
      <button type="button" onClick={() => (open.value = true)}>
        {t.account}
      </button>
      {open.value && (
        <Dialog title={t.account} onClose={() => (open.value = false)}>
          <form class="stack" onSubmit={save}>
            <p class="muted">{t.accountHelp}</p>
            {fields.map(([name, label, value]) => (
              <label key={name} class="field">
                {label}
                <input name={name} autocomplete="off" maxLength={70} defaultValue={value ?? ""} />
              </label>
            ))}
            <button type="submit" class="primary">
              {t.save}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
