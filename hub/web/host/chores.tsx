import "./host.css";
import type { Fine, TableView } from "../../api/table.ts";
import { CupOffers } from "../cups/offers.tsx";
import { Check } from "../kit/controls/form.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { addressOf } from "../kit/hub/address.ts";
import { hubView } from "../kit/hub/hub-view.ts";
import { post } from "../kit/hub/request.ts";
import { cupFor } from "../kit/pieces/device.tsx";
import { RoundPicker } from "../replay/picker.tsx";
import { WigButtons } from "../seat/ceremonies.tsx";
import { FineList, ReportButton } from "../seat/fines.tsx";
import { LeatherSheet, LeatherSwitch } from "../seat/leather.tsx";
import { QrLink, useKeypadToken } from "../seat/links.tsx";
import { UndoButtons } from "../seat/undo.tsx";
import { SpeakerSwitch } from "../sound/sound.tsx";
import { Players } from "./players.tsx";
import { words } from "./words.ts";

function Ceremonies({ table }: { table: TableView }) {
  const { position, fines, place } = table;
  if (position.widow === null && !position.rules.titles && fines.length === 0) return null;
  const waiver = ({ id, ruling }: Fine) =>
    ruling !== "barred" && (
      <button
        type="button"
        class="quiet"
        onClick={() => post("/api/tables/:place/pardon", { place, fine: id, restore: ruling === "pardoned" })}
      >
        {ruling === "upheld" ? words.value.pardon : words.value.restoreFine}
      </button>
    );
  return (
    <section class="card stack">
      <h2>{words.value.ceremonies}</h2>
      <div class="pairs">
        {position.widow !== null && <WigButtons table={table} />}
        <ReportButton table={table} />
      </div>
      <FineList table={table} action={waiver} />
    </section>
  );
}

function Settings({ table }: { table: TableView }) {
  const { id, place, showOdds } = table;
  const t = words.value;
  const token = useKeypadToken(place);
  return (
    <details class="card">
      <summary>{t.settings}</summary>
      <div class="stack">
        <Check label={t.showOdds} checked={showOdds} onTick={(on) => post("/api/tables/:place/odds", { place, on })} />
        <LeatherSwitch table={table} />
        <SpeakerSwitch />
        <div class="qr-links">
          <QrLink path="/phone" name={t.phoneLink} />
          {token && <QrLink path={`/keypad#keypad=${token}`} name={t.keypadLink} />}
        </div>
        {table.people.some(({ device }) => cupFor(device)?.virtual) && (
          <a class="button" href="/cup">
            {t.virtualCups}
          </a>
        )}
        <a class="button" href={addressOf("/api/evenings/:id/record", { id: "current", table: id })} download>
          {t.record}
        </a>
      </div>
    </details>
  );
}

async function closeEvening(): Promise<void> {
  const closed = await post("/api/evening/close", {});
  if (closed) location.assign(`/tab?evening=${closed.id}`);
}

/** All that the host does during an evening. */
export function Chores({ table }: { table: TableView }) {
  const t = words.value;
  return (
    <div class="stack chores">
      {hubView()?.evening?.kind === "club" ? (
        <Sure class="danger" label={t.close} question={t.closeSure} onYes={closeEvening} />
      ) : (
        <a class="button" href="/tournament">
          {t.toTournament}
        </a>
      )}
      <UndoButtons table={table} />
      <CupOffers />
      {table.leather === "now" && <LeatherSheet table={table} />}
      <Players table={table} />
      <Ceremonies table={table} />
      {table.leather !== "now" && <RoundPicker table={table} />}
      <Settings table={table} />
    </div>
  );
}
