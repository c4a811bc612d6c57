import { type Bill, ITEMS, type Line, type Tab, type TabRow } from "../../api/club.ts";
import type { Who } from "../../api/members.ts";
import { sumOf } from "../bill.ts";
import type { ClubHistory, DatedBill } from "../club-history.ts";
import { byPerson, idOf, type Posting, postingsOf, totalOf } from "../postings.ts";

/** By default the open evening's, or else the latest. */
export function billNumbered({ bills }: ClubHistory, evening: string | undefined): DatedBill | undefined {
  if (evening === undefined) return bills.find(({ closed }) => !closed) ?? bills.at(-1);
  return bills.findLast(({ id }) => id === evening);
}

/** One person's postings, as the tab at that place among the bills sorts them. */
function rowOf(who: Who, own: readonly Posting[], tab: number): Omit<TabRow, "label" | "title"> {
  const total = (wanted: (posting: Posting) => boolean) => totalOf(own.filter(wanted));
  const here = own.filter((posting) => posting.tab === tab);
  const lines = here.flatMap(({ line }) => line ?? []);
  const counts = Object.fromEntries(ITEMS.map((item) => [item, sumOf(lines, (line) => line.counts[item])]));
  const ids = lines.flatMap((line) => Object.keys(line.own ?? {}));
  const { debt: cents, rounds } = totalOf(here.filter(({ line }) => line));
  const payments = here.filter(({ kind, strike }) => kind === "payment" && !strike);
  const paid = 0 - totalOf(payments).debt;
  const carried = total((posting) => posting.tab < tab).debt;
  const open = carried + totalOf(here).debt;
  // A payment settles the oldest debt first, and so does a round.
  const paidLater = Math.max(0, Math.min(open, -total((one) => one.tab > tab && one.kind === "payment").debt));
  const roundsOpen = total((posting) => posting.tab <= tab).rounds;
  const boughtLater = Math.max(0, Math.min(roundsOpen, -total((one) => one.tab > tab && one.kind === "drinks").rounds));
  return {
    name: lines[0]?.name ?? who.name,
    names: lines.map(({ name }) => name),
    shown: who.name,
    absent: lines.every(({ absent }) => absent),
    counts: counts as Line["counts"],
    own: Object.fromEntries(ids.map((id) => [id, sumOf(lines, (line) => line.own?.[id] ?? 0)])),
    ...{ cents, rounds, carried, paid, paidLater },
    other: open - carried - cents + paid,
    payments: payments.map((payment) => ({ id: idOf(payment), cents: -payment.debt })),
    due: open - paidLater,
    roundsDue: roundsOpen - boughtLater,
  };
}

/** Who owes what as of one of the bills. */
export function tabOf(history: ClubHistory, bill: DatedBill): Omit<Tab, "missing" | "loss"> {
  const { bills } = history;
  const tab = bills.indexOf(bill);
  const people = [...byPerson(postingsOf(history)).values()].map(({ who, own }) => {
    const lines: Bill["lines"] = own.flatMap((posting) => (posting.tab === tab && posting.line) || []);
    // Those who were there bear that evening's titles, and the others today's.
    const title = lines[0] ? lines.find((line) => line.title)?.title : who.title;
    return { row: rowOf(who, own, tab), title, place: lines[0] ? bill.lines.indexOf(lines[0]) : bill.lines.length };
  });
  const rows = people
    .sort((a, b) => a.place - b.place)
    .map(({ row, title: borne }, at): TabRow => {
      const isFirstToBearIt = people.findIndex((other) => other.title === borne) === at;
      const title = (bill.titles && isFirstToBearIt && borne) || null;
      return { ...row, title, label: title ?? row.shown };
    })
    .filter((row) => row.names.length > 0 || row.carried || row.other || row.paid || row.roundsDue);
  const { evening, opened, prices, fines = [], closed, struck, byHand } = bill;
  const [earlier = null, later = null] = [bills[tab - 1]?.id, bills[tab + 1]?.id];
  return {
    evening,
    opened,
    prices,
    fines,
    closed,
    struck,
    byHand,
    rows,
    earlier,
    later,
    ...history.keepsakesOf(bill.uid),
  };
}
