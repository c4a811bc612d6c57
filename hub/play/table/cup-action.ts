// What a cup's message means at its table.

import type { CupAction } from "../../../shared/cup/protocol.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { partiesOf } from "./cup-offer.ts";
import type { Table } from "./table.ts";

/** Returns the code of the refusal, if there is one. A stale or repeated action changes nothing. */
export function hearCup(table: Table, cup: string, action: CupAction): string | undefined {
  const { borrower, stander, permit } = partiesOf(table.view, cup);
  if (permit === "" || action.permit !== permit) return undefined;
  const person = action.t === "back" ? (stander ?? borrower) : borrower;
  if (!person) return "notYourTurn";
  try {
    table.move({
      player: person.name,
      permit: person.permit,
      move: action.t,
      cup,
      inPerson: true,
      keep: "keep" in action ? action.keep : undefined,
      noise: "noise" in action ? action.noise : undefined,
      faces: "dice" in action ? [...action.dice].map(Number) : undefined,
    });
    return undefined;
  } catch (error) {
    // A journal that cannot be written is no verdict on the action: unanswered, the cup keeps sending it.
    if (error instanceof Refused && error.status < 500) return error.code;
    throw error;
  }
}
