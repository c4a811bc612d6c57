// All that a player does besides throwing.

import type { Input } from "../../../api/contract.ts";
import { traitsOf } from "../../../api/person.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { DialogButton, useClose } from "../../kit/controls/dialog.tsx";
import { Check } from "../../kit/controls/form.tsx";
import { credentials } from "../../kit/hub/phone-token.ts";
import { post } from "../../kit/hub/request.ts";
import { remembered } from "../../kit/remembered.ts";
import { Overview } from "../../scene/overview.tsx";
import { WigButtons } from "../../seat/ceremonies.tsx";
import { FineList, ReportButton } from "../../seat/fines.tsx";
import { LeaveButton } from "../../seat/leave.tsx";
import { muted } from "../../sound/use-jukebox.ts";
import { NotMe } from "./name.tsx";
import { askForMotion, mustAsk, shakes } from "./shake.ts";
import { words } from "./words.ts";

interface Props {
  table: TableView;
  person: PersonView;
}

/** Only this browser knows. */
export const isNew = remembered("beginner");

function setSeat({ table, person }: Props, change: Omit<Input<"POST /api/tables/:place/seat">, "place" | "player">) {
  return post("/api/tables/:place/seat", { place: table.place, player: person.name, ...change }, credentials);
}

export function Away(props: Props) {
  const t = words.value;
  const { standIn } = props.person;
  return (
    <>
      {traitsOf(props.person).onPhone && (
        <Check label={t.letBot} checked={standIn} onTick={(ticked) => setSeat(props, { standIn: ticked })} />
      )}
      <Button
        label={t.comeBack}
        class="primary big grow"
        onClick={() => setSeat(props, { away: false, standIn: false })}
      />
    </>
  );
}

function More(props: Props) {
  const close = useClose();
  const t = words.value;
  const { table, person } = props;
  const { position } = table;
  const isGames = position.format.kind === "games";
  return (
    <>
      <div class="pairs">
        {position.widow === person.name && <WigButtons table={table} credentials={credentials} onDone={close} />}
        {!person.away && (
          <Button label={t.goAway} onClick={() => setSeat(props, { away: true }).then((done) => done && close())} />
        )}
        <LinkButton label={isGames ? t.tab : t.standings} href={isGames ? "/tab" : "/tournament"} />
        {mustAsk.value && !shakes.value && <Button label={t.allowShaking} onClick={askForMotion} />}
        {isGames && traitsOf(person).onPhone && (
          <LeaveButton table={table} person={person} label={t.leave} credentials={credentials} />
        )}
        <NotMe name={person.name} label={person.label} />
      </div>
      <Check label={t.sound} checked={!muted.value} onTick={(on) => (muted.value = on ? null : "yes")} />
      {table.fines.length > 0 && <h3>{t.fines}</h3>}
      <FineList table={table} />
      <Overview table={table} />
    </>
  );
}

export function Chores(props: Props) {
  const t = words.value;
  const isWidow = props.table.position.widow === props.person.name;
  return (
    <footer class="hand-chores">
      <Button
        label={t.iAmNew}
        aria-pressed={!!isNew.value}
        onClick={() => (isNew.value = isNew.value ? null : "yes")}
      />
      <ReportButton table={props.table} credentials={credentials} />
      <DialogButton label={isWidow ? t.wigAndMore : t.more} title={props.person.label}>
        <More {...props} />
      </DialogButton>
    </footer>
  );
}
