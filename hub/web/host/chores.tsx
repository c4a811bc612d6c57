import "./host.css";
import { useSignal } from "@preact/signals";
import type { Fine, TableView } from "../../api/table.ts";
import { CupOffers } from "../cups/offers.tsx";
import { Button, LinkButton } from "../kit/controls/button.tsx";
import { Dialog } from "../kit/controls/dialog.tsx";
import { Check } from "../kit/controls/form.tsx";
import { Icon } from "../kit/controls/icon.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { addressOf } from "../kit/hub/address.ts";
import { isHost } from "../kit/hub/host.tsx";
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
      <Button
        label={ruling === "upheld" ? words.value.pardon : words.value.restoreFine}
        class="quiet"
        onClick={() => post("/api/tables/:place/pardon", { place, fine: id, restore: ruling === "pardoned" })}
      />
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
        {table.people.some(({ device }) => cupFor(device)?.virtual) && <LinkButton label={t.virtualCups} href="/cup" />}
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
        <LinkButton label={t.toTournament} href="/tournament" />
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

/** The host's button at a table or a seat. Nobody else sees it. */
export function HostDrawer({ table }: { table: TableView }) {
  const { title } = words.value;
  const open = useSignal(false);
  if (!isHost.value) return null;
  return (
    <>
      <button type="button" class="quiet host-button" aria-label={title} onClick={() => (open.value = true)}>
        <Icon name="crown" />
        <span>{title}</span>
      </button>
      {open.value && (
        <Dialog title={title} drawer onClose={() => (open.value = false)}>
          <Chores table={table} />
        </Dialog>
      )}
    </>
  );
}
