import { firstKeep, standingKeep, THROW_ALL } from "../../shared/rules/keep.ts";
import { hasMove, NO_MOVES } from "../../shared/rules/moves.ts";
import { type Keep, lastThrow, type Position, turnOf } from "../../shared/rules/position.ts";
import { borrowerOf } from "./lending.ts";
import type { Permits } from "./permits.ts";
import { cupOf, labelOf } from "./person.ts";
import { coverOf } from "./state.ts";
import { standToTakeBack, type Timeline } from "./timeline.ts";
import type { PersonView } from "./view.ts";

function restingKeep(position: Position, player: string): Keep {
  const turn = turnOf(position, player);
  const last = turn && lastThrow(turn);
  if (last) return standingKeep(last);
  return position.round ? firstKeep(position.round.kind) : THROW_ALL;
}

/** `chosen` holds, by permit, the dice that players have set aside without shaking yet. */
export function viewsOfPeople(timeline: Timeline, permits: Permits, chosen: ReadonlyMap<string, Keep>): PersonView[] {
  const { state } = timeline;
  const { position } = state;
  const stander = standToTakeBack(timeline)?.player;
  return state.people.map((person) => {
    const { name } = person;
    const { id = "", moves = NO_MOVES } = permits.get(name) ?? {};
    const step = turnOf(position, name)?.step;
    const cover = coverOf(state, name);
    const cup = cupOf(person);
    return {
      ...person,
      label: labelOf(position.rules, person),
      permit: hasMove(moves) || stander === name ? id : "",
      moves,
      keep: chosen.get(id) ?? restingKeep(position, name),
      mayTakeBack: stander === name,
      needsFaces: (step === "covered" || step === "dark") && cover !== undefined && "faces" in cover && !cover.faces,
      hasCup: cup === undefined || borrowerOf(state, permits, cup) === person,
    };
  });
}
