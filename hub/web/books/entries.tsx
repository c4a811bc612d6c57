import type { Signal } from "@preact/signals";
import { type EntryPage, type EntryView, MAX_ENTRY_TEXT } from "../../api/cash.ts";
import { KIND_NAMES, purposeOf } from "../../domain/club-words.ts";
import { dayText } from "../chronicle/format.ts";
import { DialogButton, DialogForm } from "../kit/controls/dialog.tsx";
import { Check, Field, Select } from "../kit/controls/form.tsx";
import { IconButton } from "../kit/controls/icon.tsx";
import { euros } from "../kit/figures.ts";
import { isHost } from "../kit/hub/host.tsx";
import { hubView } from "../kit/hub/hub-view.ts";
import { language } from "../kit/language.ts";
import { strike } from "./enter.tsx";
import { dotted } from "./parts.tsx";
import { words } from "./words.ts";

/** Which page of which year is shown. */
export type Leaf = Signal<{ year?: number; page?: number }>;

export function kindOf({ kind, bill }: EntryView): string {
  const name = KIND_NAMES[language.value][kind];
  return bill ? `${name} ${Number(bill.evening)}` : name;
}

function StrikeButton({ entry }: { entry: EntryView }) {
  const t = words.value;
  const { id, group, kind, name, debt, box, bank } = entry;
  return (
    <DialogButton icon="close" label={t.strikeOne(id)}>
      <DialogForm submit={t.strike} danger onSubmit={({ all, text }) => strike(all ? group : id, true, text)}>
        <b>{dotted(kindOf(entry), name, euros(Math.abs(debt || box || bank)))}</b>
        <p>{t.strikeHelp}</p>
        <Field label={t.reason} name="text" maxLength={MAX_ENTRY_TEXT} />
        {kind === "dues" && group !== id && <Check label={t.strikeAll} name="all" />}
      </DialogForm>
    </DialogButton>
  );
}

/** A statement shows what an entry adds to the debt, and the cash book what it adds to the money. */
function Entry({ entry, own, mayStrike }: { entry: EntryView; own: boolean; mayStrike: boolean }) {
  const t = words.value;
  const { id, day, name, debt, rounds, box, bank, struck } = entry;
  const money = own ? 0 : box || bank;
  const purpose = purposeOf(entry, language.value, euros);
  return (
    <li class={struck ? "struck" : ""}>
      <div class="grow">
        <strong>{own || !name ? kindOf(entry) : `${name}: ${kindOf(entry)}`}</strong>
        <p class="muted purpose">
          {dotted(dayText(day), purpose, bank !== 0 && box === 0 && t.onBank, `${t.number}\u00a0${id}`)}
        </p>
        {struck && <p class="error">{[t.struck(dayText(struck.day)), struck.text].filter(Boolean).join(": ")}</p>}
      </div>
      <span class={!money && (debt > 0 || rounds > 0) ? "sum owing" : "sum"}>
        {money ? `${money > 0 ? "+" : ""}${euros(money)}` : debt !== 0 && euros(debt)}
        {rounds !== 0 && <small>{`${rounds > 0 ? "+" : "−"} ${t.rounds(Math.abs(rounds))}`}</small>}
      </span>
      {mayStrike && !struck && <StrikeButton entry={entry} />}
      {mayStrike && struck && (
        <IconButton icon="undo" label={t.restore(struck.target)} onClick={() => strike(struck.target, false)} />
      )}
    </li>
  );
}

interface Props {
  view: EntryPage;
  leaf: Leaf;
  own?: boolean;
  note?: string;
}

export function Entries({ view, leaf, own = false, note }: Props) {
  const t = words.value;
  const { years, year, entries, more } = view;
  const { page = 0 } = leaf.value;
  // An open evening is corrected at its table.
  const hub = hubView();
  const mayStrike = ({ group, target }: EntryView) =>
    Boolean(isHost.value && hub) && !target && group !== hub?.evening?.id;
  return (
    <section class="card stack">
      <header class="row">
        <h2 class="grow">{t.entries}</h2>
        {years.length > 1 && (
          <Select bare label={t.year} value={year} options={years} onChoose={(year) => (leaf.value = { year })} />
        )}
      </header>
      {entries.length === 0 && <p class="muted">{t.noEntries}</p>}
      <ul class="lines entries">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} own={own} mayStrike={mayStrike(entry)} />
        ))}
      </ul>
      {note && !more && <p class="muted">{note}</p>}
      {(page > 0 || more) && (
        <div class="row actions no-print">
          <button type="button" disabled={page === 0} onClick={() => (leaf.value = { year, page: page - 1 })}>
            {t.newer}
          </button>
          <button type="button" disabled={!more} onClick={() => (leaf.value = { year, page: page + 1 })}>
            {t.older}
          </button>
        </div>
      )}
    </section>
  );
}
