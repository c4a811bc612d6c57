import { effect } from "@preact/signals";
import type { HubView } from "../../../api/hub.ts";
import { DateQuestions } from "../../calendar/questions.tsx";
import { Chores } from "../../host/chores.tsx";
import { words } from "../../host/words.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { witness } from "../../replay/witness.ts";
import { CeremonyBanner } from "../../seat/ceremonies.tsx";
import { Overview } from "../../seat/overview.tsx";
import { words as seatWords } from "../../seat/words.ts";
import { StandIn } from "../../sound/stand-in.tsx";

const place = Number(new URLSearchParams(location.search).get("place")) || 1;
const [hubView, tableView] = [live("hub").view, live("table", { place }).view];
effect(() => witness(hubView.value?.evening));

function Desk({ hub }: { hub: HubView }) {
  const table = tableView.value;
  return (
    <>
      <DateQuestions />
      {hub.fault && <p class="notice">{say(hub.fault.texts)}</p>}
      <StandIn />
      {table === null && (
        <section class="card stack">
          <p>{seatWords.value.noTable}</p>
          <a class="button primary big" href="/">
            {words.value.toTable}
          </a>
        </section>
      )}
      {table && <CeremonyBanner table={table} />}
      {table && (
        <div class="side-by-side">
          <div class="card stack">
            <Chores hub={hub} table={table} />
          </div>
          <Overview table={table} />
        </div>
      )}
    </>
  );
}

/** The drawer as a page, for a host who sees no display and has no seat. */
function HostPage() {
  return (
    <main class="page host-page">
      <TopBar title={words.value.title} />
      <HostOnly>{hubView.value && <Desk hub={hubView.value} />}</HostOnly>
    </main>
  );
}

mount(HostPage, () => words.value.title);
stayAwake();
