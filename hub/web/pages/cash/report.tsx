import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { YearReport } from "../../../api/cash.ts";
import { purposeOf } from "../../../domain/club-words.ts";
import { Accounts, Sums } from "../../books/accounts.tsx";
import { kindOf } from "../../books/entries.tsx";
import { BooksPage } from "../../books/page.tsx";
import { Head, Scrolls } from "../../books/table.tsx";
import { dayText } from "../../chronicle/format.ts";
import { ClubSign } from "../../identity/club-name.tsx";
import { euros } from "../../kit/figures.ts";
import { addressOf } from "../../kit/hub/address.ts";
import type { Answer } from "../../kit/hub/request.ts";
import { tryGet } from "../../kit/hub/request.ts";
import { language } from "../../kit/language.ts";
import { words } from "./words.ts";

/** Charges and payments are added up for each person. The spreadsheet has them one by one. */
function Sheet({ report }: { report: YearReport }) {
  const { year, entries } = report;
  const t = words.value;
  const listed = entries.filter(({ name, struck, target }) => name === null || struck || target);
  return (
    <article class="card stack report">
      <ClubSign />
      <h2>{t.report(year)}</h2>
      <Accounts report={report} />
      {listed.length > 0 && <h3>{t.movements}</h3>}
      {listed.length > 0 && (
        <Scrolls label={t.movements}>
          <Head names={t.entries} figuresFrom={3} />
          <tbody>
            {listed.map((entry) => (
              <tr key={entry.id} class={entry.struck ? "struck" : ""}>
                <td>{dayText(entry.day)}</td>
                <td>{entry.id}</td>
                <td>
                  {[kindOf(entry), entry.name, purposeOf(entry, language.value, euros)]
                    .filter((part) => part)
                    .join(" · ")}
                </td>
                <Sums cents={[entry.box, entry.bank]} blank />
              </tr>
            ))}
          </tbody>
        </Scrolls>
      )}
      <p class="signatures">
        {t.signatures.map((who) => (
          <span key={who}>{who}</span>
        ))}
      </p>
    </article>
  );
}

export function Report({ year }: { year: string }) {
  const t = words.value;
  const answer = useSignal<Answer<YearReport>>();
  useEffect(() => void tryGet("/api/cash/report", { year }).then((got) => (answer.value = got)), [year]);
  const got = answer.value;
  return (
    <BooksPage title={t.title} refusal={got?.ok === false ? got.error : undefined}>
      <div class="row actions no-print">
        <button type="button" class="primary" onClick={() => print()}>
          {t.print}
        </button>
        <a class="button" href={addressOf("/api/cash/report.csv", { year, language: language.value })} download>
          {t.csv}
        </a>
      </div>
      {got?.ok && <Sheet report={got.value} />}
    </BooksPage>
  );
}
