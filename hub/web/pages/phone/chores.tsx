// All that a player does besides throwing.

import { useSignal } from "@preact/signals";
import type { Input } from "../../../api/contract.ts";
import { traitsOf } from "../../../api/person.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { credentials } from "../../kit/hub/phone-token.ts";
import { post } from "../../kit/hub/request.ts";
import { remembered } from "../../kit/remembered.ts";
import { WigButtons } from "../../seat/ceremonies.tsx";
import { FineList, ReportButton } from "../../seat/fines.tsx";
import { LeaveButton } from "../../seat/leave.tsx";
import { Overview } from "../../seat/overview.tsx";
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
        <label class="check">
          <input type="checkbox" checked={standIn} onChange={() => setSeat(props, { standIn: !standIn })} />
          {t.letBot}
        </label>
      )}
      <button type="button" class="primary big grow" onClick={() => setSeat(props, { away: false, standIn: false })}>
        {t.comeBack}
      </button>
    </>
  );
}

function More({ onClose, ...props }: Props & { onClose(): void }) {
  const t = words.value;
  const { table, person } = props;
  const { position } = table;
  const isGames = position.format.kind === "games";
  return (
    <Dialog title={person.label} onClose={onClose}>
      <div class="pairs">
        {position.widow === person.name && <WigButtons table={table} credentials={credentials} onDone={onClose} />}
        {!person.away && (
          <button type="button" onClick={() => setSeat(props, { away: true }).then((done) => done && onClose())}>
            {t.goAway}
          </button>
        )}
        <a class="button" href={isGames ? "/tab" : "/tournament"}>
          {isGames ? t.tab : t.standings}
        </a>
        {mustAsk.value && !shakes.value && (
          <button type="button" onClick={askForMotion}>
            {t.allowShaking}
          </button>
        )}
        {isGames && traitsOf(person).onPhone && (
          <LeaveButton table={table} person={person} label={t.leave} credentials={credentials} />
        )}
        <NotMe name={person.name} label={person.label} />
      </div>
      <label class="check">
        <input type="checkbox" checked={!muted.value} onChange={() => (muted.value = muted.value ? null : "yes")} />
        {t.sound}
      </label>
      {table.fines.length > 0 && <h3>{t.fines}</h3>}
      <FineList table={table} />
      <Overview table={table} />
    </Dialog>
  );
}

export function Chores(props: Props) {
  const t = words.value;
  const open = useSignal(false);
  const isWidow = props.table.position.widow === props.person.name;
  return (
    <>
      <footer class="hand-chores">
        <button
          type="button"
          aria-pressed={isNew.value !== null}
          onClick={() => (isNew.value = isNew.value ? null : "yes")}
        >
          {t.iAmNew}
        </button>
        <ReportButton table={props.table} credentials={credentials} />
        <button type="button" onClick={() => (open.value = true)}>
          {isWidow ? t.wigAndMore : t.more}
        </button>
      </footer>
      {open.value && <More {...props} onClose={() => (open.value = false)} />}
    </>
  );
}
