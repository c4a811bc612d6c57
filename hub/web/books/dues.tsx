import { useSignal } from "@preact/signals";
import { MAX_PRICE_CENTS } from "../../api/catalogue.ts";
import { type Rate, rateIn } from "../../api/dues.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { euros } from "../kit/figures.ts";
import { post } from "../kit/hub/request.ts";
import { today } from "../kit/hub/tell-time.ts";
import { language, wordsIn } from "../kit/language.ts";
import { centsIn, EuroField } from "./euro-field.tsx";

const words = wordsIn({
  de: {
    title: "Laufender Beitrag",
    own: "Eigener Beitrag",
    help: "Jedes Mitglied schuldet ihn von selbst, vom Eintritt bis zum Ausscheiden. Ein angefangener Monat oder ein angefangenes Jahr zählt ganz. 0 beendet ihn.",
    ownHelp: "Er gilt statt des Beitrags, den der Club nimmt. 0 heißt beitragsfrei.",
    amount: "Betrag in Euro",
    every: "Wie oft",
    often: { month: "im Monat", year: "im Jahr" },
    from: "Ab",
    since: (month: string) => `Ab ${month}:`,
    none: "nichts",
    asClub: "wie alle",
    backToClub: "Wieder wie alle",
    backdated: "Das ändert auch Beiträge, die schon fällig waren.",
    save: "Speichern",
  },
  en: {
    title: "Standing dues",
    own: "Own dues",
    help: "Every member owes them by themselves, from joining to retiring. A month or a year that has begun counts whole. 0 ends them.",
    ownHelp: "They hold in place of the club's dues. 0 is free of dues.",
    amount: "Amount in euros",
    every: "How often",
    often: { month: "a month", year: "a year" },
    from: "From",
    since: (month) => `From ${month}:`,
    none: "nothing",
    asClub: "like everyone",
    backToClub: "Like everyone again",
    backdated: "That also changes dues that have fallen due already.",
    save: "Save",
  },
});

const YEARS_BACK = 3;

const monthName = (month: string) =>
  new Date(`${month}-15`).toLocaleDateString(language.value, { month: "long", year: "numeric" });

/** From the end of next year backwards. Yearly dues begin with a January. */
function beginnings(every: Rate["every"]): string[] {
  const next = Number(today().slice(0, 4)) + 1;
  const months = every === "year" ? [1] : Array.from({ length: 12 }, (_, at) => 12 - at);
  return Array.from({ length: YEARS_BACK + 2 }, (_, back) => next - back).flatMap((year) =>
    months.map((month) => `${year}-${String(month).padStart(2, "0")}`),
  );
}

function rateText({ from, every, cents }: Rate): string {
  const t = words.value;
  return `${t.since(monthName(from))} ${cents ? `${euros(cents)} ${t.often[every]}` : cents === 0 ? t.none : t.asClub}`;
}

interface Props {
  rates: readonly Rate[];
  /** The member whose own they are. */
  name?: string;
}

function DuesForm({ rates, name, onClose }: Props & { onClose(): void }) {
  const t = words.value;
  const thisMonth = today().slice(0, 7);
  const latest = rates[rates.length - 1];
  const every = useSignal(latest?.every ?? "month");
  const chosen = useSignal(thisMonth);
  const from = every.value === "year" ? `${chosen.value.slice(0, 4)}-01` : chosen.value;
  async function set(cents: number | null): Promise<void> {
    if (await post("/api/club/dues", { name, from, every: every.value, cents })) onClose();
  }
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    void set(centsIn(new FormData(event.currentTarget)));
  }
  return (
    <Dialog title={name ? `${t.own}: ${name}` : t.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="muted">{name ? t.ownHelp : t.help}</p>
        {rates.map((rate) => (
          <b key={rate.from}>{rateText(rate)}</b>
        ))}
        <div class="fields">
          <EuroField label={t.amount} cents={latest?.cents ?? undefined} most={MAX_PRICE_CENTS} required />
          <label class="field">
            {t.every}
            <select
              value={every.value}
              onChange={(event) => (every.value = event.currentTarget.value as Rate["every"])}
            >
              <option value="month">{t.often.month}</option>
              <option value="year">{t.often.year}</option>
            </select>
          </label>
        </div>
        <label class="field">
          {t.from}
          <select value={from} onChange={(event) => (chosen.value = event.currentTarget.value)}>
            {beginnings(every.value).map((month) => (
              <option key={month} value={month}>
                {monthName(month)}
              </option>
            ))}
          </select>
          {from <= thisMonth && (name || rateIn(rates, thisMonth)) && <small class="error">{t.backdated}</small>}
        </label>
        <button type="submit" class="primary">
          {t.save}
        </button>
        {name && latest?.cents != null && (
          <button type="button" class="quiet" onClick={() => set(null)}>
            {t.backToClub}
          </button>
        )}
      </form>
    </Dialog>
  );
}

export function DuesButton(props: Props) {
  const open = useSignal(false);
  return (
    <>
      <button type="button" onClick={() => (open.value = true)}>
        {props.name ? words.value.own : words.value.title}
      </button>
      {open.value && <DuesForm {...props} onClose={() => (open.value = false)} />}
    </>
  );
}
