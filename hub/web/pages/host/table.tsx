import type { HubView } from "../../../api/hub.ts";
import type { Fine, TableView } from "../../../api/table.ts";
import { addressOf } from "../../kit/hub/address.ts";
import { useLive } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { RoundPicker } from "../../replay/picker.tsx";
import { CeremonyBanner, WigButtons } from "../../seat/ceremonies.tsx";
import { FineList, ReportButton } from "../../seat/fines.tsx";
import { LeatherSheet, LeatherSwitch } from "../../seat/leather.tsx";
import { QrLink, useKeypadToken } from "../../seat/links.tsx";
import { Overview } from "../../seat/overview.tsx";
import { UndoButtons } from "../../seat/undo.tsx";
import { words as seatWords } from "../../seat/words.ts";
import { SpeakerSwitch } from "../../sound/sound.tsx";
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

function Settings({ hub, table }: { hub: HubView; table: TableView }) {
  const { id, place, showOdds } = table;
  const t = words.value;
  const token = useKeypadToken(place);
  return (
    <details class="card">
      <summary>{t.settings}</summary>
      <div class="stack">
        <label class="check">
          <input
            type="checkbox"
            checked={showOdds}
            onChange={() => post("/api/tables/:place/odds", { place, on: !showOdds })}
          />
          {t.showOdds}
        </label>
        <LeatherSwitch table={table} />
        <SpeakerSwitch />
        <div class="qr-links">
          <QrLink hub={hub} path="/phone" name={t.phoneLink} />
          {token && <QrLink hub={hub} path={`/keypad#keypad=${token}`} name={t.keypadLink} />}
        </div>
        <a class="button" href={addressOf("/api/evenings/:id/record", { id: "current", table: id })} download>
          {t.record}
        </a>
      </div>
    </details>
  );
}

export function TableControls({ hub, place }: { hub: HubView; place: number }) {
  const table = useLive("table", { place }).view.value;
  if (!table) return table === null ? <p class="card">{seatWords.value.noTable}</p> : null;
  return (
    <>
      <CeremonyBanner table={table} />
      <div class="host-columns">
        <div class="stack">
          <UndoButtons table={table} />
          {table.leather === "now" && <LeatherSheet table={table} />}
          <Players table={table} hub={hub} />
          <Ceremonies table={table} />
        </div>
        <div class="stack">
          <Overview table={table} />
          <RoundPicker table={table} />
          <Settings hub={hub} table={table} />
        </div>
      </div>
    </>
  );
}
