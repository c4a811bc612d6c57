import type { Refusal } from "../../../shared/rules/refusal.ts";
import { LIMITS } from "../../api/limits.ts";
import type { Problem } from "../../api/problems.ts";
import type { Decision, PersonView } from "../../api/table.ts";
import { stands } from "../evening/history.ts";
import type { TableAction, TableEvent } from "./action.ts";
import { judge } from "./judge.ts";
import type { TableState } from "./state.ts";
import { coverOf } from "./state.ts";

interface Moment {
  readonly state: TableState;
  /** How many of the table's events stand. */
  readonly standing: number;
}

export interface Step {
  readonly n: number;
  readonly action: TableAction;
  readonly before: Moment;
}

/** An undo that can still be redone. */
export interface TakenBack {
  /** Its `target` is the undo's own entry. */
  readonly decision: Decision;
  /** From the decision on, as they were played. */
  readonly steps: readonly Step[];
}

/** A table's present, and the steps that led to it as far back as an undo reaches. */
export interface Timeline extends Moment {
  readonly steps: readonly Step[];
  /** The undos since the last move, the latest last. */
  readonly takenBack: readonly TakenBack[];
}

export type Advanced =
  | { readonly ok: true; readonly timeline: Timeline; readonly events: readonly TableEvent[] }
  | { readonly ok: false; readonly why: Refusal | Problem };

/** An undo goes back to a decision. The slam and the lift that follow one are part of it. */
const DECISIONS: Partial<Record<TableAction["type"], Decision["what"]>> = {
  shake: "throw",
  throw: "throw",
  typed: "throw",
  stand: "stand",
  leave: "leave",
  concede: "concede",
  call: "call",
};

export const isPlay = ({ action }: Step) =>
  action.type in DECISIONS || action.type === "slam" || action.type === "lift";

function decisionOf({ n, action }: Step): Decision | null {
  if (action.type === "correct") return { target: n, what: "correct", player: action.to, from: action.from };
  const what = DECISIONS[action.type];
  return what && "player" in action ? { target: n, what, player: action.player } : null;
}

/** The last of the decisions that `counts`. A Strich that was moved is one, though it is no part of the play. */
export function lastDecision({ steps }: Timeline, counts = (_: Step) => true): Decision | null {
  const step = steps.findLast((one) => counts(one) && decisionOf(one));
  return step ? decisionOf(step) : null;
}

/** A player may take back a Stand until anyone has thrown or lifted after it. */
export function standToTakeBack(timeline: Timeline): Decision | null {
  const last = timeline.steps.findLast(isPlay)?.action.type === "stand" ? lastDecision(timeline) : null;
  return last?.what === "stand" ? last : null;
}

export const isTyped = (state: TableState, player: string) => "faces" in (coverOf(state, player) ?? {});

/** A player's latest lift, if its dice were typed. */
export function lastTypedLift({ state, steps }: Timeline, player: string): PersonView["typed"] {
  const step = isTyped(state, player)
    ? steps.findLast(({ action }) => action.type === "lift" && action.player === player)
    : undefined;
  if (step?.action.type !== "lift" || !isTyped(step.before.state, player)) return null;
  return { target: step.n, faces: step.action.faces };
}

/** Judges the action of entry `n`. It is pure: the caller keeps the result only once the entry is stored. */
export function forward(timeline: Timeline, n: number, action: TableAction): Advanced {
  const { state, standing } = timeline;
  const judged = judge(state, n, action);
  if (!judged.ok) return judged;
  const { events } = judged;
  const step = { n, action, before: { state, standing } };
  const steps = [...timeline.steps.slice(1 - LIMITS.undoSteps), step];
  const takenBack = isPlay(step) ? [] : timeline.takenBack;
  return {
    ok: true,
    timeline: { state: judged.state, standing: standing + events.filter(stands).length, steps, takenBack },
    events,
  };
}
