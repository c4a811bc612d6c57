// How an older cash book becomes today's. A club that has none yet counts as having an empty one of version 1.

import { existsSync } from "node:fs";
import * as v from "valibot";
import { dayOf } from "../../api/calendar.ts";
import type { EntryKind } from "../../api/cash.ts";
import { OwnFineSchema } from "../../api/catalogue.ts";
import type { Migrations } from "../../files/migration.ts";
import { uidOf } from "../../files/readable-id.ts";
import { ifPossible } from "../../files/safe-write.ts";
import { readStored, storedFormat, whole } from "../../files/stored.ts";
import { JournalFiles } from "../../play/evening/journal-files.ts";
import { uidOfOldEvening } from "../../play/journal/migrations.ts";
import { readJournal } from "../../play/journal/read.ts";
import { byItem, CLUB_FILE } from "../club-file.ts";
import type { Booked, Entry } from "./entry.ts";

const [name, evening, figures] = [v.string(), v.string(), byItem(whole, () => 0)];
const Line = v.object({
  name,
  title: v.nullable(name),
  counts: figures,
  own: v.optional(v.record(v.string(), whole)),
  absent: v.optional(v.boolean()),
  rounds: v.optional(whole),
  cents: whole,
});
const Bill = v.object({
  evening,
  opened: v.string(),
  titles: v.boolean(),
  prices: figures,
  fines: v.optional(v.array(OwnFineSchema)),
  lines: v.array(Line),
});
const PaidMark = v.object({ evening, name, cents: v.pipe(v.number(), v.integer()) });
const Import = v.object({
  file: v.string(),
  takenBack: v.boolean(),
  people: v.array(v.object({ spelling: name, name, member: v.nullable(whole) })),
  results: v.array(v.tuple([v.pipe(v.string(), v.isoDate()), whole, v.nullable(whole), v.nullable(whole)])),
});
const Dating = v.object({ opened: v.pipe(v.string(), v.isoTimestamp()), byHand: v.boolean() });

const TAB = storedFormat("tab.json", v.object({ bills: v.array(Bill), marks: v.array(PaidMark) }), [
  ({ bills, payments }) => ({ bills, marks: payments }),
]);
const DATES = storedFormat("dates.json", v.object({ dates: v.record(evening, Dating) }));
const IMPORTS = storedFormat("imports.json", v.object({ imports: v.array(Import) }));

/** What lay beside a cash book of version 1, and is part of it since. */
export const MERGED_FILES = [TAB, DATES, IMPORTS];

interface EntryOfVersion1 {
  readonly n: number;
  readonly kind: EntryKind | "strike" | "restore";
  readonly day: string;
  /** A number, and `0000` before the first. */
  readonly evening: string;
  readonly people: readonly Booked[];
  readonly cents: number;
  readonly rounds: number;
  readonly bank: boolean;
  readonly text: string;
  /** Such as `k17`, `m5`, `0042` or `0042.3`. */
  readonly target?: string;
  readonly sent?: string;
}

/** When the evenings were opened, by their numbers, as their bills or else their journals say. */
function oldEvenings(data: string, bills: readonly v.InferOutput<typeof Bill>[], others: readonly string[]) {
  const files = new JournalFiles(data);
  const opened = new Map(bills.map((bill) => [bill.evening, bill.opened]));
  const uids = new Map(bills.map((bill) => [bill.evening, uidOfOldEvening(bill.evening, bill.opened)]));
  const stillOpen = new Set<string>();
  for (const path of [
    files.tonight,
    ...[...new Set(others)].flatMap((id) => (uids.has(id) ? [] : files.closedPath(id))),
  ])
    ifPossible(() => {
      const { header, entries } = readJournal(path, (_, text) => text.endsWith('"closed":true'));
      if (entries.length === 0 && !existsSync(files.closedPath(header.id))) stillOpen.add(header.id);
      opened.set(header.id, header.opened);
      uids.set(header.id, header.uid);
    });
  return { opened, uids, stillOpen };
}

/** Version 2 also holds the bills, the first release's paid marks, corrected dates and imports, and gives each a uid. */
function toVersion2({ data, entries }: Book): Book {
  const old = entries as EntryOfVersion1[];
  const { bills = [], marks = [] } = readStored(data, TAB) ?? {};
  const { dates = {} } = readStored(data, DATES) ?? {};
  const { imports = [] } = readStored(data, IMPORTS) ?? {};
  const cards = readStored(data, CLUB_FILE)?.members ?? [];
  const targets = old.flatMap(({ target }) => target?.match(/^\d+/) ?? []);
  const named = [...[...marks, ...old].map((one) => one.evening), ...targets, ...Object.keys(dates)];
  const { opened, uids, stillOpen } = oldEvenings(data, bills, named);
  const uidFor = (id: string) => uids.get(id) ?? uidOf("unknown", id);
  const dayFor = (id: string) => dayOf(dates[id]?.opened ?? opened.get(id) ?? 0);

  const paid = marks.map((mark, at): Entry => {
    const [id, people] = [`m${at + 1}`, [{ name: mark.name, member: null }]];
    const typed = { id, day: dayFor(mark.evening), text: "", evening: uidFor(mark.evening) };
    const uid = uidOf(id, mark, typed.evening);
    uids.set(id, uid);
    return { uid, kind: "payment", ...typed, people, cents: mark.cents, rounds: 0, bank: false, pinned: true };
  });
  const entered = old.map((entry): Entry => {
    const { n, kind, day, text, cents, rounds, bank, sent, target = "" } = entry;
    const tab = entry.evening === "0000" ? null : uidFor(entry.evening);
    const typed = { uid: uidOf(entry, tab), id: `k${n}`, day, text, evening: tab };
    uids.set(typed.id, typed.uid);
    const [group = "", part] = target.split(".");
    if (kind === "strike" || kind === "restore")
      return { ...typed, kind, target: uidFor(group), targetId: target, ...(part && { parts: [Number(part)] }) };
    // A merged duplicate's number stood beside the name of the one who stayed.
    const people = entry.people.map((one) => ({
      ...one,
      name: cards.find(({ id }) => id === one.member)?.name ?? one.name,
    }));
    const wasMarked = kind === "payment" && sent === undefined && tab !== null && day >= dayFor(entry.evening);
    return { ...typed, kind, people, cents, rounds, bank, sent, ...(wasMarked && { pinned: true }) };
  });
  const migrated: Entry[] = [
    ...paid,
    ...entered,
    // The bill of an evening whose closing failed never counted.
    ...bills.flatMap((bill): Entry[] =>
      stillOpen.has(bill.evening) ? [] : [{ uid: uidFor(bill.evening), kind: "bill", ...bill }],
    ),
    ...Object.entries(dates).map(
      ([id, date]): Entry => ({ uid: uidOf(id, date), kind: "date", target: uidFor(id), ...date }),
    ),
    ...imports.flatMap(({ takenBack, ...brought }, at): Entry[] => {
      const uid = uidOf(at, brought);
      const undone = { uid: uidOf(uid), kind: "takeBack", target: uid, takenBack } as const;
      return [{ uid, kind: "import", ...brought }, ...(takenBack ? [undone] : [])];
    }),
  ];
  return { data, entries: migrated };
}

/** A step may read the data folder. */
interface Book {
  readonly data: string;
  readonly entries: unknown[];
}

export const CASH_MIGRATIONS: Migrations<Book> = [toVersion2];
