import { seatOf } from "../../../../shared/rules/position.ts";
import { loadsAhead } from "../../../../shared/rules/progress.ts";
import type { Controls } from "../../seat/controls.ts";

/** Those in which the table waits for this player. */
const TASKS = [
  "draw",
  "opening",
  "tieBreak",
  "load",
  "throw",
  "looking",
  "liftOrLeave",
  "choose",
  "lift",
  "type",
] as const;

export type Task = (typeof TASKS)[number];
export type Rest = "waiting" | "nextHalf" | "over" | "leather" | "out" | "loaded" | "dark" | "done" | "soon";

export const isTask = (situation: Task | Rest): situation is Task => TASKS.some((task) => task === situation);

/** Where a player stands just now. `looking` is a covered throw with which the rules allow nothing but to lift it. */
export function situationOf({ table, person, turn }: Controls): Task | Rest {
  const { position } = table;
  const { round } = position;
  const { keeps, slam, lift, stand } = person.moves;
  if (!seatOf(position, person.name)) return position.format.kind === "games" ? "waiting" : "nextHalf";
  if (!round) return "over";
  if (table.leather === "now") return "leather";
  if (!turn) return round.tied.length > 0 ? "done" : "out";
  if (turn.step === "open") return "choose";
  if (lift && person.needsFaces) return "type";
  if (lift) return turn.step === "dark" ? "lift" : stand ? "liftOrLeave" : "looking";
  if (keeps.length > 0 || slam) {
    if (round.tied.length > 0) return "tieBreak";
    if (round.kind !== "regular") return round.kind;
    return loadsAhead(position, round, turn) ? "load" : "throw";
  }
  return turn.step === "covered" ? "loaded" : turn.step === "dark" || turn.step === "done" ? turn.step : "soon";
}
