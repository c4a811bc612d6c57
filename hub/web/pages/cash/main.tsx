import "./cash.css";
import { signal } from "@preact/signals";
import type { CashView } from "../../../api/cash.ts";
import { Debt, debtText, statementOf } from "../../books/debt.tsx";
import { DuesButton } from "../../books/dues.tsx";
import { EntryButton, enter } from "../../books/enter.tsx";
import { Entries, type Leaf } from "../../books/entries.tsx";
import { BooksPage } from "../../books/page.tsx";
import { Totals } from "../../books/parts.tsx";
import { dayText } from "../../chronicle/format.ts";
import { euros } from "../../kit/figures.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { today } from "../../kit/hub/tell-time.ts";
import { mount } from "../../kit/mount.tsx";
import { Share } from "../../share/share.tsx";
import { BankButton } from "./bank.tsx";
import { Report } from "./report.tsx";
import { words } from "./words.ts";

const leaf: Leaf = signal({});
const reportYear = new URLSearchParams(location.search).get("report");

/** The latest count, for as long as the box has not changed since. */
function LastCount({ entries, box }: CashView) {
  const t = words.value;
  const { id, day, count } = entries.find((entry) => entry.count && !entry.struck) ?? {};
  if (!count || count.expected !== box) return null;
  const over = count.counted - box;
  if (over === 0) return <p>{t.tallies}</p>;
  const entry = {
    id: `difference ${id}`,
    kind: over > 0 ? "income" : "expense",
    cents: Math.abs(over),
    text: t.difference,
    day,
  } as const;
  return (
    <div class="row">
      <p class="grow error">{t.differs(euros(entry.cents), over > 0)}</p>
      {isHost.value && (
        <button type="button" onClick={() => enter({ ...entry, id: `${entry.id} ${entries[0]?.id}` })}>
          {t.book}
        </button>
      )}
    </div>
  );
}

function Balance({ view }: { view: CashView }) {
  const t = words.value;
  const sum = (what: "debt" | "rounds") => view.accounts.reduce((all, account) => all + Math.max(0, account[what]), 0);
  const totals = [
    [t.box, euros(view.box)],
    [t.bank, view.bank !== 0 && euros(view.bank)],
    [t.owed, euros(sum("debt"))],
    [t.rounds, sum("rounds")],
  ] as const;
  return (
    <section class="slate stack">
      <Totals totals={totals} />
      <LastCount {...view} />
    </section>
  );
}

function Debts({ accounts }: CashView) {
  const t = words.value;
  const owing = accounts
    .map(({ name, debt, rounds }) => [name, debtText(debt, rounds)] as const)
    .filter(([, debt]) => debt);
  if (accounts.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t.debts}</h2>
      <ul class="lines debts">
        {accounts.map(({ name, title, debt, rounds }) => (
          <li key={name}>
            <strong class="grow">
              <a href={statementOf(name)}>{name}</a> {title && <small class="muted">{title}</small>}
            </strong>
            <Debt cents={debt} rounds={rounds} />
          </li>
        ))}
      </ul>
      <div class="row actions no-print">
        <Share title={t.debts} subtitle={t.asOf(dayText(today()))} rows={owing.length > 0 ? owing : [[t.nobody, ""]]} />
      </div>
    </section>
  );
}

function CashBook() {
  const t = words.value;
  const cash = useLive("cash", leaf.value);
  const view = cash.view.value;
  const club = useLive("club").view.value;
  const hasMembers = club?.members.some(({ guest }) => !guest);
  return (
    <BooksPage title={t.title} refusal={cash.refusal.value} loss={view?.loss}>
      {view && (
        <>
          <Balance view={view} />
          <div class="row actions cash-actions no-print">
            {isHost.value &&
              (["expense", "income", "dues", "count", "deposit", "opening"] as const)
                .filter((kind) => kind !== "dues" || hasMembers)
                .map((kind) => <EntryButton key={kind} kind={kind} />)}
            {isHost.value && club && <DuesButton rates={club.dues} />}
            {isHost.value && club && <BankButton bank={club.bank} />}
            <a class="button primary" href={`/cash?report=${view.year}`}>
              {t.report(view.year)}
            </a>
          </div>
          <Debts {...view} />
          <Entries view={view} leaf={leaf} />
        </>
      )}
    </BooksPage>
  );
}

mount(reportYear === null ? CashBook : () => <Report year={reportYear} />, () => words.value.title);
