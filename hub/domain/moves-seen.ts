// What has happened at a table between two of its views. A view holds no covered die, so neither does this.

import type { Step, Turn } from "../../shared/rules/position.ts";
import type { TableView } from "../api/table.ts";

/** Each turn that has moved on, as it is now. An undo moves none. */
export function turnsBetween(before: TableView, after: TableView): { turn: Turn; was: Step }[] {
  const { round } = before.position;
  if (!round || before.id !== after.id || after.mended > before.entry) return [];
  const decided = after.outcome && after.outcome.entry > before.entry ? after.outcome.events : undefined;
  const now = after.position.round;
  const passes = decided
    ? decided.flatMap((event) => ("passes" in event ? event.passes : []))
    : [...(now?.tied ?? []), now?.turns ?? []];
  return (passes[round.tied.length] ?? []).flatMap((turn) => {
    const old = round.turns.find(({ player }) => player === turn.player);
    if (!old || (old.step === turn.step && old.throws.length === turn.throws.length)) return [];
    return [{ turn, was: old.throws.length === turn.throws.length ? old.step : "shaking" }];
  });
}

const isOpen = (step: Step) => step === "open" || step === "done";

export const isLifted = ({ turn, was }: { turn: Turn; was: Step }) => isOpen(turn.step) && !isOpen(was);
