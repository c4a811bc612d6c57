import "./host.css";
import { effect, signal } from "@preact/signals";
import type { HubView } from "../../../api/hub.ts";
import { BackUp } from "../../books/backup.tsx";
import { DateQuestions } from "../../calendar/questions.tsx";
import { CupOffers } from "../../cups/offers.tsx";
import { Devices } from "../../door/devices.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { HubCard } from "../../on-off/host-card.tsx";
import { RunningNote } from "../../on-off/on-off.tsx";
import { witness } from "../../replay/witness.ts";
import { TableControls } from "./table.tsx";
import { words } from "./words.ts";

const hubView = live("hub").view;
const place = signal(Number(new URLSearchParams(location.search).get("place")) || 1);
effect(() => witness(hubView.value?.evening));

async function closeEvening(): Promise<void> {
  const closed = await post("/api/evening/close", {});
  if (closed) location.assign(`/tab?evening=${closed.id}`);
}

function Controls({ hub }: { hub: HubView }) {
  const t = words.value;
  const kind = hub.evening?.kind;
  return (
    <>
      <DateQuestions />
      {hub.fault && <p class="notice">{say(hub.fault.texts)}</p>}
      {kind === undefined && (
        <section class="card stack">
          <p>{t.lobby}</p>
          <a class="button primary big" href="/">
            {t.toLobby}
          </a>
        </section>
      )}
      {kind === undefined && <BackUp reminder />}
      {kind === "tournament" && (
        <div class="row latecomer">
          <label class="field grow">
            {t.whichTable}
            <input
              type="number"
              min={1}
              defaultValue={String(place.value)}
              onInput={(event) => (place.value = event.currentTarget.valueAsNumber || 1)}
            />
          </label>
          <a class="button" href="/tournament">
            {t.toTournament}
          </a>
        </div>
      )}
      <CupOffers />
      {kind && <TableControls hub={hub} place={place.value} />}
      <a class="button" href="/cups">
        {t.cups}
      </a>
      <Devices />
      <HubCard />
      {kind === "club" && <Sure label={t.close} question={t.closeSure} onYes={closeEvening} />}
    </>
  );
}

function HostPage() {
  return (
    <>
      <main class="page host-page">
        <TopBar title={words.value.title} />
        <HostOnly>{hubView.value && <Controls hub={hubView.value} />}</HostOnly>
      </main>
      <RunningNote />
    </>
  );
}

mount(HostPage, () => words.value.title);
stayAwake();
