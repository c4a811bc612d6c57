import "./statement.css";
import { signal } from "@preact/signals";
import type { Statement } from "../../../api/cash.ts";
import { debtText } from "../../books/debt.tsx";
import { DuesButton } from "../../books/dues.tsx";
import { EntryButton } from "../../books/enter.tsx";
import { Entries, type Leaf } from "../../books/entries.tsx";
import { BooksPage } from "../../books/page.tsx";
import { Totals } from "../../books/parts.tsx";
import { euros, inFours } from "../../kit/figures.ts";
import { addressOf } from "../../kit/hub/address.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { wordsIn } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";

const words = wordsIn({
  de: {
    title: "Konto",
    pick: "Tippe im Kassenbuch auf einen Namen.",
    owes: "Offen",
    credit: "Guthaben",
    even: "Alles bezahlt",
    carried: (sum: string) => `Übertrag aus dem Vorjahr: ${sum}`,
    transfer: "Überweisen",
    code: (sum: string) => `Überweisungscode über ${sum}`,
    scan: "Scanne den Code mit deiner Banking-App. Der Kassenwart trägt die Zahlung ein, wenn sie da ist.",
  },
  en: {
    title: "Statement",
    pick: "Tap a name in the cash book.",
    owes: "Owed",
    credit: "Credit",
    even: "All paid",
    carried: (sum) => `Carried over from the year before: ${sum}`,
    transfer: "Pay by transfer",
    code: (sum) => `Transfer code for ${sum}`,
    scan: "Scan the code with your banking app. The treasurer enters the payment once it has arrived.",
  },
});

const asked = new URLSearchParams(location.search).get("name");
const leaf: Leaf = signal({});

function Transfer({ name, debt, payTo }: Statement) {
  const t = words.value;
  if (!payTo || debt <= 0) return null;
  return (
    <section class="card row transfer">
      <img class="qr-code" src={addressOf("/api/cash/transfer.svg", { name, cents: debt })} alt={t.code(euros(debt))} />
      <div class="stack grow">
        <h2>{t.transfer}</h2>
        <p>
          {payTo.holder}
          <br />
          <b>{inFours(payTo.iban)}</b> {payTo.bic}
        </p>
        <p class="muted">{t.scan}</p>
      </div>
    </section>
  );
}

function Account({ own }: { own: Statement }) {
  const t = words.value;
  const member = useLive("club").view.value?.people.find(({ name, term }) => name === own.name && term);
  const { name, title, debt, rounds, carried } = own;
  const [owed, credit] = [debtText(debt, rounds), debtText(-debt, -rounds)];
  const totals = [
    [t.owes, owed || (!credit && t.even)],
    [t.credit, credit],
  ] as const;
  return (
    <>
      <section class="slate stack own">
        <h2>
          {name} {title && <small>{title}</small>}
        </h2>
        <Totals totals={totals} />
      </section>
      {isHost.value && (
        <div class="row actions no-print">
          <EntryButton kind="payment" name={name} cents={debt > 0 ? debt : undefined} class="primary" />
          {rounds > 0 && <EntryButton kind="drinks" name={name} rounds={rounds} />}
          <EntryButton kind="charge" name={name} />
          <EntryButton kind="dues" name={name} />
          <EntryButton kind="opening" name={name} />
          {member && <DuesButton rates={member.dues} name={name} />}
        </div>
      )}
      <Transfer {...own} />
      <Entries view={own} leaf={leaf} own note={carried === 0 ? undefined : t.carried(euros(carried))} />
    </>
  );
}

function StatementOf({ name }: { name: string }) {
  const { view, refusal } = useLive("statement", { name, ...leaf.value });
  return (
    <BooksPage title={words.value.title} refusal={refusal.value} loss={view.value?.loss}>
      {view.value && <Account own={view.value} />}
    </BooksPage>
  );
}

function Nobody() {
  return (
    <BooksPage title={words.value.title}>
      <p class="card">{words.value.pick}</p>
    </BooksPage>
  );
}

mount(asked ? () => <StatementOf name={asked} /> : Nobody, () => words.value.title);
