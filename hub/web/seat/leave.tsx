import "./seat.css";
import { useSignal } from "@preact/signals";
import { leavingForfeits } from "../../../shared/rules/seating.ts";
import type { LeavingCost } from "../../api/club.ts";
import type { PersonView } from "../../api/table.ts";
import { Button } from "../kit/controls/button.tsx";
import { Question } from "../kit/controls/sure.tsx";
import { euros } from "../kit/figures.ts";
import { get, post } from "../kit/hub/request.ts";
import { useLater } from "../kit/later.ts";
import { isJule } from "../scene/table.ts";
import type { AtTable } from "./controls.ts";
import { words } from "./words.ts";

type Props = AtTable & { person: PersonView; label: string };

/** In a tournament nothing is billed, and at most the half is lost. */
const UNBILLED = { games: 0, sure: true, due: 0, more: 0, rounds: 0 };

function Cost({ name, cost, jule }: { name: string; cost: LeavingCost; jule: boolean }) {
  const t = words.value;
  const { due, more, rounds } = cost;
  return (
    <>
      <p>{t.forfeits(name, cost, jule)}</p>
      {(due > 0 || more > 0) && (
        <dl class="cost">
          <dt>{t.owedSoFar}</dt>
          <dd>{euros(due)}</dd>
          <dt>{t.forLeaving(cost.sure)}</dt>
          <dd>{euros(more)}</dd>
          <dt>{t.inAll}</dt>
          <dd>{euros(due + more)}</dd>
        </dl>
      )}
      {rounds > 0 && <p class="error">{t.roundsForLeaving(rounds, cost.sure)}</p>}
    </>
  );
}

/** Asks first, with all that leaving costs, also what is charged only when the game ends. */
function Leaving({ table, person, label, credentials, onClose }: Props & { onClose(): void }) {
  const { place, position, entry } = table;
  // The others play on while the question stands, so the cost follows the table.
  const cost = useLater(async () => {
    if (position.format.kind !== "games")
      return { ...UNBILLED, halves: Number(leavingForfeits(position, person.name)) };
    const billed = await get("/api/club/leaving", { name: person.name });
    if (!billed) onClose();
    return billed;
  }, [entry, person.name]);
  if (!cost) return null;
  const leave = () => post("/api/tables/:place/leave", { place, player: person.name }, credentials);
  return (
    <Question title={label} onYes={leave} onClose={onClose}>
      <Cost jule={isJule(table)} name={person.label} cost={cost} />
    </Question>
  );
}

export function LeaveButton(props: Props) {
  const asking = useSignal(false);
  return (
    <>
      <Button label={props.label} class="quiet" onClick={() => (asking.value = true)} />
      {asking.value && <Leaving {...props} onClose={() => (asking.value = false)} />}
    </>
  );
}
