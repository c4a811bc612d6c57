import { PRESETS } from "../../../shared/rules/presets.ts";
import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import type { Named } from "../../domain/names.ts";
import { CSV_TYPE } from "../../files/text/csv.ts";
import type { Router } from "../../http/router.ts";
import type { Lobby } from "../../play/lobby/lobby.ts";
import { resultsCsv } from "./results.ts";
import type { Tournaments } from "./tournaments.ts";

export interface RouteSurroundings {
  readonly router: Router;
  readonly lobby: Lobby;
  members(): readonly Named[];
  pairVirtualCup(): string;
}

export function tournamentRoutes(surroundings: RouteSurroundings, tournaments: Tournaments): void {
  const { router, lobby, members, pairVirtualCup } = surroundings;
  const { next } = tournaments;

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
    tournaments.equip(place, { kind, cups: virtualCup ? [...cups, pairVirtualCup()] : cups }),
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
}
