import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newPerson } from "../../../hub/api/person.ts";
import { CASH_FILE } from "../../../hub/books/cash-book/cash-book.ts";
import { ClubFile, NEW_CLUB } from "../../../hub/books/club-file.ts";
import { makeLine } from "../../../hub/files/sealed-line.ts";
import { clubEvening } from "../club-evening.ts";

export const EVENINGS = 522;
/** This many are played, and repeated under other dates. */
const PLAYED = 6;
const GAMES = 8;
const WEEK_MS = 7 * 24 * 3600_000;
export const PEOPLE = [..."ABCDEFGH"].map((name) => newPerson(name, { kind: "cup", cup: `cup-${name}` }));

/** The players, and those who stay away and pay for it. */
const MEMBERS = [...PEOPLE.map(({ name }) => name), ...Array.from({ length: 22 }, (_, at) => `Member ${at + 1}`)];

/** Weekly evenings of a club of thirty, with a line of the bill for each and nearly as many payments. Gives the journals' size. */
export function writeTenYears(data: string): number {
  const journals = Array.from({ length: PLAYED }, (_, at) => clubEvening(at, PEOPLE, GAMES));
  mkdirSync(join(data, "evenings"), { recursive: true });
  let bytes = 0;
  const { prices } = NEW_CLUB;
  const counts = { game: 1, half: 2, talking: 0, notSinging: 0, title: 0, lustwurf: 0 };
  const lines = MEMBERS.map((name) => ({ name, title: null, counts, cents: 100 }));
  const cash = [makeLine({ format: "knobelbecher-cash-book", version: 2 })];
  const add = (entry) => cash.push(makeLine({ n: cash.length, uid: String(cash.length).padStart(16, "0"), ...entry }));
  for (let week = 0; week < EVENINGS; week++) {
    const evening = String(week + 1).padStart(4, "0");
    const opened = new Date(Date.UTC(2016, 0, 8, 19) + week * WEEK_MS);
    const journal = journals[week % PLAYED](evening, opened);
    writeFileSync(join(data, "evenings", `${evening}.jsonl`), journal);
    bytes += journal.length;
    const uid = `evening-${evening}`;
    add({ uid, kind: "bill", evening, opened: opened.toISOString(), titles: true, prices, lines });
    const payment = {
      kind: "payment",
      day: opened.toISOString().slice(0, 10),
      evening: uid,
      pinned: true,
      cents: 100,
      rounds: 0,
      bank: false,
      text: "",
    };
    for (const [at, name] of MEMBERS.entries())
      if (at > 0) add({ id: `k${cash.length - week - 1}`, ...payment, people: [{ name, member: at + 1 }] });
  }
  const members = MEMBERS.map((name, at) => ({ id: at + 1, name, title: null, guest: false }));
  new ClubFile(data).change({ members });
  writeFileSync(join(data, CASH_FILE), cash.join(""));
  // Or what is timed next would wait for these 300 MB.
  spawnSync("sync");
  return bytes;
}

/** As many evenings as a file to import, with all thirty at each. */
export function tenYearsAsSheet(): string {
  const rows = Array.from({ length: EVENINGS }, (_, week) => [
    new Date(Date.UTC(2006, 0, 6) + week * WEEK_MS).toISOString().slice(0, 10),
    GAMES,
    ...MEMBERS.map((_, at) => Number((week + at) % MEMBERS.length < GAMES)),
  ]);
  return [["date", "games", ...MEMBERS], ...rows].join("\n");
}
