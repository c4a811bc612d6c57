import { useSignal } from "@preact/signals";
import { MAX_PRICE_CENTS } from "../../api/catalogue.ts";
import { type Rate, rateIn } from "../../api/dues.ts";
import { DialogButton, DialogForm, useClose } from "../kit/controls/dialog.tsx";
import { Select } from "../kit/controls/form.tsx";
import { euros } from "../kit/figures.ts";
import { post } from "../kit/hub/request.ts";
import { today } from "../kit/hub/tell-time.ts";
import { language, wordsIn } from "../kit/language.ts";
import { centsIn, EuroField } from "./fields.tsx";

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

function DuesForm({ rates, name }: Props) {
  const t = words.value;
  const close = useClose();
  const thisMonth = today().slice(0, 7);
  const latest = rates[rates.length - 1];
  const every = useSignal(latest?.every ?? "month");
  const chosen = useSignal(thisMonth);
  const from = every.value === "year" ? `${chosen.value.slice(0, 4)}-01` : chosen.value;
  const set = (cents: number | null) => post("/api/club/dues", { name, from, every: every.value, cents });
  return (
    <>
      <DialogForm onSubmit={(typed) => set(centsIn(typed))}>
        <p class="muted">{name ? t.ownHelp : t.help}</p>
        {rates.map((rate) => (
          <b key={rate.from}>{rateText(rate)}</b>
        ))}
        <div class="fields">
          <EuroField label={t.amount} cents={latest?.cents ?? undefined} most={MAX_PRICE_CENTS} required />
          <Select label={t.every} value={every.value} options={t.often} onChoose={(one) => (every.value = one)} />
        </div>
        <Select
          label={t.from}
          value={from}
          options={beginnings(every.value)}
          nameOf={monthName}
          onChoose={(month) => (chosen.value = month)}
        >
          {from <= thisMonth && (name || rateIn(rates, thisMonth)) && <small class="error">{t.backdated}</small>}
        </Select>
      </DialogForm>
      {name && latest?.cents != null && (
        <button type="button" class="quiet" onClick={async () => (await set(null)) && close()}>
          {t.backToClub}
        </button>
      )}
    </>
  );
}

export function DuesButton({ rates, name }: Props) {
  const t = words.value;
  return (
    <DialogButton label={name ? t.own : t.title} title={name && `${t.own}: ${name}`}>
      <DuesForm rates={rates} name={name} />
    </DialogButton>
  );
}
