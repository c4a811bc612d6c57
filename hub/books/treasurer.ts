// What may be written into the cash book. Each command gives the lines to add, or throws its refusal.

import { isDeepStrictEqual } from "node:util";
import { Refused } from "../../shared/words/refused.ts";
import type { EntryKind, NewEntry } from "../api/cash.ts";
import type { Parsed } from "../api/contract.ts";
import { refuse } from "../api/problems.ts";
import { checkDay } from "../domain/days.ts";
import { findNamed, tidy } from "../domain/names.ts";
import type { Booked, Booking, Correction, Entry } from "./cash-book/entry.ts";
import type { ClubHistory } from "./club-history.ts";
import { membersOf } from "./identities.ts";
import { idOf, postingsOf, totalOf } from "./postings.ts";
import { personCalled } from "./reports/accounts.ts";
import { billNumbered, tabOf } from "./reports/tab.ts";

export const STILL_OPEN = {
  de: "Der Abend läuft noch. Nimm den Wurf am Tisch zurück, oder erlass die Strafe dort.",
  en: "The evening is still open. Undo the throw at the table, or waive the fine there.",
};

/** What each kind takes. `signed` is for money paid back, a credit or an overdraft, and cash fetched from the bank. */
const TAKES: Record<EntryKind, readonly ("name" | "cents" | "rounds" | "bank" | "signed")[]> = {
  payment: ["name", "cents", "bank", "signed"],
  charge: ["name", "cents", "rounds"],
  drinks: ["name", "rounds"],
  dues: ["name", "cents", "rounds"],
  expense: ["cents", "bank"],
  income: ["cents", "bank"],
  deposit: ["cents", "bank", "signed"],
  opening: ["name", "cents", "rounds", "bank", "signed"],
  count: ["cents"],
};

/** What the books are, and the day on which someone writes in them. */
export interface Desk {
  readonly history: ClubHistory;
  readonly today: string;
}

export function nextEntryId(entries: readonly Entry[]): string {
  const numberOf = (entry: Entry) => ("id" in entry && entry.id.startsWith("k") ? Number(entry.id.slice(1)) : 0);
  return `k${entries.reduce((most, entry) => Math.max(most, numberOf(entry)), 0) + 1}`;
}

function typedAt({ history, today }: Desk, day: string | undefined, text = "") {
  const [latest] = history.bills.toSorted((a, b) => Number(b.id) - Number(a.id));
  return {
    id: nextEntryId(history.entries),
    day: checkDay(day, today),
    text: tidy(text),
    evening: latest?.uid ?? null,
  };
}

/** What is booked to a merged duplicate's name goes with it, if it is split off again. */
function booked(history: ClubHistory, typed: string): Booked {
  const { name, member } = personCalled(history, typed);
  const entry = findNamed(history.club.members, typed);
  return entry ? { name: entry.name, member: entry.id } : { name, member };
}

function peopleFor(history: ClubHistory, { kind, name }: NewEntry): Booked[] {
  if (name !== undefined) return [booked(history, name)];
  if (kind === "payment" || kind === "charge" || kind === "drinks") throw refuse("unknownPlayer");
  if (kind !== "dues") return [];
  const members = membersOf(history.club.members).filter(({ guest }) => !guest);
  if (members.length === 0) throw refuse("noMembers");
  return members.map((member) => booked(history, member.name));
}

/** The id of the entry that this one repeats, if any. */
export function sentBefore(history: ClubHistory, typed: NewEntry): string | undefined {
  const earlier = history.entries.findLast((entry) => "sent" in entry && entry.sent === typed.id);
  if (typed.id === undefined || !earlier || !("people" in earlier) || earlier.kind === "import") return undefined;
  const { kind, cents, rounds, bank, text, day } = earlier;
  const again = [typed.kind, typed.cents, typed.rounds, typed.bank, tidy(typed.text), typed.day ?? day];
  const people = postingsOf(history).flatMap(({ uid, who }) => (uid === earlier.uid && who ? who.key : []));
  const isSamePerson =
    typed.name === undefined
      ? kind === "dues" || people.length === 0
      : isDeepStrictEqual(people, [personCalled(history, typed.name).key]);
  if (isSamePerson && isDeepStrictEqual(again, [kind, cents, rounds, bank, text, day])) return earlier.id;
  throw new Refused(
    {
      de: `Das ist schon als Nr. ${earlier.id} gebucht, aber mit anderen Angaben. Stornier den Eintrag, wenn er falsch ist, und trag ihn neu ein.`,
      en: `That is entered already as no. ${earlier.id}, but with other figures. Strike that out if it is wrong, and enter it anew.`,
    },
    "sentBefore",
    409,
  );
}

export function bookingFor(desk: Desk, typed: NewEntry): Booking {
  const { id: sent, kind, name, cents, rounds, bank } = typed;
  const takes = TAKES[kind];
  const stray = (["name", "cents", "rounds", "bank"] as const).find((field) => typed[field] && !takes.includes(field));
  if (stray) {
    const texts = {
      de: `Ein Eintrag der Art ${kind} hat kein ${stray}.`,
      en: `An entry of the kind ${kind} has no ${stray}.`,
    };
    throw new Refused(texts, "strayField");
  }
  const people = peopleFor(desk.history, typed);
  if (rounds > 0 && people.length === 0) throw refuse("unknownPlayer");
  if (cents === 0 && rounds === 0 && kind !== "count") throw refuse("noAmount");
  if (cents < 0 && !takes.includes("signed")) throw refuse("negative");
  if (kind === "drinks") {
    const { key } = personCalled(desk.history, name ?? "");
    if (rounds > totalOf(postingsOf(desk.history).filter(({ who }) => who?.key === key)).rounds)
      throw refuse("noRoundDue");
  }
  return { kind, ...typedAt(desk, typed.day, typed.text), people, cents, rounds, bank, sent };
}

type Strike = Parsed<"POST /api/cash/strike">;

/** Asking twice is no harm. `evening` is the uid of the one that `target` names, which need have no bill. */
export function correctionsFor(desk: Desk, { target, struck, text, day }: Strike, evening?: string): Correction[] {
  const { history } = desk;
  const posting = postingsOf(history).findLast((one) => idOf(one) === target || one.group === target);
  const uid = evening ?? posting?.uid;
  if (!uid || (posting?.entry && "target" in posting.entry)) throw refuse("unknownEntry");
  if (history.bills.some((bill) => bill.uid === uid && !bill.closed)) throw new Refused(STILL_OPEN, "stillOpen");
  const parts = target.includes(".") && posting?.part !== undefined ? (posting.parts ?? [posting.part]) : undefined;
  if (parts && !struck && history.strikeOf(uid)) throw refuse("struckWhole");
  if ((parts ?? [undefined]).every((part) => !!history.strikeOf(uid, part) === struck)) return [];
  return [{ kind: struck ? "strike" : "restore", ...typedAt(desk, day, text), target: uid, targetId: target, parts }];
}

/** Pays all that a person owes on a tab, or takes their latest payment on it back. Either counts once. */
export function marksFor(desk: Desk, { evening, name, paid, day }: Parsed<"POST /api/club/paid">) {
  const { history } = desk;
  const bill = billNumbered(history, evening);
  if (!bill) throw refuse("unknownEvening");
  const { rows } = tabOf(history, bill);
  const row = rows.find((one) => one.name === name) ?? rows.find(({ shown }) => shown === name);
  if (!row) throw refuse("unknownPlayer");
  const { key } = personCalled(history, row.shown);
  if (paid) {
    const people = [booked(history, history.whoIs(row.name).key === key ? row.name : row.shown)];
    const payment = { people, cents: row.due, rounds: 0, bank: false, evening: bill.uid, pinned: true } as const;
    return row.due > 0 ? [{ kind: "payment", ...typedAt(desk, day), ...payment } satisfies Booking] : [];
  }
  const tab = history.bills.indexOf(bill);
  const onTab = postingsOf(history).filter((one) => one.kind === "payment" && one.tab === tab && one.who?.key === key);
  const latest = onTab.at(-1);
  return latest ? correctionsFor(desk, { target: latest.group, struck: true, text: "", day }) : [];
}
