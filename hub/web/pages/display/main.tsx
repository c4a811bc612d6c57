import { effect, signal } from "@preact/signals";
import { DateQuestions } from "../../calendar/questions.tsx";
import { CupOffers } from "../../cups/offers.tsx";
import { identity } from "../../identity/identity.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { live } from "../../kit/hub/live.ts";
import { followRemoteControl } from "../../kit/input/remote-control.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { mount } from "../../kit/mount.tsx";
import { RunningNote } from "../../on-off/on-off.tsx";
import { ReplayOverlay } from "../../replay/overlay.tsx";
import { place } from "../../seat/address.ts";
import { Fault } from "./fault.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { EmptyTable, Table } from "./table/table.tsx";

const table = live("table", { place }).view;

const watched = signal<string>();

effect(() => {
  const evening = hubView()?.evening;
  if (evening) watched.value = evening.id;
});

effect(() => {
  if (!new URLSearchParams(location.search).has("place") && hubView()?.evening?.kind === "tournament")
    location.replace("/tournament");
  else if (isHost.value && identity()?.isNew) location.replace("/welcome");
});

function Display() {
  const hub = hubView();
  if (!hub || !identity()) return null;
  const { evening, lastEvening, fault } = hub;
  return (
    <>
      {!evening && <Lobby hub={hub} justClosed={watched.value === lastEvening} />}
      {evening && table.value && <Table key={`${evening.id} ${table.value.id}`} table={table.value} />}
      {evening && table.value === null && <EmptyTable place={place} />}
      {evening && <CupOffers floating />}
      <ReplayOverlay place={place} />
      <DateQuestions over />
      {fault && <Fault fault={fault} />}
      {!isHost.value && <RunningNote />}
    </>
  );
}

mount(Display);
stayAwake();
followRemoteControl();
