import { countHonecker, HONECKER } from "./ceremonies.ts";
import type { Applied, GameEvent } from "./event.ts";
import { keptDice, liftedDice } from "./keep.ts";
import { whyNotLift, whyNotShake, whyNotStand } from "./moves.ts";
import { type Action, diceOf, lastThrow, type Position, type Round, type Turn, throwsAllowed } from "./position.ts";
import { isLustwurf } from "./ranking.ts";
import { digitsOf } from "./result.ts";
import { advance, withTurn } from "./round.ts";

/** The turn that an action is about, and where its events go. */
export interface At {
  readonly position: Position;
  readonly round: Round;
  readonly turn: Turn;
  readonly events: GameEvent[];
}

export function shake({ position, round, turn, events }: At, action: Action & { type: "shake" }): Applied {
  const { keep, number = 0 } = action;
  const broken = whyNotShake(position, round, turn, keep);
  if (broken) return broken;
  const lustwurf = isLustwurf(position.rules, round, turn);
  if (lustwurf && !turn.lustwurf) events.push({ type: "lustwurf", player: turn.player });
  const throws = [...turn.throws, { keep, dice: keptDice(diceOf(turn), keep), number }];
  const shaking: Turn = { ...turn, lustwurf: turn.lustwurf || lustwurf, step: "shaking", throws };
  return { ...position, round: withTurn(round, shaking) };
}

export function slam({ position, round, turn, events }: At): Applied {
  if (turn.step !== "shaking") return "shakeFirst";
  return advance(position, withTurn(round, { ...turn, step: "covered" }), events);
}

export function lift({ position, round, turn, events }: At, faces: readonly number[]): Applied {
  const broken = whyNotLift(position, round, turn);
  if (broken) return broken;
  const covered = lastThrow(turn);
  const dice = covered && liftedDice(covered, faces);
  if (!dice) return "badDice";

  const over = turn.step === "dark" || turn.throws.length === throwsAllowed(round);
  const throws = [...turn.throws.slice(0, -1), { ...covered, dice }];
  const digits = digitsOf(dice);
  const { honecker } = position.rules;
  const counts = digits === HONECKER && (honecker === "everyThrow" || (honecker === "finalResult" && over));
  if (digits === 111 && round.tied.length === 0) events.push({ type: "schockOut", player: turn.player });
  const seen = counts ? countHonecker(position, turn.player, events) : position;
  return advance(seen, withTurn(round, { ...turn, step: over ? "done" : "open", throws }), events);
}

export function stand({ position, round, turn, events }: At): Applied {
  const broken = whyNotStand(position, round, turn);
  if (broken) return broken;
  if (turn.step === "covered")
    return advance(position, withTurn(round, { ...turn, step: "dark", dark: "choice" }), events);
  const counts = position.rules.honecker === "finalResult" && digitsOf(diceOf(turn)) === HONECKER;
  const seen = counts ? countHonecker(position, turn.player, events) : position;
  return advance(seen, withTurn(round, { ...turn, step: "done" }), events);
}
