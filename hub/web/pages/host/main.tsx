import { DateQuestions } from "../../calendar/questions.tsx";
import { Chores } from "../../host/chores.tsx";
import { words } from "../../host/words.ts";
import { LinkButton } from "../../kit/controls/button.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { live } from "../../kit/hub/live.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { Overview } from "../../scene/overview.tsx";
import { words as sceneWords } from "../../scene/words.ts";
import { place } from "../../seat/address.ts";
import { CeremonyBanner } from "../../seat/ceremonies.tsx";
import { StandIn } from "../../sound/stand-in.tsx";

const tableView = live("table", { place }).view;

function Desk() {
  const [table, fault] = [tableView.value, hubView()?.fault];
  return (
    <>
      <DateQuestions />
      {fault && <p class="notice">{say(fault.texts)}</p>}
      <StandIn />
      {table === null && (
        <section class="card stack">
          <p>{sceneWords.value.noTable}</p>
          <LinkButton label={words.value.toTable} class="primary big" href="/" />
        </section>
      )}
      {table && <CeremonyBanner table={table} />}
      {table && (
        <div class="side-by-side">
          <div class="card stack">
            <Chores table={table} />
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
      <HostOnly>{hubView() && <Desk />}</HostOnly>
    </main>
  );
}

mount(HostPage, () => words.value.title);
stayAwake();
