import type { Person } from "../../hub/api/person.ts";
import { makeLine } from "../../hub/files/sealed-line.ts";
import type { Table } from "../../hub/play/table/table.ts";
import { chooseMove } from "../../shared/bots/choose.ts";
import { eveningInMemory } from "../support/table.ts";

const MOVE_MS = 3000;

/** Everyone plays by the rule of thumb. */
export function playGames(table: Table, games: number, noise: string): void {
  while (table.view.lostGames.length < games) {
    const {
      name: player,
      permit,
      device,
    } = table.view.people.find(({ moves }) => moves.lift || moves.keeps.length > 0);
    table.move({ ...chooseMove(table.view.position, player, "simple"), player, permit, noise, cup: device.cup });
  }
}

/** A closed evening at a real table. It gives its journal for any id and date. */
export function clubEvening(seed: number, people: Person[], games: number) {
  const { evening, header, entries } = eveningInMemory();
  const table = evening.openTable({ id: "1", place: 1, people });
  playGames(table, games, String(seed).padStart(16, "0"));
  entries.push({ n: entries.length + 1, closed: true });
  const lines = entries.map((entry) => makeLine({ ...entry, at: entry.n * MOVE_MS })).join("");
  return (id: string, opened: Date) =>
    makeLine({ ...header, id, uid: `evening-${id}`, opened: opened.toISOString() }) + lines;
}
