import { NO_KAPP } from "./ceremonies.ts";
import type { GameEvent } from "./event.ts";
import { type Format, isIn, type Player, type Position, type RoundKind, seatsFrom, type Turn } from "./position.ts";
import type { Rules } from "./switches.ts";

export function newTurn(player: string): Turn {
  return { player, step: "waiting", throws: [], dark: null, lustwurf: false };
}

/** A round for all who are in, started by the first of them at or after the seat of `from`. */
export function beginRound(position: Position, kind: RoundKind, from: string | undefined): Position {
  const seats = seatsFrom(position, from).filter((seat) => isIn(position, seat));
  const turns = seats.map((seat) => newTurn(seat.name));
  return { ...position, round: { kind, turns, tied: [], limit: kind === "regular" ? null : 1 } };
}

/** The seat from which the next round's starter is sought. */
export function startingSeat(position: Position, loser: string): string {
  const fromLoser = seatsFrom(position, loser);
  switch (position.rules.nextStarter) {
    case "loser":
      return loser;
    case "afterLoser":
      return fromLoser[1]?.name ?? loser;
    case "mostChipsOnceEmpty":
    case "mostChips":
      if (position.rules.nextStarter === "mostChipsOnceEmpty" && position.stock > 0) return loser;
      return fromLoser.reduce((most, seat) => (seat.chips > most.chips ? seat : most)).name;
  }
}

/** All chips go back to the stock. */
export function restock(position: Position, finalists: readonly string[] | null): Position {
  const stock = finalists ? position.rules.finalChips : position.rules.chips;
  const seats = position.seats.map(({ name, loads }) => ({ name, loads, chips: 0 }));
  return { ...position, finalists, stock, discarded: 0, seats };
}

export function beginHalf(position: Position, finalists: readonly string[] | null, from: string): Position {
  const { rules, coasters } = position;
  const fresh = { ...restock(position, finalists), half: position.half + 1 };
  const earlierLoser = rules.finalStarter === "earlierLoser" && coasters.find((holder) => finalists?.includes(holder));
  if (earlierLoser) return beginRound(fresh, "regular", earlierLoser);
  return beginRound(fresh, rules.opening === "everyHalf" ? "opening" : "regular", from);
}

/** Seats those who wait at a table that plays for Striche. Each adds a share to the open ones, so that the others get no fewer. */
export function seatEntrants(position: Position, given: number, events: GameEvent[]): Position {
  let { seats, format } = position;
  for (const player of position.waiting) {
    events.push({ type: "seated", player: player.name });
    if (format.kind === "strikes") {
      format = { kind: "strikes", halves: format.halves + Math.round((format.halves - given) / seats.length) };
    }
    seats = [...seats, { ...player, chips: 0 }];
  }
  return { ...position, seats, format, waiting: [] };
}

/** A game's first round. */
export function openGame(position: Position): Position {
  if (position.opener) return beginRound(position, "regular", position.opener);
  return beginRound(position, position.rules.opening === "never" ? "draw" : "opening", undefined);
}

/** Whether the last game's loser is starting this one, with its first round still to be decided. */
export function isOpenersRound({ opener, half, stock, rules }: Position): boolean {
  return Boolean(opener) && half === 1 && stock === rules.chips;
}

/** Seats the latecomers and starts a game, or waits if there are not two players. */
export function beginGame(position: Position, game: number, events: GameEvent[]): Position {
  for (const { name } of position.waiting) events.push({ type: "seated", player: name });
  const seats = [...position.seats, ...position.waiting.map((player) => ({ ...player, chips: 0 }))];
  const fresh = restock(
    { ...position, seats, waiting: [], game, half: 1, coasters: [], round: null, calledOff: false },
    null,
  );
  return seats.length < 2 ? fresh : openGame(fresh);
}

/** The position before an evening's first throw. `players` are in seat order, and their names are unique. */
export function startPosition(rules: Rules, players: readonly Player[], format: Format = { kind: "games" }): Position {
  const empty: Position = {
    rules,
    format,
    seats: [],
    waiting: players.map(({ name, loads }) => ({ name, loads })),
    stock: 0,
    discarded: 0,
    game: 1,
    half: 1,
    finalists: null,
    coasters: [],
    round: null,
    kapp: NO_KAPP,
    widow: null,
    calledOff: false,
    opener: null,
  };
  return beginGame(empty, 1, []);
}
