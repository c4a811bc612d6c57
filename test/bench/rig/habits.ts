import type { PersonView, TableView } from "../../../hub/api/table.ts";
import { chooseMove } from "../../../shared/bots/choose.ts";
import { hasMove } from "../../../shared/rules/moves.ts";
import type { Keep } from "../../../shared/rules/position.ts";

/** The rule of thumb seldom stands, so these people also do at every third chance. */
const CHANCES_A_STAND = 3;
const STANDS_A_REGRET = 3;

export interface Wish {
  person: PersonView;
  move: "throw" | "keep" | "lift" | "stand" | "back";
  keep?: Keep;
}

/** What a table's people do next. Dice are set aside before a throw, and now and then a Stand is taken back. */
export function habits(): (view: TableView) => Wish {
  let [chances, stands] = [0, 0];
  return ({ people, position }) => {
    const stander = people.find(({ mayTakeBack }) => mayTakeBack);
    if (stander && ++stands % STANDS_A_REGRET === 0) return { person: stander, move: "back" };
    const person = people.find(({ moves }) => moves.slam) ?? people.find(({ moves }) => hasMove(moves));
    if (person.moves.stand && ++chances % CHANCES_A_STAND === 0) return { person, move: "stand" };
    const choice = chooseMove(position, person.name, "simple");
    return choice.move === "throw" && !person.moves.slam && choice.keep !== person.keep
      ? { person, move: "keep", keep: choice.keep }
      : { person, ...choice };
  };
}

/** Whether a view shows that the wish has come true. */
export const shows =
  ({ person, move, keep }: Wish) =>
  ({ people }: TableView) =>
    people.every((now) => now.permit !== person.permit || (move === "keep" && now.keep === keep));
