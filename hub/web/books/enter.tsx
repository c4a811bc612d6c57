import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { EARLIEST_DAY, latestDay } from "../../api/calendar.ts";
import type { EntryKind } from "../../api/cash.ts";
import { MAX_ENTRY_CENTS, MAX_ENTRY_TEXT } from "../../api/cash.ts";
import type { Input } from "../../api/contract.ts";
import { KIND_NAMES } from "../../domain/club-words.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { offerUndo } from "../kit/controls/notices.tsx";
import { post } from "../kit/hub/request.ts";
import { today } from "../kit/hub/tell-time.ts";
import { language } from "../kit/language.ts";
import { centsIn, EuroField } from "./euro-field.tsx";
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
function EntryForm({ kind, name, cents, rounds: owed = 99, onClose }: Props & { onClose(): void }) {
  const t = words.value;
  const id = useRef(newId()).current;
  const rounds = useSignal(Number(kind === "drinks"));
  const ofDebts = kind === "charge" || kind === "dues" || (kind === "opening" && name !== undefined);
  const hasRounds = kind === "drinks" || (ofDebts && name !== undefined && kind !== "dues");
  const isSigned = kind === "payment" || kind === "opening" || kind === "deposit";
  const hasBank = !ofDebts && ["payment", "expense", "income", "opening"].includes(kind);

  async function submit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [text, day] = [String(form.get("text")), String(form.get("day"))];
    if (await enter({ id, kind, name, cents: centsIn(form), rounds: rounds.value, bank: form.has("bank"), text, day }))
      onClose();
  }
  const title = KIND_NAMES[language.value][kind];
  return (
    <Dialog title={name ? `${title}: ${name}` : title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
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
            <label class="field">
              {t.roundsField}
              <input
                type="number"
                required
                min={Number(kind === "drinks")}
                max={owed}
                defaultValue={String(rounds.peek())}
                onInput={(event) => (rounds.value = event.currentTarget.valueAsNumber || 0)}
              />
            </label>
          )}
          <label class="field">
            {t.day}
            <input name="day" type="date" required min={EARLIEST_DAY} max={latestDay(today())} defaultValue={today()} />
          </label>
        </div>
        <label class="field">
          {t.text}
          <input name="text" maxLength={MAX_ENTRY_TEXT} autocomplete="off" />
        </label>
        {hasBank && (
          <label class="check">
            <input type="checkbox" name="bank" />
            {t.bank}
          </label>
        )}
        <button type="submit" class="primary">
          {t.enter}
        </button>
      </form>
    </Dialog>
  );
}

export function EntryButton(props: Props & { primary?: boolean }) {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class={props.primary ? "primary" : ""} onClick={() => (open.value = true)}>
        {KIND_NAMES[language.value][props.kind]}
      </button>
      {open.value && <EntryForm {...props} onClose={() => (open.value = false)} />}
    </>
  );
}
