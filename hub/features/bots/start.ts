import { isUnderWay } from "../../../shared/rules/progress.ts";
import { Unwritable } from "../../files/disk-refusals.ts";
import type { Parts } from "../../parts.ts";
import type { Table } from "../../play/table/table.ts";
import { botMove, dueBots, isDeserted, SHAKE_MS } from "./due.ts";

/** After a move was refused, as it is while the journal cannot be written. */
const RETRY_MS = 1000;

/** Plays for the bots and the stand-ins. It keeps nothing but timers, so an undo or a restart needs no care. */
export function startBots({ evenings, events, pace, log }: Parts): () => void {
  let planned: { table: Table; permit: string; atMs: number; timer: NodeJS.Timeout }[] = [];

  function callOff(isOver: (plan: (typeof planned)[number]) => boolean): void {
    for (const { timer } of planned.filter(isOver)) clearTimeout(timer);
    planned = planned.filter((plan) => !isOver(plan));
  }

  function later(table: Table, permit: string, ms: number): void {
    callOff((plan) => plan.table === table && plan.permit === permit);
    planned.push({ table, permit, atMs: Date.now() + ms, timer: setTimeout(() => play(table, permit), ms) });
  }

  function play(table: Table, permit: string): void {
    try {
      const person = table.view.people.find((one) => one.permit === permit);
      const move = person && botMove(table.view, person);
      if (move) table.move(move);
      if (move?.move === "keep") later(table, permit, pace.of(SHAKE_MS));
    } catch (error) {
      if (!(error instanceof Unwritable)) log.error({ err: error }, "A bot's move was refused.");
      later(table, permit, RETRY_MS);
    }
  }

  function watch(table: Table): void {
    const { view } = table;
    // Left alone, bots finish the game; they would otherwise play all night in people's names.
    const rest = view.position.format.kind === "games" && !isUnderWay(view.position) && isDeserted(view);
    const due = rest || pace.isPaused(table.place) ? [] : dueBots(view);
    callOff((plan) => plan.table === table && !due.some(({ person }) => person.permit === plan.permit));
    for (const { person, afterMs } of due) {
      const before = planned.find((plan) => plan.table === table && plan.permit === person.permit);
      // A bot that lets the table take in a lost half stops waiting once somebody is ready.
      if (!before || Date.now() + pace.of(afterMs) < before.atMs) later(table, person.permit, pace.of(afterMs));
    }
  }

  function resume(): void {
    callOff(() => true);
    for (const table of evenings.current?.tables ?? []) watch(table);
  }

  events.on("table", watch).on("evening", resume).on("pace", resume);
  resume();
  return () => {
    events.off("table", watch).off("evening", resume).off("pace", resume);
    callOff(() => true);
  };
}
