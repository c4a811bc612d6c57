// The books' words, for the pages and the spreadsheets alike.

import type { Language, Texts } from "../../shared/words/language.ts";
import type { EntryView, YearReport } from "../api/cash.ts";
import type { Item } from "../api/club.ts";
import { ITEMS } from "../api/club.ts";
import type { ChangeKind } from "../api/merge.ts";

export const ITEM_NAMES: Texts<Record<Item, string>> = {
  de: {
    game: "Spiel",
    half: "Hälfte",
    talking: "Gequasselt",
    notSinging: "Nicht gesungen",
    title: "Anrede",
    lustwurf: "Lustwurf",
  },
  en: {
    game: "Game",
    half: "Half",
    talking: "Talking",
    notSinging: "Not singing",
    title: "Title",
    lustwurf: "Lustwurf",
  },
};

export const KIND_NAMES: Texts<Record<EntryView["kind"], string>> = {
  de: {
    evening: "Abend",
    payment: "Zahlung",
    charge: "Strafe",
    drinks: "Runde ausgegeben",
    dues: "Beitrag",
    expense: "Ausgabe",
    income: "Einnahme",
    deposit: "Zur Bank gebracht",
    opening: "Anfangsbestand",
    count: "Kassensturz",
    strike: "Storno",
    restore: "Storno aufgehoben",
  },
  en: {
    evening: "Evening",
    payment: "Payment",
    charge: "Charge",
    drinks: "Round bought",
    dues: "Dues",
    expense: "Expense",
    income: "Income",
    deposit: "Taken to the bank",
    opening: "Opening balance",
    count: "Cash count",
    strike: "Correction",
    restore: "Correction withdrawn",
  },
};

export const MONEY_NAMES: Texts<Record<keyof YearReport["money"], string>> = {
  de: {
    start: "Am Jahresanfang",
    opening: "Anfangsbestand",
    payment: "Zahlungen",
    income: "Andere Einnahmen",
    expense: "Ausgaben",
    deposit: "Zur Bank gebracht",
    end: "Am Jahresende",
  },
  en: {
    start: "At the year's start",
    opening: "Opening balance",
    payment: "Payments",
    income: "Other income",
    expense: "Expenses",
    deposit: "Taken to the bank",
    end: "At the year's end",
  },
};

export const CHANGE_NAMES: Texts<Record<ChangeKind, string>> = {
  de: {
    evenings: "Abende",
    entries: "Einträge im Kassenbuch",
    corrections: "Berichtigungen",
    keepsakes: "Notizen und Fotos",
    imports: "Alte Ergebnisse",
    members: "Mitglieder",
    cups: "Becher",
    settings: "Einstellungen",
    renumbered: "Neue Nummern",
  },
  en: {
    evenings: "Evenings",
    entries: "Entries in the cash book",
    corrections: "Corrections",
    keepsakes: "Notes and photos",
    imports: "Old results",
    members: "Members",
    cups: "Cups",
    settings: "Settings",
    renumbered: "New numbers",
  },
};

const PURPOSES = {
  de: { counted: "gezählt", expected: "laut Buch", target: "zu Nr." },
  en: { counted: "counted", expected: "in the book", target: "of no." },
};

/** What an entry was for. `euros` writes an amount. */
export function purposeOf(entry: EntryView, language: Language, euros: (cents: number) => string): string {
  const { bill, count, target, text } = entry;
  const t = PURPOSES[language];
  const counts = [
    ...ITEMS.map((item) => [bill?.counts[item], ITEM_NAMES[language][item]] as const),
    ...(bill?.fines ?? []).map(({ id, name }) => [bill?.own?.[id], name] as const),
  ];
  const parts = [
    ...counts.map(([times, name]) => times && `${times}× ${name}`),
    count && `${t.counted} ${euros(count.counted)}`,
    count && `${t.expected} ${euros(count.expected)}`,
    target && `${t.target} ${target}`,
    text,
  ];
  return parts.filter((part) => part).join(", ");
}
