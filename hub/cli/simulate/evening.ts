import type { RecordVerdict } from "../../../shared/record/verdict.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { recordOf, verdictOf } from "../../features/records/start.ts";
import { castOf } from "../../sim/cast.ts";
import { playTable } from "../../sim/driver.ts";
import { pairCups, withTemporaryHub } from "./temporary-hub.ts";

interface Simulation {
  readonly rules: Rules;
  readonly players: number;
  /** One each by default. */
  readonly cups?: number;
  readonly games: number;
  readonly seed: number;
}

/** Plays one evening through the firmware, MQTT and the journal. The verdict is the hub's own, from its events. */
export function simulate(wanted: Simulation): Promise<{ verdict: RecordVerdict; record: string }> {
  const { rules, players, cups = players, games, seed } = wanted;
  return withTemporaryHub(seed, async (temporary) => {
    const { evenings } = temporary.hub;
    const people = castOf(players, await pairCups(temporary, cups));
    const table = evenings.open(rules).openTable({ id: "1", place: 1, people });
    await playTable({
      view: () => table.view,
      cups: temporary.fleet.cups,
      until: ({ lostGames }) => lostGames.length >= games,
    });
    const history = evenings.history(evenings.close());
    const [played] = history.tables;
    if (!played) throw new Error("The evening has lost its table");
    return { verdict: verdictOf(history, played), record: recordOf(history, played) };
  });
}
