// How each older journal becomes today's. A step may be given only the entries that a history needs (read.ts).

import { createHash } from "node:crypto";
import type { Migrations } from "../../files/migration.ts";
import { versionAfter } from "../../files/migration.ts";
import type { TableEvent } from "../table/action.ts";
import type { Entry, Journalled } from "./entry.ts";

interface Striche {
  readonly halves: number;
  readonly players: readonly string[];
  /** The table's events that stand, as an undo counts them. */
  readonly standing: TableEvent[];
}

/** As the first release reckoned them for its standings, where every leaver takes a share of the Striche along. */
function openStriche({ halves, players, standing }: Striche) {
  let [planned, given, seated] = [halves, 0, players];
  for (const [at, event] of standing.entries()) {
    if (event.type === "half") given++;
    if (event.type !== "left") continue;
    const next = standing[at + 1];
    const lost = given + Number(next?.type === "half" && next.forfeit && next.loser === event.player);
    planned = lost + Math.round(((planned - lost) * (seated.length - 1)) / seated.length);
    seated = seated.filter((player) => player !== event.player);
  }
  const [player] = seated;
  return player !== undefined && planned > given ? { player, strikes: planned - given } : undefined;
}

/** Version 2 also stores dice set aside, and says in `finished` who takes the Striche of a table that the others left. */
function toVersion2({ header, entries }: Journalled): Journalled {
  const tables = new Map<string, Striche>();
  function migrate(entry: Entry): Entry {
    if (!("table" in entry)) return entry;
    const { action } = entry;
    if (action.type === "open" && action.format.kind === "strikes") {
      tables.set(entry.table, {
        halves: action.format.halves,
        players: action.people.map(({ name }) => name),
        standing: [],
      });
    }
    const table = tables.get(entry.table);
    if (!table) return entry;
    const events = entry.events.map((event) => {
      const open = event.type === "finished" && openStriche(table);
      if (event.type === "undone") table.standing.length = event.keep;
      else if (event.type !== "rolled") table.standing.push(event);
      return open ? { ...event, open } : event;
    });
    return { ...entry, events };
  }
  return { header, entries: entries.map(migrate) };
}

/** Every hub that reads the evening, or only its bill, arrives at the same. */
export const uidOfOldEvening = (id: string, opened: string) =>
  createHash("sha256").update(`evening ${id} ${opened}`).digest("hex").slice(0, 16);

/** Version 3 gives the evening an identity beside its number. */
function toVersion3({ header, entries }: Journalled): Journalled {
  return { header: { ...header, uid: uidOfOldEvening(header.id, header.opened) }, entries };
}

export const JOURNAL_MIGRATIONS: Migrations<Journalled> = [toVersion2, toVersion3];
export const JOURNAL_VERSION = versionAfter(JOURNAL_MIGRATIONS);
