import type { Signal } from "@preact/signals";
import { useSignal } from "@preact/signals";
import type { EntryPage, EntryView } from "../../api/cash.ts";
import { MAX_ENTRY_TEXT } from "../../api/cash.ts";
import { KIND_NAMES, purposeOf } from "../../domain/club-words.ts";
import { dayText } from "../chronicle/format.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { IconButton } from "../kit/controls/icon.tsx";
import { euros } from "../kit/figures.ts";
import { isHost } from "../kit/hub/host.tsx";
import { useLive } from "../kit/hub/live.ts";
import { language } from "../kit/language.ts";
import { strike } from "./enter.tsx";
import { words } from "./words.ts";

/** Which page of which year is shown. */
export type Leaf = Signal<{ year?: number; page?: number }>;

export function kindOf({ kind, bill }: EntryView): string {
  const name = KIND_NAMES[language.value][kind];
  return bill ? `${name} ${Number(bill.evening)}` : name;
}

function Strike({ entry, onClose }: { entry: EntryView; onClose(): void }) {
  const t = words.value;
  async function submit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    if (await strike(form.has("all") ? entry.group : entry.id, true, String(form.get("text")))) onClose();
  }
  return (
    <Dialog title={t.strikeOne(entry.id)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>
          <b>
            {[kindOf(entry), entry.name, euros(Math.abs(entry.debt || entry.box || entry.bank))]
              .filter((part) => part)
              .join(" · ")}
          </b>
        </p>
        <p>{t.strikeHelp}</p>
        <label class="field">
          {t.reason}
          <input name="text" maxLength={MAX_ENTRY_TEXT} autocomplete="off" />
        </label>
        {entry.kind === "dues" && entry.group !== entry.id && (
          <label class="check">
            <input type="checkbox" name="all" />
            {t.strikeAll}
          </label>
        )}
        <button type="submit" class="danger">
          {t.strike}
        </button>
      </form>
    </Dialog>
  );
}

/** A statement shows what an entry adds to the debt, and the cash book what it adds to the money. */
function Entry({ entry, own, mayStrike }: { entry: EntryView; own: boolean; mayStrike: boolean }) {
  const t = words.value;
  const asking = useSignal(false);
  const { id, day, name, debt, rounds, box, bank, struck } = entry;
  const money = own ? 0 : box || bank;
  const purpose = [purposeOf(entry, language.value, euros), bank !== 0 && box === 0 && t.onBank].filter((part) => part);
  return (
    <li class={struck ? "struck" : ""}>
      <div class="grow">
        <strong>{own || !name ? kindOf(entry) : `${name}: ${kindOf(entry)}`}</strong>
        <p class="muted purpose">{[dayText(day), ...purpose, `${t.number}\u00a0${id}`].join(" · ")}</p>
        {struck && (
          <p class="error">{[t.struck(dayText(struck.day)), struck.text].filter((part) => part).join(": ")}</p>
        )}
      </div>
      <span class={!money && (debt > 0 || rounds > 0) ? "sum owing" : "sum"}>
        {money ? `${money > 0 ? "+" : ""}${euros(money)}` : debt !== 0 && euros(debt)}
        {rounds !== 0 && <small>{`${rounds > 0 ? "+" : "−"} ${t.rounds(Math.abs(rounds))}`}</small>}
      </span>
      {mayStrike && !struck && (
        <IconButton icon="close" label={t.strikeOne(id)} onClick={() => (asking.value = true)} />
      )}
      {mayStrike && struck && (
        <IconButton icon="undo" label={t.restore(struck.target)} onClick={() => strike(struck.target, false)} />
      )}
      {asking.value && <Strike entry={entry} onClose={() => (asking.value = false)} />}
    </li>
  );
}

export function Entries({
  view,
  leaf,
  own = false,
  note,
}: {
  view: EntryPage;
  leaf: Leaf;
  own?: boolean;
  note?: string;
}) {
  const t = words.value;
  const { years, year, entries, more } = view;
  const { page = 0 } = leaf.value;
  // An open evening is corrected at its table.
  const hub = useLive("hub").view.value;
  const mayStrike = ({ group, target }: EntryView) =>
    Boolean(isHost.value && hub) && !target && group !== hub?.evening?.id;
  return (
    <section class="card stack">
      <header class="row">
        <h2 class="grow">{t.entries}</h2>
        {years.length > 1 && (
          <select
            aria-label={t.year}
            value={year}
            onChange={(event) => (leaf.value = { year: Number(event.currentTarget.value) })}
          >
            {years.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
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
