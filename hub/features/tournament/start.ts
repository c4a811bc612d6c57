import { Refused } from "../../../shared/words/refused.ts";
import type { TournamentPage } from "../../api/tournament.ts";
import type { Books } from "../../books/books.ts";
import type { Live } from "../../http/live.ts";
import type { PlayEvents } from "../../play/events.ts";
import type { RouteSurroundings } from "./routes.ts";
import { tournamentRoutes } from "./routes.ts";
import type { TournamentSurroundings } from "./tournaments.ts";
import { Tournaments } from "./tournaments.ts";

export { TOURNAMENT_FILE } from "./next-tournament.ts";
export { tablesFor } from "./plan.ts";

interface Handed extends TournamentSurroundings, RouteSurroundings {
  readonly events: PlayEvents;
  readonly live: Live;
  readonly books: Books;
}

/** How often a draw that the disk cut short is tried again. */
const RETRY_MS = 1000;

export function startTournaments(handed: Handed): { tournaments: Tournaments; stop(): void } {
  const { books, evenings, events, live } = handed;
  const tournaments = new Tournaments(handed);
  function resume(): void {
    try {
      tournaments.resume();
    } catch (error) {
      // On a full disk the display says so.
      if (!(error instanceof Refused)) throw error;
    }
  }
  resume();
  const retrying = setInterval(resume, RETRY_MS).unref();

  tournamentRoutes(handed, tournaments);
  live.channel("tournament", async ({ evening }) => {
    const pageNow = await tournaments.pageOf(evening);
    const dated = async (page: TournamentPage) =>
      page.phase === "entry" ? page : { ...page, opened: (await books.dateOf(page.evening)) ?? page.opened };
    return { key: evening, view: () => dated(pageNow()) };
  });
  evenings.avoidIds(() => [tournaments.next.last ?? ""]);
  events.on("closing", ({ history }) => tournaments.close(history));
  return { tournaments, stop: () => clearInterval(retrying) };
}
