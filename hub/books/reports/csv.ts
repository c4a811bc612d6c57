import type { Language } from "../../../shared/words/language.ts";
import type { YearReport } from "../../api/cash.ts";
import { ITEMS, type Tab } from "../../api/club.ts";
import { ITEM_NAMES, KIND_NAMES, MONEY_NAMES, purposeOf } from "../../domain/club-words.ts";
import type { Cell } from "../../files/text/csv.ts";
import { makeCsv } from "../../files/text/csv.ts";

const WORDS = {
  de: {
    sums: ["Abend (€)", "Übertrag (€)", "Bezahlt (€)", "Offen (€)"],
    other: "Beiträge und Sonstiges (€)",
    rounds: "Runden offen",
    title: "Titel",
    report: "Kassenbericht",
    money: ["Kasse (€)", "Bank (€)"],
    people: ["Name", "Titel", "Übertrag (€)", "Berechnet (€)", "Bezahlt (€)", "Offen (€)", "Runden offen"],
    entries: [
      "Datum",
      "Nr.",
      "Art",
      "Name",
      "Titel",
      "Wofür",
      "Schuld (€)",
      "Runden",
      "Kasse (€)",
      "Bank (€)",
      "Storniert",
    ],
  },
  en: {
    sums: ["Evening (€)", "Carried over (€)", "Paid (€)", "Due (€)"],
    other: "Dues and other (€)",
    rounds: "Rounds due",
    title: "Title held",
    report: "Treasurer's report",
    money: ["Box (€)", "Bank (€)"],
    people: ["Name", "Title", "Carried over (€)", "Charged (€)", "Paid (€)", "Due (€)", "Rounds due"],
    entries: ["Date", "No.", "Kind", "Name", "Title", "For", "Debt (€)", "Rounds", "Box (€)", "Bank (€)", "Struck out"],
  },
};

const inEuros = (...sums: number[]): Cell[] => sums.map((cents) => ({ cents }));
const euros = (cents: number) => `${(cents / 100).toFixed(2).replace(".", ",")} €`;

/** Columns that the first release lacked come last, and only where they hold something. */
export function tabCsv({ rows, fines = [] }: Tab, language: Language): string {
  const t = WORDS[language];
  const [anyOther, anyRounds] = [rows.some(({ other }) => other), rows.some(({ roundsDue }) => roundsDue)];
  const anyTitle = rows.some(({ title }) => title);
  return makeCsv([
    [
      "Name",
      ...ITEMS.map((item) => ITEM_NAMES[language][item]),
      ...t.sums,
      ...fines.map(({ name }) => name),
      ...(anyOther ? [t.other] : []),
      ...(anyRounds ? [t.rounds] : []),
      ...(anyTitle ? [t.title] : []),
    ],
    ...rows.map(({ shown, title, counts, own, cents, carried, other, paid, paidLater, due, roundsDue }) => [
      shown,
      ...ITEMS.map((item) => counts[item]),
      ...inEuros(cents, carried, paid + paidLater, due),
      ...fines.map(({ id }) => own?.[id] ?? 0),
      ...(anyOther ? inEuros(other) : []),
      ...(anyRounds ? [roundsDue] : []),
      ...(anyTitle ? [title] : []),
    ]),
  ]);
}

/** What is struck out has its amount in the last column and as text, so that each column adds up to the report. */
export function reportCsv({ year, money, people, entries }: YearReport, language: Language): string {
  const t = WORDS[language];
  return makeCsv([
    [`${t.report} ${year}`, ...t.money],
    ...Object.entries(MONEY_NAMES[language]).map(([key, name]) => {
      const { box, bank } = money[key as keyof typeof money];
      return [name, ...inEuros(box, bank)];
    }),
    [],
    t.people,
    ...people.map(({ name, title, carried, charged, paid, debt, rounds }) => [
      name,
      title,
      ...inEuros(carried, charged, paid, debt),
      rounds,
    ]),
    [],
    t.entries,
    ...entries.map((entry): Cell[] => {
      const { day, id, kind, name, title, debt, rounds, box, bank, struck } = entry;
      const what = [{ day }, id, KIND_NAMES[language][kind], name, title, purposeOf(entry, language, euros)];
      if (!struck) return [...what, ...inEuros(debt), rounds, ...inEuros(box, bank), null];
      return [
        ...what,
        null,
        null,
        null,
        null,
        `${KIND_NAMES[language].strike} ${euros(Math.abs(debt || box || bank))}`,
      ];
    }),
  ]);
}
