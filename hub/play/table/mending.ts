// Undo, redo and the correction of typed dice. Each goes back to a step, and plays on from there in another way.

import type { Undone } from "../../api/table.ts";
import type { Mending, TableAction, TableEvent } from "./action.ts";
import type { Advanced, Step, Timeline } from "./timeline.ts";
import { forward, isPlay, isTyped, lastDecision } from "./timeline.ts";

const isMoveOf = (player: string) => (step: Step) =>
  isPlay(step) && "player" in step.action && step.action.player === player;

/** Plays `steps` from just before `first`. Those that no longer fit are `dropped`. */
function playAgain(timeline: Timeline, first: Step, steps: readonly Step[], undone: Omit<Undone, "type" | "keep">) {
  let rebuilt: Timeline = { ...first.before, steps: timeline.steps.filter(({ n }) => n < first.n), takenBack: [] };
  const events: TableEvent[] = [{ type: "undone", ...undone, keep: first.before.standing }];
  const dropped: Step[] = [];
  for (const step of steps) {
    const again = forward(rebuilt, step.n, step.action);
    if (again.ok) {
      rebuilt = again.timeline;
      // A throw's number was used when it was first rolled.
      events.push(...again.events.filter(({ type }) => type !== "rolled"));
    } else dropped.push(step);
  }
  return { rebuilt, events, dropped };
}

/**
 * Goes back to before the last decision. What others did since (a neighbour's slam, a latecomer, a fine) is done again
 * where it still fits. Their lifts of dark throws do not fit, so those dice are covered again, and unchanged.
 */
function undo(timeline: Timeline, n: number, target: number): Advanced {
  // In the journals of earlier releases an undo passes over a moved Strich.
  const decision = lastDecision(timeline, (step) => isPlay(step) || step.n === target);
  if (!decision) return { ok: false, why: "nothingToUndo" };
  const steps = timeline.steps.filter((step) => step.n >= target);
  const [first, ...later] = steps;
  if (!first || decision.target !== target) return { ok: false, why: "undoOvertaken" };

  const { what, player } = decision;
  const isOwn = what === "correct" ? () => false : isMoveOf(player);
  const [faces = null] = later.filter(isOwn).flatMap(({ action }) => (action.type === "lift" ? [action.faces] : []));
  const others = later.filter((step) => !isOwn(step));
  const { rebuilt, events } = playAgain(timeline, first, others, {
    what,
    player,
    faces: what === "throw" ? faces : null,
  });
  const takenBack = [...timeline.takenBack, { decision: { ...decision, target: n }, steps }];
  return { ok: true, timeline: { ...rebuilt, takenBack }, events };
}

/** Plays what the last undo took back, and then whatever has come since. */
function redo(timeline: Timeline, target: number): Advanced {
  const last = timeline.takenBack.at(-1);
  const [first] = last?.steps ?? [];
  if (!first || last?.decision.target !== target) return { ok: false, why: "nothingToRedo" };
  const { what, player } = last.decision;
  const steps = [...last.steps, ...timeline.steps.filter(({ n }) => n > target)];
  const { rebuilt, events } = playAgain(timeline, first, steps, { what, player, faces: null, redone: true });
  return { ok: true, timeline: { ...rebuilt, takenBack: timeline.takenBack.slice(0, -1) }, events };
}

/** Gives a typed lift other faces. Every move since must still fit, or somebody's throw would be lost by it. */
function retype(timeline: Timeline, target: number, faces: readonly number[]): Advanced {
  const lift = timeline.steps.find(({ n }) => n === target);
  if (lift?.action.type !== "lift") return { ok: false, why: "undoOvertaken" };
  const { player, faces: mistyped } = lift.action;
  if (!isTyped(lift.before.state, player)) return { ok: false, why: "notLeather" };
  if (faces.length !== mistyped.length) return { ok: false, why: "needsFaces" };

  const isThrow = ({ n, action }: Step) => n < target && action.type === "typed" && action.player === player;
  const first = timeline.steps.findLast(isThrow) ?? lift;
  const corrected = (step: Step): Step => {
    const { action } = step;
    const holdsThem = (step === first || step === lift) && "faces" in action && action.faces !== null;
    return holdsThem ? { ...step, action: { ...action, faces } } : step;
  };
  const steps = timeline.steps.filter(({ n }) => n >= first.n).map(corrected);
  const undone = { what: "typing", player, faces: mistyped, instead: faces } as const;
  const { rebuilt, events, dropped } = playAgain(timeline, first, steps, undone);
  return dropped.some(isPlay) ? { ok: false, why: "playedOnIt" } : { ok: true, timeline: rebuilt, events };
}

export const isMending = (action: TableAction | Mending): action is Mending => "target" in action;

/** Like `forward`, it is pure. */
export function mend(timeline: Timeline, n: number, action: Mending): Advanced {
  if (action.type === "retype") return retype(timeline, action.target, action.faces);
  return action.type === "undo" ? undo(timeline, n, action.target) : redo(timeline, action.target);
}
