// What a tournament needs to know of its tables: of those that stand in the room, or of those in a journal.

import { play } from "../../../shared/rules/play.ts";
import type { Decision } from "../../api/table.ts";
import type { TournamentTable } from "../../api/tournament.ts";
import { keypadMayUndo } from "../../domain/keypad.ts";
import type { Evening } from "../../play/evening/evening.ts";
import { type History, lostHalvesAt, type TableHistory } from "../../play/evening/history.ts";
import type { Header } from "../../play/journal/entry.ts";
import { peopleHere } from "../../play/table/state.ts";
import type { Table } from "../../play/table/table.ts";

export interface PlayedTable
  extends Pick<TournamentTable, "players" | "losers" | "finished" | "scorerMayUndo" | "mayLose"> {
  /** The Striche that it gives out. A final table has none. */
  readonly strikes: number | undefined;
  /** Those who are at it, those of them who wait for a seat, those who have had one, and those who left while it played. */
  readonly here: readonly string[];
  readonly waiting: readonly string[];
  readonly sat: readonly string[];
  readonly quit: readonly string[];
  /** No later table has taken its place. */
  readonly stands: boolean;
  readonly undo?: Decision | null;
  readonly redo?: Decision | null;
}

export interface Played {
  readonly header: Header;
  table(id: string): PlayedTable | undefined;
}

function liveTable({ state, view }: Table, stands: boolean): PlayedTable {
  const { position, lostHalves, sat, quit } = state;
  const players = state.people.map(({ name }) => name);
  return {
    players,
    losers: lostHalves,
    finished: position.round === null,
    strikes: position.format.kind === "strikes" ? position.format.halves : undefined,
    here: peopleHere(state).map(({ name }) => name),
    waiting: position.waiting.map(({ name }) => name),
    sat,
    quit,
    stands,
    undo: view.undo,
    redo: view.redo,
    scorerMayUndo: keypadMayUndo(view),
    mayLose: players.filter((player) => play(position, { type: "concede", player }).ok),
  };
}

export function playedLive(evening: Evening): Played {
  return {
    header: evening.header,
    table(id) {
      const table = evening.table(id);
      return table && liveTable(table, evening.tableAt(table.place) === table);
    },
  };
}

function toldTable(table: TableHistory, stands: boolean): PlayedTable {
  const [sat, left, quit] = [new Set(table.players), new Set<string>(), new Set<string>()];
  let finished = false;
  for (const event of table.events) {
    if (event.type === "finished") finished = true;
    if (event.type === "left") for (const those of finished ? [left] : [left, quit]) those.add(event.player);
    if (event.type !== "seated") continue;
    sat.add(event.player);
    for (const those of [left, quit]) those.delete(event.player);
  }
  const [players, losers, { format }] = [[...table.people.keys()], lostHalvesAt(table), table];
  // Comings and goings change the number, and only a finished table's events say to what.
  const strikes =
    format.kind !== "strikes" ? undefined : finished ? losers.length : Math.max(format.halves, losers.length);
  const here = players.filter((player) => !left.has(player) && (format.kind === "strikes" || !losers.includes(player)));
  const waiting = here.filter((player) => !sat.has(player));
  return { players, losers, finished, strikes, here, waiting, sat: [...sat], quit: [...quit], stands };
}

/** From the events alone, so also for a journal that today's rules would judge differently. */
export function playedAsTold({ header, tables }: History): Played {
  return {
    header,
    table(id) {
      const table = tables.find((one) => one.id === id);
      return table && toldTable(table, tables.findLast(({ place }) => place === table.place) === table);
    },
  };
}
