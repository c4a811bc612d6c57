import { fingerprintOf } from "../../../shared/proof.ts";
import type { Scores } from "../../../shared/tournament/standings.ts";
import { finalOf, nextStep, standings, ties } from "../../../shared/tournament/standings.ts";
import type { Draw, DrawnSeats, TournamentTable, TournamentView } from "../../api/tournament.ts";
import { LEATHER } from "../../api/tournament-setup.ts";
import type { EntryNote, Note } from "./notes.ts";
import { drawsIn, entriesIn, setupIn } from "./notes.ts";
import type { Played, PlayedTable } from "./played.ts";

type Drawn = DrawnSeats["tables"][number] & Pick<TournamentTable, "leather">;

/** What a drawn table has come to. There is no `table` in the moment between the draw and its opening. */
function scoreOf(drawn: Drawn, table: PlayedTable | undefined, entries: readonly EntryNote[]): TournamentTable {
  if (!table) return { ...drawn, losers: [], quit: [], gone: [], finished: false, halves: 0, undoTarget: null };
  const { players, losers, finished, here, sat, quit, scorerMayUndo, mayLose } = table;
  const isBack = (player: string) =>
    entries.some(({ entrant, forgiven }) => entrant.name === player && forgiven.includes(drawn.id));
  const absent = players.filter((player) => !here.includes(player) && !isBack(player));
  const ofStrike = (one: PlayedTable["undo"]) => (one?.what === "concede" || one?.what === "correct" ? one : null);
  const undo = table.undo?.what === "leave" && absent.includes(table.undo.player) ? table.undo : ofStrike(table.undo);
  const redo = ofStrike(table.redo);
  return {
    ...drawn,
    players,
    losers,
    quit: absent.filter((player) => quit.includes(player)),
    gone: absent.filter((player) => !quit.includes(player)),
    stayed: sat.filter((player) => !quit.includes(player)),
    finished,
    halves: table.strikes ?? players.length - 1,
    undo,
    undoTarget: undo?.target ?? null,
    scorerMayUndo,
    redo,
    redoTarget: redo?.target ?? null,
    sat,
    mayLose,
  };
}

/** A latecomer whose table ended before he could sit down has missed that whole stage. */
function missedBy({ entrant: { name }, byStage, seat }: EntryNote, evening: Played, average: number) {
  const table = seat && evening.table(seat.table);
  const neverSat = table?.finished && table.waiting.includes(name);
  return { player: name, byStage: neverSat ? byStage.with(-1, average) : byStage };
}

type Tallied = Omit<Scores, "finals"> & { readonly finals: readonly TournamentTable[] };

/** How a tournament stands, from its notes and its tables. */
export function tally(evening: Played, notes: readonly Note[]): { scores: Tallied; view: TournamentView } {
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
  const stands = ({ id, finished }: TournamentTable) => finished || evening.table(id)?.stands;
  const finals = drawn(true).filter(({ tables }) => tables.every(stands));
  const scores = {
    entrants: setup.entrants.map(({ name }) => name),
    plannedStages: setup.stages,
    stages: stages.map(({ tables }) => tables),
    finals: finals.flatMap(({ tables }) => tables),
    missed: entries.map((entry) => missedBy(entry, evening, setup.strikesEach)),
  };
  const view = {
    evening: evening.header.id,
    uid: evening.header.uid,
    fingerprint: fingerprintOf(evening.header.seed),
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
