import { isUnderWay } from "../../../shared/rules/progress.ts";
import { Unwritable } from "../../files/disk-refusals.ts";
import type { Pace } from "../../play/table/pace.ts";
import type { Table } from "../../play/table/table.ts";
import type { Log } from "../../runtime/log.ts";
import { botMove, dueBots, isDeserted, SHAKE_MS } from "./due.ts";

/** After a move was refused, as it is while the journal cannot be written. */
const RETRY_MS = 1000;

interface Planned {
  readonly atMs: number;
  readonly timer: NodeJS.Timeout;
}

/** Plays every seat that is a bot's. It keeps nothing but timers, so an undo or a restart needs no care. */
export class Bots {
  /** By table, then by permit. */
  readonly #timers = new Map<Table, Map<string, Planned>>();

  constructor(
    private readonly pace: Pace,
    private readonly log: Log,
  ) {}

  /** To be called whenever the table has changed. */
  watch(table: Table): void {
    const { view } = table;
    // Left alone, bots finish the game; they would otherwise play all night in people's names.
    const rest = view.position.format.kind === "games" && !isUnderWay(view.position) && isDeserted(view);
    const due = rest || this.pace.isPaused(table.place) ? [] : dueBots(view);
    const timers = this.#timersOf(table);
    for (const [permit, { timer }] of timers) {
      if (due.some(({ person }) => person.permit === permit)) continue;
      clearTimeout(timer);
      timers.delete(permit);
    }
    for (const { person, afterMs } of due) {
      // A bot that lets the table take in a lost half stops waiting once somebody is ready.
      const ms = this.pace.of(afterMs);
      if (Date.now() + ms < (timers.get(person.permit)?.atMs ?? Number.POSITIVE_INFINITY))
        this.#later(table, person.permit, ms);
    }
  }

  stop(): void {
    for (const timers of this.#timers.values()) for (const { timer } of timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }

  #timersOf(table: Table): Map<string, Planned> {
    const timers = this.#timers.get(table) ?? new Map<string, Planned>();
    this.#timers.set(table, timers);
    return timers;
  }

  #later(table: Table, permit: string, ms: number): void {
    const timers = this.#timersOf(table);
    clearTimeout(timers.get(permit)?.timer);
    timers.set(permit, { atMs: Date.now() + ms, timer: setTimeout(() => this.#play(table, permit), ms) });
  }

  #play(table: Table, permit: string): void {
    try {
      const person = table.view.people.find((one) => one.permit === permit);
      const move = person && botMove(table.view, person);
      if (move) table.move(move);
      if (move?.move === "keep") this.#later(table, permit, this.pace.of(SHAKE_MS));
    } catch (error) {
      if (!(error instanceof Unwritable)) this.log.error({ err: error }, "A bot's move was refused.");
      this.#later(table, permit, RETRY_MS);
    }
  }
}
