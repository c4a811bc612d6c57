import { refuse } from "../../api/problems.ts";
import type { TournamentPage } from "../../api/tournament.ts";
import type { JournalSource } from "../../play/evening/history.ts";
import { readHistory } from "../../play/evening/history.ts";
import { serveJobs } from "../../runtime/workers.ts";
import { drawsIn, notesIn } from "./notes.ts";
import { playedAsTold } from "./played.ts";
import { closedPage } from "./results.ts";
import { tally } from "./score.ts";

export const JOBS = {
  /** A closed tournament, as it stood when it closed. */
  result(source: JournalSource): TournamentPage {
    const history = readHistory(source);
    const notes = notesIn(history);
    if (notes.length === 0 || !history.closed) throw refuse("noTournament");
    // One that was closed as it was played, because the rules now judge it differently, has no result in its journal.
    const view = notes.findLast((note) => note.type === "result")?.view ?? tally(playedAsTold(history), notes).view;
    return closedPage(history.header, view, drawsIn(notes));
  },
};

export default serveJobs(JOBS);
