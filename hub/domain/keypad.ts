// What the keypad of a table may take back without the host.

import { traitsOf } from "../api/person.ts";
import type { Decision, TableView } from "../api/table.ts";

const isNoted = (decision: Decision | null) => decision?.what === "concede" || decision?.what === "call";
const isHosts = (decision: Decision | null) => decision?.what === "leave" || decision?.what === "correct";

/** A keypad may mend its own typing, but not reopen a Stand that another player's dice have answered. */
export function keypadMayUndo({ people, undo, leather }: TableView): boolean {
  if (leather === "now" && isNoted(undo)) return true;
  const typist = people.find((one) => one.name === undo?.player && traitsOf(one).typed);
  if (!typist || isHosts(undo)) return false;
  return undo?.what !== "stand" || typist.mayTakeBack || people.every((one) => traitsOf(one).typed);
}

/** An undo is redone by whoever could have made it. */
export function keypadMayRedo({ people, redo, leather }: TableView): boolean {
  if (leather === "now" && isNoted(redo)) return true;
  return !isHosts(redo) && people.some((one) => one.name === redo?.player && traitsOf(one).typed);
}
