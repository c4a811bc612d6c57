// A table as one cup sees it.

import { type CupOffer, MAY_LIFT, MAY_SHAKE, MAY_STAND, MAY_TAKE_BACK } from "../../../shared/cup/protocol.ts";
import { THROW_ALL } from "../../../shared/rules/keep.ts";
import { NO_MOVES } from "../../../shared/rules/moves.ts";
import { diceOf, NO_DICE, type Player, type Turn, turnOf } from "../../../shared/rules/position.ts";
import { loadsAhead } from "../../../shared/rules/progress.ts";
import { cupOf } from "../../api/person.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import { rollOf } from "./move.ts";
import type { Table } from "./table.ts";

export const IDLE_OFFER: CupOffer = {
  permit: "",
  may: 0,
  dice: "000",
  keep: THROW_ALL,
  keeps: "",
  cue: "",
  seated: false,
};

/** Who uses the cup, who has it in hand, and who may still take a Stand back on it. */
export function partiesOf(view: TableView, cup: string) {
  const users = view.people.filter((person) => cupOf(person) === cup);
  const borrower = users.find((user) => user.hasCup);
  const stander = users.find((user) => user.mayTakeBack);
  return { users, borrower, stander, permit: borrower?.permit || stander?.permit || "" };
}

/** Like a leather cup, it leaves the last dice lying until it is shaken again. */
function lastTurnOn({ position: { round }, outcome }: TableView, users: readonly PersonView[]): Turn | undefined {
  const isOnCup = (turn: Turn) => turn.throws.length > 0 && users.some(({ name }) => name === turn.player);
  const lastOf = (passes: readonly (readonly Turn[])[] = []) =>
    passes.findLast((pass) => pass.some(isOnCup))?.findLast(isOnCup);
  const decided = outcome?.events.find((event) => "passes" in event);
  return round?.turns.findLast(isOnCup) ?? lastOf(round?.tied) ?? lastOf(decided?.passes);
}

function cueFor(table: Table, { name, moves }: PersonView): CupOffer["cue"] {
  const { position } = table.view;
  const turn = turnOf(position, name);
  if (!turn || !position.round) return "";
  if (turn.step !== "waiting") return (moves.lift || moves.stand) && !table.permits.get(name)?.own ? "turn" : "";
  if (moves.keeps.length === 0) return "";
  return loadsAhead(position, position.round, turn) ? "load" : "turn";
}

export function offerFor(table: Table, cup: string): CupOffer {
  const { view } = table;
  const { users, borrower, stander, permit } = partiesOf(view, cup);
  const { keeps, slam, lift, stand } = borrower?.moves ?? NO_MOVES;
  const turn = borrower && turnOf(view.position, borrower.name);
  const shown = turn && turn.step !== "waiting" ? turn : lastTurnOn(view, users);
  const isUser = (player: Player) => users.some(({ name }) => name === player.name);
  const offer: CupOffer = {
    permit,
    may:
      (keeps.length > 0 ? MAY_SHAKE : 0) |
      (lift && !borrower?.needsFaces ? MAY_LIFT : 0) |
      (stand ? MAY_STAND : 0) |
      (stander ? MAY_TAKE_BACK : 0),
    dice: (shown ? diceOf(shown) : NO_DICE).join(""),
    keep: borrower && turn?.step !== "done" ? borrower.keep : THROW_ALL,
    keeps: keeps.join(" "),
    cue: borrower ? cueFor(table, borrower) : "",
    seated: view.position.seats.some(isUser) || view.position.waiting.some(isUser),
  };
  return borrower && slam ? { ...offer, ...rollOf(table, borrower.name) } : offer;
}
