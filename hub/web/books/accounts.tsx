import "./accounts.css";
import type { YearReport } from "../../api/cash.ts";
import { MONEY_NAMES } from "../../domain/club-words.ts";
import { euros } from "../kit/figures.ts";
import { language, wordsIn } from "../kit/language.ts";
import { Head, Scrolls } from "./table.tsx";

const words = wordsIn({
  de: {
    money: ["Geld", "Kasse", "Konto", "Zusammen"],
    debts: "Wer was schuldet",
    people: ["Name", "Titel", "Übertrag", "Berechnet", "Bezahlt", "Offen", "Runden"],
  },
  en: {
    money: ["Money", "Box", "Bank", "Together"],
    debts: "Who owes what",
    people: ["Name", "Title", "Carried over", "Charged", "Paid", "Due", "Rounds"],
  },
});

export function Sums({ cents, blank = false }: { cents: readonly number[]; blank?: boolean }) {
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

/** A year's money, and each person's. The treasurer's report and the yearbook both have it. */
export function Accounts({ report: { money, people } }: { report: YearReport }) {
  const t = words.value;
  const sums = Object.entries(MONEY_NAMES[language.value]).map(([key, name]) => ({
    key,
    name,
    ...money[key as keyof typeof money],
  }));
  return (
    <>
      <Scrolls label={t.money.join(", ")}>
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
    </>
  );
}
