// What an undo can go back over. Each step points to the one before it, so that a move copies none of them.

import { LIMITS } from "../../api/limits.ts";
import type { TableAction } from "./action.ts";
import type { TableState } from "./state.ts";

export interface Moment {
  readonly state: TableState;
  /** How many of the table's events stand. */
  readonly standing: number;
}

export interface Step {
  readonly n: number;
  readonly action: TableAction;
  readonly before: Moment;
}

/** A step, and through it all that came before. */
export interface Steps extends Step {
  readonly earlier: Steps | undefined;
  readonly count: number;
}

/** Steps past the reach of an undo are let go this many at a time. */
const SPARE_STEPS = 100;

export function withStep(steps: Steps | undefined, { n, action, before }: Step): Steps {
  const isFull = steps?.count === LIMITS.undoSteps + SPARE_STEPS;
  const earlier = isFull ? stepsFrom(steps, 0).slice(SPARE_STEPS).reduce(withStep, undefined) : steps;
  return { n, action, before, earlier, count: (earlier?.count ?? 0) + 1 };
}

export function lastStep(steps: Steps | undefined, test: (step: Step) => boolean): Steps | undefined {
  let step = steps;
  while (step && !test(step)) step = step.earlier;
  return step;
}

/** Those of entry `n` and later, in the order they were played. */
export function stepsFrom(steps: Steps | undefined, n: number): Step[] {
  const found: Step[] = [];
  for (let step = steps; step && step.n >= n; step = step.earlier) found.push(step);
  return found.reverse();
}
