import { useSignal } from "@preact/signals";
import { seatOf } from "../../../shared/rules/position.ts";
import type { Input } from "../../api/contract.ts";
import { isHuman, traitsOf } from "../../api/person.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import { Button } from "../kit/controls/button.tsx";
import { Dialog } from "../kit/controls/dialog.tsx";
import { post } from "../kit/hub/request.ts";
import { lyingBefore } from "../scene/lying.ts";
import { DiceChoice, StandButton } from "../seat/choice.tsx";
import { useControls } from "../seat/controls.ts";
import { DeviceChoice } from "../seat/device-choice.tsx";
import { DiceKeys, TypedLift } from "../seat/dice-keys.tsx";
import { LeaveButton } from "../seat/leave.tsx";
import { words } from "./words.ts";

interface Props {
  table: TableView;
  person: PersonView;
}

/** The host's hand on a player's cup. The hub rolls, so the host chooses no more than the player could. */
function Moves({ table, person }: Props) {
  const t = words.value;
  const controls = useControls(table, person);
  const { keeps, slam, lift } = person.moves;
  const button = (move: "throw" | "lift", text: string) => (
    <Button label={text} class="primary big" disabled={controls.busy} onClick={() => controls.move(move)} />
  );
  return (
    <>
      {controls.turn?.step === "open" && <DiceChoice controls={controls} />}
      {(keeps.length > 0 || slam) && button("throw", t.throwFor(person.label))}
      {lift && !person.needsFaces && button("lift", t.liftFor(person.label))}
      {lift && person.needsFaces && <TypedLift controls={controls} />}
      <StandButton controls={controls} />
    </>
  );
}

/** Corrects mistyped dice where they lie, so that nobody else's throw is lost. */
function Retype({ table, person: { name, typed } }: Props) {
  const t = words.value;
  /** The lift as it was when the host began, so that a newer one is not corrected in its place. */
  const mending = useSignal<PersonView["typed"]>(null);
  const lift = mending.value;
  if (!typed || !lyingBefore(table, name, true)) return null;
  async function correct(target: number, faces: number[]): Promise<void> {
    if (await post("/api/tables/:place/retype", { place: table.place, target, faces })) mending.value = null;
  }
  return (
    <>
      <Button label={t.retype(typed.faces.join("-"))} onClick={() => (mending.value = typed)} />
      {lift && (
        <Dialog title={t.retype(lift.faces.join("-"))} onClose={() => (mending.value = null)}>
          <p>{t.retypeHelp}</p>
          <DiceKeys count={lift.faces.length} onFaces={(faces) => correct(lift.target, faces)} />
        </Dialog>
      )}
    </>
  );
}

/** All that the host can do for one player, so that nobody's absence and no flat battery holds the table up. */
export function PlayerPanel(props: Props) {
  const t = words.value;
  const { table, person } = props;
  const { name: player, away, standIn } = person;
  const others = table.people.filter((other) => other !== person && seatOf(table.position, other.name));
  const seat = (change: Omit<Input<"POST /api/tables/:place/seat">, "place" | "player">) =>
    post("/api/tables/:place/seat", { place: table.place, player, ...change });
  return (
    <>
      <Moves {...props} />
      <Retype {...props} />
      <div class="pairs">
        <Button label={t.away} aria-pressed={away} onClick={() => seat({ away: !away, standIn: false })} />
        <Button
          label={t.standIn}
          aria-pressed={away && standIn}
          onClick={() => seat({ away: true, standIn: !standIn })}
        />
      </div>
      {isHuman(person) && (
        <div class="field">
          {t.device}
          <DeviceChoice
            label={t.device}
            device={person.device}
            others={others}
            onChoose={(device) => seat({ device })}
          />
        </div>
      )}
      {person.phone === null && traitsOf(person).onPhone && <p class="muted">{t.phoneWanted}</p>}
      {person.phone !== null && <Button label={t.releasePhone} class="quiet" onClick={() => seat({ phone: null })} />}
      <LeaveButton table={table} person={person} label={t.leave} />
    </>
  );
}
