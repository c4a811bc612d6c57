import type { YearReport } from "../../../api/cash.ts";
import { purposeOf } from "../../../domain/club-words.ts";
import { Accounts } from "../../books/accounts.tsx";
import { kindOf } from "../../books/entries.tsx";
import { BooksPage } from "../../books/page.tsx";
import { dotted, PrintButton, Signatures } from "../../books/parts.tsx";
import { Table } from "../../books/table.tsx";
import { dayText } from "../../chronicle/format.ts";
import { ClubSign } from "../../identity/club-name.tsx";
import { useAsked } from "../../kit/asked.ts";
import { euros } from "../../kit/figures.ts";
import { addressOf } from "../../kit/hub/address.ts";
import { language } from "../../kit/language.ts";
import { words } from "./words.ts";

/** Charges and payments are added up for each person. The spreadsheet has them one by one. */
function Sheet({ report }: { report: YearReport }) {
  const { year, entries } = report;
  const t = words.value;
  const listed = entries.filter(({ name, struck, target }) => name === null || struck || target);
  const rows = listed.map((entry) => [
    dayText(entry.day),
    entry.id,
    dotted(kindOf(entry), entry.name, purposeOf(entry, language.value, euros)),
    ...[entry.box, entry.bank].map((cents) => (cents === 0 ? "" : euros(cents))),
  ]);
  const classOf = (row: number) => (listed[row]?.struck ? "struck" : "");
  return (
    <article class="card stack report">
      <ClubSign />
      <h2>{t.report(year)}</h2>
      <Accounts report={report} />
      {listed.length > 0 && <h3>{t.movements}</h3>}
      {listed.length > 0 && (
        <Table class="ledger" label={t.movements} columns={t.entries} figuresFrom={3} rows={rows} classOf={classOf} />
      )}
      <Signatures of={t.signatures} />
    </article>
  );
}

export function Report({ year }: { year: string }) {
  const t = words.value;
  const { view, refusal } = useAsked("/api/cash/report", { year });
  return (
    <BooksPage title={t.title} refusal={refusal}>
      <div class="row actions no-print">
        <PrintButton class="primary" />
        <a class="button" href={addressOf("/api/cash/report.csv", { year, language: language.value })} download>
          {t.csv}
        </a>
      </div>
      {view && <Sheet report={view} />}
    </BooksPage>
  );
}
