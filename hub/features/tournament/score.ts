import { play } from "../../../shared/rules/play.ts";
import type { Scores } from "../../../shared/tournament/standings.ts";
import { finalOf, nextStep, standings, ties } from "../../../shared/tournament/standings.ts";
import type { Draw, DrawnSeats, TournamentTable, TournamentView } from "../../api/tournament.ts";
import { LEATHER } from "../../api/tournament-setup.ts";
import { keypadMayUndo } from "../../domain/keypad.ts";
import type { Evening } from "../../play/evening/evening.ts";
import { peopleHere } from "../../play/table/state.ts";
import type { Table } from "../../play/table/table.ts";
import type { EntryNote, Note } from "./notes.ts";
import { drawsIn, entriesIn, setupIn } from "./notes.ts";

type Drawn = DrawnSeats["tables"][number] & Pick<TournamentTable, "leather">;

/** What a drawn table has come to. There is no `table` in the moment between the draw and its opening. */
function scoreOf(drawn: Drawn, table: Table | undefined, entries: readonly EntryNote[]): TournamentTable {
  if (!table) return { ...drawn, losers: [], quit: [], gone: [], finished: false, halves: 0, undoTarget: null };
  const { position, lostHalves, people } = table.state;
  const { format, round } = position;
  const { undo, redo } = table.view;
  const players = people.map(({ name }) => name);
  const isBack = (player: string) =>
    entries.some(({ entrant, forgiven }) => entrant.name === player && forgiven.includes(table.id));
  const here = peopleHere(table.state).map(({ name }) => name);
  const absent = players.filter((player) => !here.includes(player) && !isBack(player));
  const isEntered = undo?.what === "concede" || (undo?.what === "leave" && absent.includes(undo.player));
  return {
    ...drawn,
    players,
    losers: lostHalves,
    quit: absent.filter((player) => table.state.quit.includes(player)),
    gone: absent.filter((player) => !table.state.quit.includes(player)),
    finished: round === null,
    halves: format.kind === "strikes" ? format.halves : players.length - 1,
    undoTarget: isEntered ? undo.target : null,
    scorerMayUndo: keypadMayUndo(table.view),
    redoTarget: redo?.what === "concede" ? redo.target : null,
    sat: table.state.sat,
    mayLose: players.filter((player) => play(position, { type: "concede", player }).ok),
  };
}

/** A latecomer whose table ended before he could sit down has missed that whole stage. */
function missedBy({ entrant, byStage, seat }: EntryNote, evening: Evening, average: number) {
  const position = seat && evening.table(seat.table)?.state.position;
  const neverSat = position && !position.round && position.waiting.some(({ name }) => name === entrant.name);
  return { player: entrant.name, byStage: neverSat ? byStage.with(-1, average) : byStage };
}

type Tallied = Omit<Scores, "finals"> & { readonly finals: readonly TournamentTable[] };

/** How a tournament stands, from its notes and its tables. */
export function tally(evening: Evening, notes: readonly Note[]): { scores: Tallied; view: TournamentView } {
  const setup = { ...setupIn(notes), rules: evening.header.rules };
  const entries = entriesIn(notes);
  const drawOf = ({ number, tables }: DrawnSeats): Draw => ({
    number,
    tables: tables.map((drawn) => {
      const leather = (setup.equipment[drawn.place] ?? LEATHER).kind === "leather";
      return scoreOf({ ...drawn, leather }, evening.table(drawn.id), entries);
    }),
  });
  const drawn = (final: boolean) =>
    drawsIn(notes)
      .filter((draw) => draw.final === final)
      .map(drawOf);
  const stages = drawn(false);
  // A final that a correction made needless may have lost its place to another, and cannot be played out.
  const stands = ({ id, place, finished }: TournamentTable) => finished || evening.tableAt(place)?.id === id;
  const finals = drawn(true).filter(({ tables }) => tables.every(stands));
  const scores = {
    entrants: setup.entrants.map(({ name }) => name),
    plannedStages: setup.stages,
    stages: stages.map(({ tables }) => tables),
    finals: finals.flatMap(({ tables }) => tables),
    missed: entries.map((entry) => missedBy(entry, evening, setup.strikesEach)),
  };
  const view = {
    evening: evening.view.id,
    uid: evening.view.uid,
    fingerprint: evening.view.fingerprint,
    setup,
    stages,
    finals: ties(scores).map((tie) => {
      const table = finalOf(scores.finals, tie);
      return { ...tie, draw: finals.find((draw) => table && draw.tables.includes(table)) ?? null };
    }),
    standings: standings(scores),
    next: nextStep(scores),
    missed: scores.missed,
  };
  return { scores, view };
}
