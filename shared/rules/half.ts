import { beginGame, beginHalf, restock, seatEntrants } from "./begin.ts";
import { nameWidow } from "./ceremonies.ts";
import type { GameEvent } from "./event.ts";
import { type Position, seatOf, seatsFrom } from "./position.ts";

export interface LostHalf {
  readonly loser: string;
  readonly forfeit: boolean;
  /** The seat from which the next half's starter is sought. */
  readonly from: string;
}

export function endGame(position: Position, loser: string, events: GameEvent[]): Position {
  events.push({ type: "game", loser });
  const opener = position.rules.gameStarter === "lastLoser" && seatOf(position, loser) ? loser : null;
  return beginGame({ ...nameWidow(position, "firstGame", loser, events), opener }, position.game + 1, events);
}

/**
 * A tournament's table has played all that it can, and `given` halves were lost at it. Someone left alone takes its
 * open Striche, which are his own share: he must not win by having few.
 */
export function finish(position: Position, given: number, events: GameEvent[]): Position {
  const {
    format,
    seats: [last],
  } = position;
  const strikes = format.kind === "strikes" ? format.halves - given : 0;
  events.push(last && strikes > 0 ? { type: "finished", open: { player: last.name, strikes } } : { type: "finished" });
  return { ...restock(position, null), round: null };
}

/** Who has lost the game once all its halves are played, if no final is needed to tell. */
function loserWithoutFinal({ rules, coasters, finalists }: Position, latest: string): string | undefined {
  const held = (player: string) => coasters.filter((holder) => holder === player).length;
  if (held(latest) === coasters.length) return latest;
  if (rules.lastTwoHalvesLose && !finalists && coasters[1] === latest) return latest;
  if (!rules.final) return coasters.reduce((most, holder) => (held(holder) >= held(most) ? holder : most));
  return undefined;
}

/** The half's loser takes a coaster; a final's loser takes the other's. The last two holders meet in a final. */
function goOnWithGame(before: Position, { loser, from }: LostHalf, events: GameEvent[]): Position {
  const { finalists, rules } = before;
  const coasters = finalists
    ? before.coasters.map((holder) => (finalists.includes(holder) ? loser : holder))
    : [...before.coasters, loser];
  const position = { ...before, coasters };
  if (position.seats.length < 2) return endGame(position, loser, events);
  if (coasters.length < rules.halves) return beginHalf(position, null, from);
  const gameLoser = loserWithoutFinal(position, loser);
  if (gameLoser !== undefined) return endGame(position, gameLoser, events);

  const pair = [...new Set([...coasters].reverse())].slice(0, 2);
  const final = beginHalf(position, pair, from);
  const gone = pair.find((player) => !seatOf(position, player));
  return gone === undefined ? final : endHalf(final, { loser: gone, forfeit: true, from }, events);
}

export function endHalf(before: Position, lost: LostHalf, events: GameEvent[]): Position {
  const { loser, forfeit, from } = lost;
  events.push({ type: "half", loser, final: before.finalists !== null, forfeit });
  const position = nameWidow(before, "firstHalf", loser, events);
  const { format } = position;
  switch (format.kind) {
    case "games":
      return goOnWithGame(position, lost, events);
    case "strikes": {
      const over = position.half >= format.halves || position.seats.length < 2;
      if (over) return finish(position, position.half, events);
      return beginHalf(seatEntrants(position, position.half, events), null, from);
    }
    case "knockout": {
      const rest = { ...position, seats: position.seats.filter((seat) => seat.name !== loser) };
      const next = seatsFrom(position, from).find((seat) => seat.name !== loser);
      return next && rest.seats.length > 1 ? beginHalf(rest, null, next.name) : finish(rest, position.half, events);
    }
  }
}
