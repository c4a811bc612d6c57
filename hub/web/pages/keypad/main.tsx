import "./keypad.css";
import { useSignal } from "@preact/signals";
import { thrownCount } from "../../../../shared/rules/keep.ts";
import { mayStopUnseen } from "../../../../shared/rules/moves.ts";
import { isDarkThrow } from "../../../../shared/rules/round.ts";
import { traitsOf } from "../../../api/person.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { Button } from "../../kit/controls/button.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { mount } from "../../kit/mount.tsx";
import { Overview, resultText } from "../../scene/overview.tsx";
import { personOf } from "../../scene/table.ts";
import { words as sceneWords } from "../../scene/words.ts";
import { keypad, place } from "../../seat/address.ts";
import { CeremonyBanner } from "../../seat/ceremonies.tsx";
import { DiceChoice, nextThrowText, StandButton } from "../../seat/choice.tsx";
import { type Controls, useControls } from "../../seat/controls.ts";
import { DiceKeys, TypedLift } from "../../seat/dice-keys.tsx";
import { LeatherSheet } from "../../seat/leather.tsx";
import { TableLink } from "../../seat/links.tsx";
import { UndoButtons } from "../../seat/undo.tsx";
import { words } from "./words.ts";

/** One leather cup's next step: a throw to type, a dark one to acknowledge, or a lifted one to type. */
function Entry({ controls }: { controls: Controls }) {
  const t = words.value;
  const { table, person, turn, keep, busy, move } = controls;
  const { rules, round } = table.position;
  const count = thrownCount(keep);
  const regular = round?.kind === "regular";
  const goesDark = round !== null && isDarkThrow(rules, round, (turn?.throws.length ?? 0) + 1);

  if (person.moves.keeps.length === 0) {
    return (
      <>
        <TypedLift controls={controls} />
        <StandButton controls={controls} />
      </>
    );
  }
  return (
    <>
      {turn?.step === "open" && (
        <>
          <p>
            <strong>{resultText(table, turn)}</strong> · {t.hold}
          </p>
          <DiceChoice controls={controls} />
          <StandButton controls={controls} />
        </>
      )}
      <p>
        {regular && <strong>{nextThrowText(controls)} </strong>}
        {!goesDark && t.type(count)}
      </p>
      {!goesDark && (
        <DiceKeys
          key={`${person.permit} ${keep}`}
          count={count}
          disabled={busy}
          onFaces={(faces) => move("throw", faces)}
        />
      )}
      {(goesDark || (regular && mayStopUnseen(rules, round))) && (
        <Button
          label={t.staysDark}
          class={goesDark ? "primary big" : ""}
          disabled={busy}
          onClick={() => move("throw", null)}
        />
      )}
    </>
  );
}

const credentials = keypad ? { keypad } : undefined;
const tableView = live("table", { place }).view;

const playsLeather = (person: PersonView) => traitsOf(person).typed;

/** In playing order. Only in a draw or an opening round can there be several. */
function dueToType(table: TableView): PersonView[] {
  const people = table.position.round?.turns.flatMap(({ player }) => personOf(table, player) ?? []) ?? [];
  return people.filter((person) => {
    const throws = person.moves.keeps.length > 0 && playsLeather(person) && !(person.away && person.standIn);
    // Someone who has been moved off a leather cup may have left dice under it.
    return throws || (person.moves.lift && person.needsFaces);
  });
}

function Typing({ table, person }: { table: TableView; person: PersonView }) {
  return <Entry controls={useControls(table, person, credentials)} />;
}

function Pad({ table }: { table: TableView }) {
  const t = words.value;
  const picked = useSignal("");
  const due = dueToType(table);
  const person = due.find(({ permit }) => permit === picked.value) ?? due[0];
  return (
    <div class="side-by-side">
      <section class="stack pad">
        {table.leather === "now" ? (
          <LeatherSheet table={table} credentials={credentials} />
        ) : person ? (
          <h2>{person.label}</h2>
        ) : (
          <p class="card">{table.people.some(playsLeather) ? t.nobody : t.noLeather}</p>
        )}
        {person && <Typing key={person.name} table={table} person={person} />}
        <div class="row">
          {due
            .filter((other) => other !== person)
            .map(({ name, label, permit }) => (
              <Button key={name} label={label} class="quiet" onClick={() => (picked.value = permit)} />
            ))}
        </div>
        <UndoButtons table={table} typing credentials={credentials} />
      </section>
      <Overview table={table} />
    </div>
  );
}

function KeypadPage() {
  const table = tableView.value;
  const pad = table ? <Pad table={table} /> : table === null && <p class="card">{sceneWords.value.noTable}</p>;
  return (
    <main class="page keypad-page">
      <TopBar title={words.value.title} />
      {table && <CeremonyBanner table={table} />}
      {keypad ? <TableLink keypad={keypad}>{pad}</TableLink> : <HostOnly>{pad}</HostOnly>}
    </main>
  );
}

mount(KeypadPage, () => words.value.title);
stayAwake();
