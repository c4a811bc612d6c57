import type { Rules } from "../../../shared/rules/switches.ts";
import { mostTables } from "../../../shared/tournament/draw.ts";
import { strikesOf } from "../../../shared/tournament/standings.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { LIMITS } from "../../api/limits.ts";
import type { TournamentView } from "../../api/tournament.ts";
import { tablesFor } from "../../features/tournament/start.ts";
import { nameOf } from "../../sim/cast.ts";
import { playTable } from "../../sim/driver.ts";
import { say } from "../language.ts";
import { pairCups, withTemporaryHub } from "./temporary-hub.ts";

interface TournamentSimulation {
  readonly rules: Rules;
  readonly players: number;
  /** The hub's proposal by default. */
  readonly tables?: number;
  readonly seed: number;
}

/** Plays a tournament to its podium. At each table one virtual cup goes round. */
export function simulateTournament({ rules, players, tables, seed }: TournamentSimulation): Promise<TournamentView> {
  const count = tablesFor(players, tables ?? null);
  if (tables !== undefined && tables !== count) {
    const [least, most] = [tablesFor(players, 1), mostTables(players)];
    throw new Refused({
      de: `${players} Spieler brauchen ${least} bis ${most} Tische: An einem sitzen 2 bis ${LIMITS.playersAtTable}.`,
      en: `${players} players need ${least} to ${most} tables: a table seats 2 to ${LIMITS.playersAtTable}.`,
    });
  }
  return withTemporaryHub(seed, async (temporary) => {
    const { tournaments } = temporary.hub;
    const entrants = Array.from({ length: players }, (_, number) => ({ name: nameOf(number), title: null }));
    tournaments.next.change({ entrants, rules, tables: count });
    // Two ties at most fit on a podium, so a field at one table may need a second for its finals.
    const cups = await pairCups(temporary, Math.max(2, count));
    for (const [at, cup] of cups.entries()) tournaments.equip(at + 1, { kind: "cups", cups: [cup] });

    const tournament = tournaments.start();
    for (;;) {
      const playing = tournament.evening.tables.map((table) =>
        playTable({
          view: () => table.view,
          cups: new Map([...temporary.fleet.cups].filter(([id]) => id === cups[table.place - 1])),
          until: ({ position }) => position.round === null,
        }),
      );
      await Promise.all(playing);
      if (tournament.view.next === "podium") return tournament.view;
      tournament.drawNext();
    }
  });
}

/** What `knobel simulate --tournament --json` prints. Final tables give no Striche, so they are not among the stages. */
export function tournamentJson({ stages, standings }: TournamentView) {
  return {
    stages: stages.map(({ tables }) => ({
      tables: tables.map((table) => ({
        players: table.players,
        strikes: Object.fromEntries(table.players.map((player) => [player, strikesOf(table, player)])),
      })),
    })),
    standings: standings.map(({ player, strikes, place }) => ({ player, strikes, place })),
  };
}

export function tournamentLines({ stages, finals, standings }: TournamentView): string[] {
  const seats = stages.flatMap(({ tables }, at) => [
    say({ de: `Runde ${at + 1}`, en: `Stage ${at + 1}` }),
    ...tables.map(
      (table) =>
        `  ${say({ de: "Tisch", en: "Table" })} ${table.place}: ${table.players.map((one) => `${one} ${strikesOf(table, one)}`).join(", ")}`,
    ),
  ]);
  return [
    ...seats,
    ...finals.map(({ place, players }) =>
      say({
        de: `Finaltisch um die Plätze ${place} bis ${place + players.length - 1}: ${players.join(", ")}`,
        en: `Final table for places ${place} to ${place + players.length - 1}: ${players.join(", ")}`,
      }),
    ),
    say({ de: "Rangliste, nach Strichen", en: "Standings, by Striche" }),
    ...standings.map(({ place, player, strikes }) => `${String(place).padStart(4)}. ${player} ${strikes}`),
  ];
}
