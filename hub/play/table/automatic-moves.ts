import { nextToLift } from "../../../shared/rules/moves.ts";
import { isLastDarkCup } from "../../../shared/rules/progress.ts";
import { isHuman, traitsOf } from "../../api/person.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import type { Evenings } from "../evening/evenings.ts";
import type { PlayEvents } from "../events.ts";
import type { Pace } from "./pace.ts";
import type { Table } from "./table.ts";

/** Time for a player to lift their own dark cup, before the hub does it for them. */
const OWN_CUP_MS = 2600;
/** The suspense between two dark throws that nobody has a hand on. */
const SUSPENSE_MS = 1600;
/** The last cup takes this much longer, whatever it covers. */
const LAST_CUP_MS = 1400;
/** After the journal has failed. */
const RETRY_MS = 1000;

/**
 * The throw that waits for nobody: the next dark one, typed dice that had to wait for the others' loads, or one that
 * is still owed by a player who went over to a leather cup in mid-shake.
 */
function dueThrow(
  { position, people }: TableView,
  hubLifts: boolean,
): { person: PersonView; afterMs: number } | undefined {
  const owing = people.find((one) => one.moves.slam && traitsOf(one).typed);
  if (owing) return { person: owing, afterMs: 0 };
  const dark = position.round && nextToLift(position.round)?.player;
  const person = people.find((one) => one.moves.lift && !one.needsFaces && (one.name === dark || traitsOf(one).typed));
  if (!person) return undefined;
  if (person.name !== dark) return { person, afterMs: 0 };
  const ownHand = isHuman(person) && position.seats.some((seat) => seat.name === dark && seat.loads);
  if (ownHand && !hubLifts) return undefined;
  return { person, afterMs: (ownHand ? OWN_CUP_MS : SUSPENSE_MS) + (isLastDarkCup(position) ? LAST_CUP_MS : 0) };
}

/** Lifts dark throws one by one. The pause depends on nothing that is covered. */
export class AutomaticMoves {
  readonly #timers = new Map<string, { permit: string; timer: NodeJS.Timeout }>();

  constructor(private readonly pace: Pace) {}

  /** To be called whenever the table has changed. */
  watch(table: Table, atLeastMs = 0): void {
    const due = this.pace.isPaused(table.place) ? undefined : dueThrow(table.view, this.pace.hubLifts);
    const waiting = this.#timers.get(table.id);
    if (waiting?.permit === due?.person.permit) return;
    clearTimeout(waiting?.timer);
    this.#timers.delete(table.id);
    if (!due) return;
    const { name: player, permit, moves } = due.person;
    const lift = () => {
      this.#timers.delete(table.id);
      try {
        table.move({ player, permit, move: moves.slam ? "throw" : "lift" });
      } catch {
        // Only the journal can refuse this move, and it has reported why.
        this.watch(table, RETRY_MS);
      }
    };
    this.#timers.set(table.id, { permit, timer: setTimeout(lift, Math.max(atLeastMs, this.pace.of(due.afterMs))) });
  }

  stop(): void {
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }
}

/** Makes them at every table of the open evening, until the returned function is called. */
export function startAutomaticMoves(evenings: Evenings, events: PlayEvents, pace: Pace): () => void {
  const moves = new AutomaticMoves(pace);
  const watchAll = () => {
    for (const table of evenings.current?.tables ?? []) moves.watch(table);
  };
  events
    .on("table", (table) => moves.watch(table))
    .on("evening", () => moves.stop())
    .on("pace", watchAll);
  watchAll();
  return () => {
    events.off("pace", watchAll);
    moves.stop();
  };
}
