import type { Evenings } from "../play/evening/evenings.ts";
import type { Lobby } from "../play/lobby/lobby.ts";
import { openEvening } from "../play/lobby/open-evening.ts";
import { castOf } from "./cast.ts";
import { playTable } from "./driver.ts";
import type { FleetHub } from "./fleet.ts";
import { openFleet } from "./fleet.ts";
import { humanTiming } from "./timing.ts";

const PLAYERS = 4;
/** They tell the demonstration's cups from a club's, should it be run on the same data folder again. */
const CUP_NAMES = Array.from({ length: PLAYERS }, (_, seat) => `Demo ${seat + 1}`);

/**
 * Four regulars sit down with a virtual cup each and play at a human pace, by the lobby's rules, until the returned
 * function is called. The host may join them, or close the evening and open another.
 */
export async function startDemo(hub: FleetHub & { evenings: Evenings; lobby: Lobby }): Promise<() => Promise<void>> {
  const { registry, evenings, lobby, log } = hub;
  const fleet = await openFleet(hub, "real");
  for (const name of CUP_NAMES)
    fleet.start(registry.list().find((cup) => cup.name === name) ?? registry.pair({ name }));
  if (!evenings.current && !evenings.fault) {
    lobby.setPeople(castOf(PLAYERS, [...fleet.cups.keys()]));
    openEvening(hub);
  }
  const over = new AbortController();
  // A hand for each cup, so that all load at once as people do.
  const hands = [...fleet.cups].map((entry) =>
    playTable({
      view: () => evenings.current?.tableAt(1)?.view,
      cups: new Map([entry]),
      until: () => false,
      timing: humanTiming(over.signal),
      patienceMs: Number.POSITIVE_INFINITY,
    }).catch((error) => over.signal.aborted || log.error({ err: error }, "A player of the demonstration gave up.")),
  );
  return async () => {
    over.abort();
    await Promise.all(hands);
    await fleet.stop();
  };
}
