import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { YearReport } from "../../../api/cash.ts";
import { MONEY_NAMES, purposeOf } from "../../../domain/club-words.ts";
import { kindOf } from "../../books/entries.tsx";
import { BooksPage, Head, Scrolls } from "../../books/page.tsx";
import { dayText } from "../../chronicle/format.ts";
import { ClubSign } from "../../identity/club-name.tsx";
import { euros } from "../../kit/figures.ts";
import { addressOf } from "../../kit/hub/address.ts";
import type { Answer } from "../../kit/hub/request.ts";
import { tryGet } from "../../kit/hub/request.ts";
import { language } from "../../kit/language.ts";
import { words } from "./words.ts";

function Sums({ cents, blank = false }: { cents: readonly number[]; blank?: boolean }) {
  return (
    <>
      {cents.map((sum, at) => (
        <td key={at} class="figure">
          {blank && sum === 0 ? "" : euros(sum)}
        </td>
      ))}
    </>
  );
}

/** Charges and payments are added up for each person. The spreadsheet has them one by one. */
function Sheet({ report: { year, money, people, entries } }: { report: YearReport }) {
  const t = words.value;
  const sums = Object.entries(MONEY_NAMES[language.value]).map(([key, name]) => ({
    key,
    name,
    ...money[key as keyof typeof money],
  }));
  const listed = entries.filter(({ name, struck, target }) => name === null || struck || target);
  return (
    <article class="card stack report">
      <ClubSign />
      <h2>{t.report(year)}</h2>
      <Scrolls label={t.report(year)}>
        <Head names={t.money} />
        <tbody>
          {sums
            .filter(({ key, box, bank }) => key === "start" || key === "end" || box !== 0 || bank !== 0)
            .map(({ key, name, box, bank }) => (
              <tr key={key} class={key}>
                <th scope="row">{name}</th>
                <Sums cents={[box, bank, box + bank]} />
              </tr>
            ))}
        </tbody>
      </Scrolls>
      <h3>{t.debts}</h3>
      <Scrolls label={t.debts}>
        <Head names={t.people} figuresFrom={2} />
        <tbody>
          {people.map(({ name, title, carried, charged, paid, debt, rounds }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{title}</td>
              <Sums cents={[carried, charged, paid, debt]} />
              <td class="figure">{rounds || ""}</td>
            </tr>
          ))}
        </tbody>
      </Scrolls>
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
