import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FIRST_YEAR, latestDay } from "../../api/calendar.ts";
import { parseEuros } from "../../domain/euros.ts";
import { Field, type Typed } from "../kit/controls/form.tsx";
import { euros } from "../kit/figures.ts";
import { today } from "../kit/hub/tell-time.ts";
import { say } from "../kit/language.ts";
import { words } from "./words.ts";

interface Props {
  label: string;
  cents?: number;
  least?: number;
  most: number;
  required?: boolean;
  /** For a field without a form. Afterwards it shows `cents` again, whether that has changed or not. */
  onSave?(cents: number): Promise<unknown>;
}

const typedForm = (cents: number | undefined) =>
  cents === undefined ? "" : (cents / 100).toFixed(2).replace(".", say({ de: ",", en: "." }));

/** The cents in a form's field. An empty one is 0. */
export const centsIn = ({ cents = "" }: Typed) => parseEuros(cents) ?? 0;

/** It says under itself what it has understood, and keeps its form from being sent with anything else. */
export function EuroField({ label, cents, least = 0, most, required, onSave }: Props) {
  const t = words.value;
  const field = useRef<HTMLInputElement>(null);
  const typed = useSignal<string>();
  const text = typed.value ?? typedForm(cents);
  const read = parseEuros(text);
  const outOfRange = read !== undefined && (read < least || read > most) && t.range(euros(least), euros(most));
  const fault = outOfRange || (read === undefined && text !== "" ? t.noAmount : "");
  useLayoutEffect(() => field.current?.setCustomValidity(fault));

  async function save(): Promise<void> {
    if (!onSave || fault) return;
    if (read !== undefined) await onSave(read);
    // Unless the typing has gone on meanwhile, the field shows what the hub holds.
    if (typed.value === text) typed.value = undefined;
  }
  return (
    <label class="field">
      {label}
      <input
        ref={field}
        name="cents"
        // A phone's decimal keys have no minus.
        inputMode={least < 0 ? "text" : "decimal"}
        autocomplete="off"
        required={required}
        value={text}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onChange={save}
      />
      <small class={fault ? "error" : "muted"} aria-live="polite">
        {fault || (read === undefined ? "\u00a0" : euros(read))}
        {fault && onSave && cents !== undefined && ` ${t.stays(euros(cents))}`}
      </small>
    </label>
  );
}

const FIRST_EVENING = `${FIRST_YEAR}-01-01`;

/** A form's `day`. */
export function DayField({ label, day = today(), min = FIRST_EVENING }: { label: string; day?: string; min?: string }) {
  return <Field label={label} name="day" type="date" required min={min} max={latestDay(today())} defaultValue={day} />;
}
