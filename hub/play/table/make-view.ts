import { firstKeep, standingKeep, THROW_ALL } from "../../../shared/rules/keep.ts";
import { hasMove, NO_MOVES } from "../../../shared/rules/moves.ts";
import { type Keep, lastThrow, type Position, seatOf, type Turn, turnOf } from "../../../shared/rules/position.ts";
import { cupOf, labelOf } from "../../api/person.ts";
import type { PersonView } from "../../api/table.ts";
import { borrowerOf } from "./lending.ts";
import type { Permits } from "./permits.ts";
import { coverOf } from "./state.ts";
import { lastTypedLift, standToTakeBack, type Timeline } from "./timeline.ts";

const NO_PERMIT = { id: "", moves: NO_MOVES };

function restingKeep(position: Position, turn: Turn | undefined): Keep {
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
    const { id, moves } = permits.get(name) ?? NO_PERMIT;
    const turn = turnOf(position, name);
    const cover = turn?.step === "covered" || turn?.step === "dark" ? coverOf(state, name) : undefined;
    const cup = cupOf(person);
    return {
      ...person,
      label: labelOf(position.rules, person),
      permit: hasMove(moves) || stander === name ? id : "",
      moves,
      keep: chosen.get(id) ?? restingKeep(position, turn),
      mayTakeBack: stander === name,
      needsFaces: cover !== undefined && "faces" in cover && !cover.faces,
      hasCup: cup === undefined || seatOf(position, name)?.loads || borrowerOf(state, permits, cup) === person,
      typed: lastTypedLift(timeline, name),
    };
  });
}
