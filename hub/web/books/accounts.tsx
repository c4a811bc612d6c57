import type { YearReport } from "../../api/cash.ts";
import { MONEY_NAMES } from "../../domain/club-words.ts";
import { euros } from "../kit/figures.ts";
import { language, wordsIn } from "../kit/language.ts";
import { Table } from "./table.tsx";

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

/** A year's money, and each person's. The treasurer's report and the yearbook both have it. */
export function Accounts({ report: { money, people } }: { report: YearReport }) {
  const t = words.value;
  const sums = Object.entries(MONEY_NAMES[language.value])
    .map(([key, name]) => ({ key, name, ...money[key as keyof typeof money] }))
    .filter(({ key, box, bank }) => key === "start" || key === "end" || box !== 0 || bank !== 0);
  const moneyRows = sums.map(({ name, box, bank }) => [name, ...[box, bank, box + bank].map(euros)]);
  const debtRows = people.map(({ name, title, carried, charged, paid, debt, rounds }) => [
    name,
    title,
    ...[carried, charged, paid, debt].map(euros),
    rounds || "",
  ]);
  const classOf = (row: number) => (sums[row]?.key === "end" ? "total" : "");
  return (
    <>
      <Table class="ledger" label={t.money.join(", ")} columns={t.money} rows={moneyRows} classOf={classOf} />
      <h3>{t.debts}</h3>
      <Table class="ledger" label={t.debts} columns={t.people} figuresFrom={2} rows={debtRows} />
    </>
  );
}
