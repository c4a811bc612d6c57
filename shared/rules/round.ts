import { beginRound, newTurn, startingSeat } from "./begin.ts";
import { nameWidow } from "./ceremonies.ts";
import { lastHolder, payRound } from "./chips.ts";
import type { GameEvent, Reason } from "./event.ts";
import { endHalf } from "./half.ts";
import { isDarkRound, turnInPlay } from "./moves.ts";
import { diceOf, type Position, type Round, type Turn, throwsAllowed } from "./position.ts";
import { firstRanking, lowestOf, type Ranked, ranking, ruleBetween } from "./ranking.ts";
import { resultOfTurn } from "./result.ts";
import type { Rules } from "./switches.ts";

/** The round with one player's turn replaced. The starter's turn, once it is over, sets the limit. */
export function withTurn(round: Round, turn: Turn): Round {
  const over = turn.step === "done" || turn.step === "dark";
  const limit = round.limit ?? (over ? turn.throws.length : null);
  const from = round.turns.findIndex((old) => old.player === turn.player);
  // Where all throw at once, who lifts moves up to those who have.
  const to = over && round.kind !== "regular" ? round.turns.findIndex((old) => old.step !== "done") : from;
  const turns = round.turns.filter((_, at) => at !== from);
  turns.splice(to, 0, turn);
  return { ...round, turns, limit };
}

/** Whether a turn's throw of this number, from 1, stays covered until all have played. */
export function isDarkThrow(rules: Rules, round: Round, number: number): boolean {
  return isDarkRound(rules, round) && number === throwsAllowed(round);
}

function throwAgain(position: Position, round: Round, players: readonly string[]): Position {
  const again = new Set(players);
  const turns = position.seats.filter((seat) => again.has(seat.name)).map((seat) => newTurn(seat.name));
  const tied = [...round.tied, round.turns];
  const next = round.kind === "regular" ? ({ kind: "opening", limit: 1, began: "regular" } as const) : round;
  return { ...position, round: { kind: next.kind, turns, tied, limit: next.limit, began: next.began } };
}

function endDraw(position: Position, round: Round, events: GameEvent[]): Position {
  const highest = Math.max(...round.turns.map((turn) => diceOf(turn)[0]));
  const leaders = round.turns.filter((turn) => diceOf(turn)[0] === highest).map((turn) => turn.player);
  const [starter] = leaders;
  if (starter === undefined || leaders.length > 1) return throwAgain(position, round, leaders);
  events.push({ type: "draw", passes: [...round.tied, round.turns], starter });
  return beginRound(position, "regular", starter);
}

interface Decision {
  readonly winner: Ranked;
  readonly loser: Ranked;
  readonly reason: Reason;
}

function settle(before: Position, round: Round, { winner, loser, reason }: Decision, events: GameEvent[]): Position {
  const { position: paid, transfers } = payRound(before, winner.player, loser.player, winner.result);
  const passes = [...round.tied, round.turns];
  events.push({
    type: "round",
    game: paid.game,
    half: paid.half,
    final: paid.finalists !== null,
    kind: round.began ?? (round.kind === "opening" ? "opening" : "regular"),
    passes,
    results: passes.map((pass) => pass.map((turn) => resultOfTurn(paid.rules, turn))),
    winner: winner.player,
    best: winner.result,
    loser: loser.player,
    lowest: loser.result,
    reason,
    transfers,
    chips: paid.seats.map((seat) => [seat.name, seat.chips]),
  });
  const position = nameWidow(paid, "firstRound", loser.player, events);
  const holder = lastHolder(position);
  if (holder === undefined) return beginRound(position, "regular", startingSeat(position, loser.player));
  return endHalf(position, { loser: holder, forfeit: false, from: startingSeat(position, holder) }, events);
}

function endRound(position: Position, round: Round, events: GameEvent[]): Position {
  const { rules } = position;
  const ranked = ranking(rules, round);
  const rival = ranked[ranked.length - 2];
  const loser = ranked[ranked.length - 1];
  // Throws that break a tie only rank: the first pass has set the chips.
  const winner = (round.tied[0] ? firstRanking(rules, round) : ranked).find(({ player }) => player !== loser?.player);
  if (!winner || !rival || !loser) throw new Error("A round needs two players");
  const tied = lowestOf(rules, round, ranked).map(({ player }) => player);
  if (tied.length > 1) return throwAgain(position, round, tied);
  const rule = round.tied.length > 0 ? "tieBreak" : ruleBetween(rules, rival, loser);
  return settle(position, round, { winner, loser, reason: { rule, rival: rival.player } }, events);
}

/** Does what needs no player: a throw at the limit goes dark, and a round in which all have lifted is decided. */
export function advance(before: Position, round: Round, events: GameEvent[]): Position {
  const turn = turnInPlay(round);
  if (turn?.step === "covered" && isDarkThrow(before.rules, round, turn.throws.length)) {
    const { player, throws, lustwurf } = turn;
    return advance(before, withTurn(round, { player, step: "dark", throws, dark: "limit", lustwurf }), events);
  }
  const position = { ...before, round };
  if (turn || round.turns.some(({ step }) => step === "dark")) return position;
  return round.kind === "draw" ? endDraw(position, round, events) : endRound(position, round, events);
}
