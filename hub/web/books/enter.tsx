import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { EARLIEST_DAY } from "../../api/calendar.ts";
import { type EntryKind, MAX_ENTRY_CENTS, MAX_ENTRY_TEXT } from "../../api/cash.ts";
import type { Input } from "../../api/contract.ts";
import { KIND_NAMES } from "../../domain/club-words.ts";
import { DialogButton, DialogForm } from "../kit/controls/dialog.tsx";
import { Check, Field, type Typed } from "../kit/controls/form.tsx";
import { offerUndo } from "../kit/controls/notices.tsx";
import { post } from "../kit/hub/request.ts";
import { today } from "../kit/hub/tell-time.ts";
import { language } from "../kit/language.ts";
import { centsIn, DayField, EuroField } from "./fields.tsx";
import { words } from "./words.ts";

export function strike(target: string, struck = true, text = "") {
  return post("/api/cash/strike", { target, struck, text, day: today() });
}

/** Enters something, and offers to strike it out again. False if the hub has not taken it. */
export async function enter(entry: Input<"POST /api/cash/enter">): Promise<boolean> {
  const entered = await post("/api/cash/enter", { day: today(), ...entry });
  if (entered) offerUndo(words.value.entered, () => strike(entered.id));
  return entered !== undefined;
}

/** For an entry's `id`. A browser has `randomUUID` only over HTTPS. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

interface Props {
  kind: EntryKind;
  /** Whose statement it is on. */
  name?: string;
  /** What the amount begins as, and for `drinks` the most rounds. */
  cents?: number;
  rounds?: number;
}

/** It stays open until the hub has answered, and trying again enters once. */
function EntryForm({ kind, name, cents, rounds: owed = 99 }: Props) {
  const t = words.value;
  const id = useRef(newId()).current;
  const rounds = useSignal(Number(kind === "drinks"));
  const ofDebts = kind === "charge" || kind === "dues" || (kind === "opening" && name !== undefined);
  const hasRounds = kind === "drinks" || (ofDebts && name !== undefined && kind !== "dues");
  const isSigned = kind === "payment" || kind === "opening" || kind === "deposit";
  const hasBank = !ofDebts && ["payment", "expense", "income", "opening"].includes(kind);

  const submit = ({ text, day, ...typed }: Typed) =>
    enter({ id, kind, name, cents: centsIn(typed), rounds: rounds.value, bank: "bank" in typed, text, day });
  return (
    <DialogForm submit={t.enter} onSubmit={submit}>
      <p class="muted">{kind === "dues" && name ? t.duesOfOne : t.help[kind]}</p>
      <div class="fields">
        {kind !== "drinks" && (
          <EuroField
            label={kind === "count" ? t.counted : t.amount}
            cents={cents}
            least={isSigned ? -MAX_ENTRY_CENTS : Number(kind !== "count" && rounds.value === 0)}
            most={MAX_ENTRY_CENTS}
            required={rounds.value === 0}
          />
        )}
        {hasRounds && (
          <Field
            label={t.roundsField}
            type="number"
            required
            min={Number(kind === "drinks")}
            max={owed}
            defaultValue={String(rounds.peek())}
            onInput={(event) => (rounds.value = event.currentTarget.valueAsNumber || 0)}
          />
        )}
        <DayField label={t.day} min={EARLIEST_DAY} />
      </div>
      <Field label={t.text} name="text" maxLength={MAX_ENTRY_TEXT} />
      {hasBank && <Check label={t.bank} name="bank" />}
    </DialogForm>
  );
}

export function EntryButton({ class: look, ...props }: Props & { class?: string }) {
  const label = KIND_NAMES[language.value][props.kind];
  return (
    <DialogButton label={label} title={props.name && `${label}: ${props.name}`} class={look}>
      <EntryForm {...props} />
    </DialogButton>
  );
}
