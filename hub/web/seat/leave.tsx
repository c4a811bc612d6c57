import "./seat.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { leavingForfeits } from "../../../shared/rules/seating.ts";
import type { LeavingCost } from "../../api/club.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import { Question } from "../kit/controls/sure.tsx";
import { euros } from "../kit/figures.ts";
import type { Asker } from "../kit/hub/request.ts";
import { get, post } from "../kit/hub/request.ts";
import { words } from "./words.ts";

interface Props {
  table: TableView;
  person: PersonView;
  label: string;
  credentials?: Asker;
}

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
  const billed = position.format.kind === "games";
  const cost = useSignal<LeavingCost>();
  // The others play on while the question stands, so the cost follows the table.
  useEffect(() => {
    if (!billed) return;
    void get("/api/club/leaving", { name: person.name }).then((got) => {
      cost.value = got;
      if (!got) onClose();
    });
  }, [billed, entry, person.name]);
  if (billed && !cost.value) return null;
  const half = {
    halves: Number(leavingForfeits(position, person.name)),
    games: 0,
    sure: true,
    due: 0,
    more: 0,
    rounds: 0,
  };
  const leave = () => post("/api/tables/:place/leave", { place, player: person.name }, credentials);
  return (
    <Question title={label} onYes={leave} onClose={onClose}>
      <Cost jule={position.rules.words === "jule"} name={person.label} cost={cost.value ?? half} />
    </Question>
  );
}

export function LeaveButton(props: Props) {
  const asking = useSignal(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => (asking.value = true)}>
        {props.label}
      </button>
      {asking.value && <Leaving {...props} onClose={() => (asking.value = false)} />}
    </>
  );
}
