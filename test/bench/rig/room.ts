import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newPerson } from "../../../hub/api/person.ts";
import { openRegistry } from "../../../hub/cups/registry.ts";
import { makeLine } from "../../../hub/files/sealed-line.ts";
import { idOf } from "../../../hub/http/tokens.ts";
import { eveningInMemory } from "../../support/table.ts";
import { folderOnDisk } from "./processes.ts";

export const phoneToken = (name: string) => Buffer.from(name.padEnd(16)).toString("hex");

/** A data folder with an open evening. Everyone has a cup, except at the `phoneTables` that follow the others. */
export function roomOf({ tables = 1, phoneTables = 0, players = 6, virtual = false, id = "0001" } = {}): string {
  const data = folderOnDisk();
  const registry = openRegistry(data);
  const journal = eveningInMemory();
  const withCup = (name: string) => newPerson(name, { kind: "cup", cup: registry.pair({ virtual }).id });
  const withPhone = (name: string) => ({ ...newPerson(name, { kind: "phone" }), phone: idOf(phoneToken(name)) });
  for (let place = 1; place <= tables + phoneTables; place++) {
    // A name that came up again would have moved on to that table, and nothing could be taken back at its first.
    const names = Array.from({ length: players }, (_, seat) => `Spieler ${(place - 1) * players + seat + 1}`);
    const people = names.map(place <= tables ? withCup : withPhone);
    journal.evening.openTable({ id: String(place), place, people });
  }
  writeFileSync(join(data, "tonight.jsonl"), [{ ...journal.header, id }, ...journal.entries].map(makeLine).join(""));
  return data;
}
