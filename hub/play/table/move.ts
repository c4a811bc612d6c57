import { randomBytes } from "node:crypto";
import { NOISE_DIGITS } from "../../../shared/cup/dice.ts";
import { facesOf, ticketOf } from "../../../shared/proof.ts";
import { THROW_ALL, thrownCount } from "../../../shared/rules/keep.ts";
import { movesOf } from "../../../shared/rules/moves.ts";
import { refusalAt } from "../../../shared/rules/play.ts";
import { type Keep, lastThrow, turnOf } from "../../../shared/rules/position.ts";
import type { Refusal } from "../../../shared/rules/refusal.ts";
import type { Refused } from "../../../shared/words/refused.ts";
import { traitsOf } from "../../api/person.ts";
import type { Problem } from "../../api/problems.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import type { Mending, TableAction } from "./action.ts";
import type { TableState } from "./state.ts";
import { type Cover, coverOf, personOf } from "./state.ts";

export interface Move {
  readonly player: string;
  readonly permit: string;
  /** A cup shakes and slams; everyone else throws. `back` takes back a Stand; `keep` only shows what is set aside. */
  readonly move: "shake" | "slam" | "throw" | "lift" | "stand" | "back" | "keep";
  /** By default, what the view shows as set aside. */
  readonly keep?: Keep;
  /** By default the hub draws it. */
  readonly noise?: string;
  /** The thrown dice as a cup rolled them or a leather cup shows them. Null is a leather cup that stays covered. */
  readonly faces?: readonly number[] | null;
  readonly cup?: string;
  /** It comes from the player's own cup, phone or keypad, and not from the host or a bot. */
  readonly inPerson?: boolean;
}

/** The moves that change the game. */
type Played = Exclude<Move["move"], "keep">;

/** What of a table it takes to turn a move into actions. */
interface MoveTable {
  readonly id: string;
  readonly seed: string;
  readonly state: TableState;
  readonly view: TableView;
  nextThrowNumber(player: string): number;
  act(action: TableAction | Mending): void;
  refusal(why: Refusal | Problem): Refused;
}

interface Rolled {
  readonly noise: string;
  readonly ticket: string;
  /** Three faces. A throw of fewer dice shows the first of them. */
  readonly faces: readonly number[];
}

/** A throw's ticket, its check at the slam and its lift all need the same hashes. */
const rolls = new WeakMap<Cover, Rolled>();

function rolledBy(table: MoveTable, player: string): Rolled | undefined {
  const cover = coverOf(table.state, player);
  if (!cover || !("noise" in cover)) return undefined;
  const known = rolls.get(cover);
  if (known) return known;
  const ticket = ticketOf(table.seed, { table: table.id, player, number: cover.number });
  const rolled = { noise: cover.noise, ticket, faces: facesOf(cover.noise, ticket, thrownCount(THROW_ALL)) };
  rolls.set(cover, rolled);
  return rolled;
}

/** The ticket and noise of the player's latest rolled throw. */
export function rollOf(table: MoveTable, player: string): { noise: string; ticket: string } | undefined {
  const rolled = rolledBy(table, player);
  return rolled && { noise: rolled.noise, ticket: rolled.ticket };
}

/** What the player's cup covers; null for a leather cup that nobody has looked under. */
function coveredFaces(table: MoveTable, player: string): readonly number[] | null {
  const cover = coverOf(table.state, player);
  if (cover && "faces" in cover) return cover.faces;
  const turn = turnOf(table.state.position, player);
  const keep = turn && lastThrow(turn)?.keep;
  const rolled = rolledBy(table, player);
  return rolled && keep ? rolled.faces.slice(0, thrownCount(keep)) : null;
}

function lifting(table: MoveTable, player: string, typed: Move["faces"]): TableAction {
  const faces = coveredFaces(table, player) ?? typed;
  if (!faces) throw table.refusal("needsFaces");
  return { type: "lift", player, faces };
}

/** Turns a move whose permit is good into the journal's actions. */
export function makeMove(table: MoveTable, move: Move, kind: Played): void {
  const { player, faces } = move;
  const action = actionFor(table, move, kind);
  table.act(action);
  // A cup's dice are worked out for its ticket once the shake is shown. Those of any other throw fall then too.
  if (action.type === "throw") rolledBy(table, player);
  if (action.type === "typed" && faces && movesOf(table.state.position, player).lift)
    table.act(lifting(table, player, faces));
  // Someone who plays is back, whatever the mark says.
  if (move.inPerson && personOf(table.state, player)?.away)
    table.act({ type: "seat", player, change: { away: false, standIn: false } });
}

function throwing(table: MoveTable, move: Move, type: "shake" | "throw", person: PersonView): TableAction {
  const { player, faces, keep = person.keep, cup = null } = move;
  if (faces !== undefined) {
    if (!traitsOf(person).typed) throw table.refusal("notLeather");
    return { type: "typed", player, keep, faces };
  }
  // An owed throw keeps its noise and holds, whoever makes it.
  if (type === "throw" && person.moves.slam) return { type: "slam", player };
  const noise = move.noise ?? randomBytes(NOISE_DIGITS / 2).toString("hex");
  return { type, player, keep, number: table.nextThrowNumber(player), noise, cup };
}

function actionFor(table: MoveTable, move: Move, kind: Played): TableAction | Mending {
  const { player, faces } = move;
  const { position, people, undo } = table.view;
  const person = people.find(({ name }) => name === player);
  if (!person) throw table.refusal("unknownPlayer");
  switch (kind) {
    case "shake":
    case "throw":
      return throwing(table, move, kind, person);
    case "slam":
      if (!person.moves.slam) throw table.refusal(refusalAt(position, "shakeFirst", player));
      if (faces?.join() !== coveredFaces(table, player)?.join()) throw table.refusal("wrongDice");
      return { type: "slam", player };
    case "lift":
      // A lift that the rules forbid is refused by them, and never has the dice in its hands.
      return person.moves.lift ? lifting(table, player, faces) : { type: "lift", player, faces: [] };
    case "stand":
      return { type: "stand", player };
    case "back":
      if (!person.mayTakeBack || !undo) throw table.refusal("tooLateToTakeBack");
      return { type: "undo", target: undo.target };
  }
}
