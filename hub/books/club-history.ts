// The one model of the club's past. Who is who, corrected dates, corrections and imports are resolved here.

import { dayOf, isPlausible } from "../api/calendar.ts";
import type { Bill, Keepsakes, Line } from "../api/club.ts";
import type { Who, WhoIs } from "../api/members.ts";
import { isSameName } from "../domain/names.ts";
import { priced } from "./bill.ts";
import type { Booked, Correction, Dating, Entry, HandEvening, Stored } from "./cash-book/entry.ts";
import { ofKind } from "./cash-book/entry.ts";
import type { Club } from "./club-file.ts";
import { identitiesOf, namesOn } from "./identities.ts";
import { importsIn } from "./imported.ts";

interface Evening {
  readonly id: string;
  readonly uid: string;
  readonly opened: string;
}

/** `opened` is as corrected. `day` places it among the others, and is that of the one before if it has no date. */
export type Dated<One> = One & { readonly opened: string; readonly day: string; readonly struck: boolean };
export type DatedBill = Dated<Stored<Bill> & { readonly id: string; readonly closed: boolean }>;

function billOfHand({ target, evening, opened, titles, lines, list }: HandEvening): Stored<Bill> {
  return { uid: target, evening, opened, titles, ...priced(lines, list), byHand: true };
}

export class ClubHistory {
  readonly whoIs: WhoIs;
  /** In the order of their days, the open evening's among them. */
  readonly bills: readonly DatedBill[];
  readonly imports;
  /** Each as it was last corrected, by the evening's uid. */
  readonly byHand: ReadonlyMap<string, Stored<HandEvening>>;
  readonly #keepsakes = new Map<string, Keepsakes>();
  readonly #dates = new Map<string, Dating>();
  /** The corrections that stand, by their target and its part. */
  readonly #strikes = new Map<string, Stored<Correction>>();

  constructor(
    readonly club: Club,
    readonly entries: readonly Entry[],
    open: Stored<Bill> | undefined,
    /** Standing dues have fallen due up to this day. */
    readonly today: string,
  ) {
    this.whoIs = identitiesOf(club.members);
    for (const dating of ofKind(entries, "date")) this.#dates.set(dating.target, dating);
    for (const correction of ofKind(entries, "strike", "restore")) {
      for (const key of correction.parts?.map((part) => `${correction.target}.${part}`) ?? [correction.target]) {
        if (correction.kind === "strike") this.#strikes.set(key, correction);
        else this.#strikes.delete(key);
      }
    }
    for (const { kind, target, value } of ofKind(entries, "note", "photo"))
      this.#keepsakes.set(target, { ...this.keepsakesOf(target), [kind]: value });
    this.byHand = new Map(ofKind(entries, "byHand").map((entry) => [entry.target, entry]));
    const typed = [...this.byHand.values()].map(billOfHand);
    const bills = new Map(
      [...(open ? [open] : []), ...ofKind(entries, "bill"), ...typed].map((bill) => [bill.uid, bill]),
    );
    this.bills = this.inOrder(
      [...bills.values()].map((bill) => ({ ...bill, id: bill.evening, closed: bill !== open })),
    );
    this.imports = importsIn(entries);
  }

  /** By their days, and on one day by their numbers. */
  inOrder<One extends Evening>(evenings: readonly One[]): Dated<One>[] {
    const all = evenings
      .map((one) => ({
        ...one,
        opened: this.datingOf(one.uid)?.opened ?? one.opened,
        struck: !!this.strikeOf(one.uid),
      }))
      .sort((a, b) => Number(a.id) - Number(b.id));
    const days = all.map(({ opened }) => (isPlausible(opened) ? dayOf(opened) : undefined));
    let day = days.find(Boolean) ?? "";
    const placed = all.map((one, at) => {
      day = days[at] ?? day;
      return { ...one, day };
    });
    return placed.sort(byDay);
  }

  datingOf(uid: string): Dating | undefined {
    return this.#dates.get(uid);
  }

  keepsakesOf(uid: string): Keepsakes {
    return this.#keepsakes.get(uid) ?? { note: null, photo: null };
  }

  get photos(): string[] {
    return [...this.#keepsakes.values()].flatMap(({ photo }) => photo ?? []);
  }

  /** The correction that strikes out a booking or an evening, or with `part` only that part of it. */
  strikeOf(uid: string, part?: number): Stored<Correction> | undefined {
    return this.#strikes.get(part === undefined ? uid : `${uid}.${part}`);
  }

  /** A number holds only for an entry that has borne the name: a roster that was lost and begun again gives it anew. */
  numberOf({ name, member }: Booked): number | null {
    const entry = this.club.members.find(({ id }) => id === member);
    const isHis = entry && namesOn(entry).some((borne) => borne.name === name || isSameName(borne.name, name));
    return isHis ? member : null;
  }

  personOf(person: Booked, evening: number): Who {
    return this.whoIs(person.name, evening, this.numberOf(person));
  }

  payerOf({ name, byHand }: Line, { evening }: Bill): Who {
    return this.personOf({ name, member: byHand?.member ?? null }, Number(evening));
  }
}

export const byDay = (a: { day: string }, b: { day: string }) => Number(a.day > b.day) - Number(a.day < b.day);
