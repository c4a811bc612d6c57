import { refuse } from "../../api/problems.ts";
import type { TournamentPage } from "../../api/tournament.ts";
import type { JournalSource } from "../../play/evening/history.ts";
import { readHistory } from "../../play/evening/history.ts";
import { serveJobs } from "../../runtime/workers.ts";
import type { Note } from "./notes.ts";
import { drawsIn, TOPIC } from "./notes.ts";
import { closedPage } from "./results.ts";

export const JOBS = {
  /** A closed tournament, as it stood when it closed. */
  result(source: JournalSource): TournamentPage {
    const { header, notes, closed } = readHistory(source);
    const own = notes.flatMap(({ topic, note }) => (topic === TOPIC ? [note as Note] : []));
    const result = own.findLast((note) => note.type === "result");
    if (!result || !closed) throw refuse("noTournament");
    return closedPage(header, result.view, drawsIn(own));
  },
};

export default serveJobs(JOBS);
