import { PRESETS } from "../../../shared/rules/presets.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import type { TournamentPage } from "../../api/tournament.ts";
import type { Registry } from "../../cups/registry.ts";
import type { Named } from "../../domain/names.ts";
import { CSV_TYPE } from "../../files/text/csv.ts";
import type { Parts } from "../../parts.ts";
import { resultsCsv } from "./results.ts";
import { Tournaments } from "./tournaments.ts";

export { TOURNAMENT_FILE } from "./next-tournament.ts";
export { tablesFor } from "./plan.ts";

/** How often a draw that the disk cut short is tried again. */
const RETRY_MS = 1000;

export function startTournaments(parts: Parts, registry: Registry, members: () => readonly Named[]) {
  const { books, evenings, events, live, router, lobby } = parts;
  const tournaments = new Tournaments(parts, registry);
  const { next } = tournaments;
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

  router.post("/api/tournament/read-list", async (text) => {
    // The CSV parser is loaded only here, so that the hub's start does not wait for it.
    const { readEntryList } = await import("./entry-list.ts");
    return readEntryList(text);
  });

  router.post("/api/tournament/add", ({ names }) => ({ rejected: next.add(names, members()) }));
  router.post("/api/tournament/remove", ({ names }) => next.remove(names));
  router.post("/api/tournament/settings", ({ rules, ...settings }) =>
    next.change({ ...settings, ...(rules && { rules: rules === "jule" ? PRESETS.jule : lobby.view.rules }) }),
  );
  router.post("/api/tournament/equip", ({ place, virtualCup, kind, cups }) =>
    tournaments.equip(place, { kind, cups: virtualCup ? [...cups, registry.pair({ virtual: true }).id] : cups }),
  );
  router.post("/api/tournament/start", () => void tournaments.start());
  router.post("/api/tournament/draw", ({ after }) => {
    const tournament = tournaments.running();
    if (after === undefined || after === tournament.draws.length) tournament.drawNext();
  });
  router.post("/api/tournament/enter", ({ name, strikes }) => ({
    name: tournaments.running().enter(name, members(), strikes),
  }));
  router.post("/api/tournament/withdraw", ({ player }) => tournaments.running().withdraw(player));
  router.post("/api/tournament/rename", ({ player, name }) => tournaments.running().rename(player, name));
  router.post("/api/tournament/stages", ({ stages }) => tournaments.running().planStages(stages));

  router.post("/api/tournament/correct", ({ table: id, half, from, to }) => {
    const table = tournaments.running().evening.table(id);
    if (!table) throw refuse("noTable");
    table.act({ type: "correct", half, from, to });
  });

  router.get("/api/tournament/results.csv", async ({ evening, language }) => {
    const page = (await tournaments.pageOf(evening))();
    if (page.phase === "entry") throw refuse("noTournament");
    return new Download(CSV_TYPE, resultsCsv(page, language), `tournament-${page.evening}.csv`);
  });

  live.channel("tournament", async ({ evening }) => {
    const pageNow = await tournaments.pageOf(evening);
    const dated = async (page: TournamentPage) =>
      page.phase === "entry" ? page : { ...page, opened: (await books.dateOf(page.evening)) ?? page.opened };
    return { key: evening, view: () => dated(pageNow()) };
  });
  evenings.avoidIds(() => [next.last ?? ""]);
  events.on("closing", ({ history }) => tournaments.close(history));
  return { tournaments, stop: () => clearInterval(retrying) };
}
