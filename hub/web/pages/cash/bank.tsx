import type { Bank } from "../../../api/club.ts";
import { DialogButton, DialogForm } from "../../kit/controls/dialog.tsx";
import { Field, type Typed } from "../../kit/controls/form.tsx";
import { inFours } from "../../kit/figures.ts";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

export function BankButton({ bank }: { bank: Bank | null }) {
  const t = words.value;
  const save = ({ holder = "", iban = "", bic }: Typed) => post("/api/club/bank", { holder, iban, bic });
  return (
    <DialogButton label={t.account}>
      <DialogForm onSubmit={save}>
        <p class="muted">{t.accountHelp}</p>
        <Field label={t.holder} name="holder" maxLength={70} defaultValue={bank?.holder} />
        <Field label="IBAN" name="iban" maxLength={70} defaultValue={inFours(bank?.iban ?? "")} />
        <Field label={t.bic} name="bic" maxLength={70} defaultValue={bank?.bic} />
      </DialogForm>
    </DialogButton>
  );
}
