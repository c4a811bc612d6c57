import "./welcome.css";
import { useSignal } from "@preact/signals";
import { MAX_CLUB_NAME_LENGTH } from "../../../api/routes/identity.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { Die } from "../../kit/pieces/die.tsx";
import { LeatherCup } from "../../kit/pieces/leather-cup.tsx";
import { useRunning } from "../../on-off/use-running.ts";
import { RulesChoice } from "../display/lobby/rules.tsx";
import "../display/lobby/lobby.css";
import { words } from "./words.ts";

const hub = live("hub").view;
const identity = live("identity").view;

function Welcome({ named }: { named: string | null }) {
  const t = words.value;
  const name = useSignal(named ?? "");
  const running = useRunning();

  async function go(event: Event): Promise<void> {
    event.preventDefault();
    if (await post("/api/identity", { name: name.value })) location.assign("/");
  }

  async function watch(): Promise<void> {
    if (name.value === "" || (await post("/api/identity", { name: name.value }))) await running.switchDemo(true);
  }

  return (
    <>
      <div class="welcome-parts">
        <form class="card stack" id="club" onSubmit={go}>
          <div class="row welcome-dice" aria-hidden="true">
            <LeatherCup paint="#a5241b" />
            <Die face={1} />
            <Die face={1} />
            <Die face={6} />
          </div>
          <label class="field">
            <h2>{t.name}</h2>
            <input
              maxLength={MAX_CLUB_NAME_LENGTH}
              placeholder={t.example}
              value={name.value}
              onInput={(event) => (name.value = event.currentTarget.value)}
            />
          </label>
          <p class="muted">{t.later}</p>
        </form>
        {hub.value && <RulesChoice rules={hub.value.lobby.rules} />}
      </div>
      <button type="submit" form="club" class="primary big" disabled={running.switching}>
        {t.go}
      </button>
      {running.view?.controllable && !hub.value?.evening && (
        <p class="row welcome-demo">
          <button type="button" disabled={running.switching} onClick={watch}>
            {t.demo}
          </button>
          <span class="muted">{t.demoHelp}</span>
        </p>
      )}
    </>
  );
}

function WelcomePage() {
  return (
    <main class="page welcome">
      <TopBar title={words.value.title} />
      <HostOnly>{identity.value && <Welcome named={identity.value.name} />}</HostOnly>
    </main>
  );
}

mount(WelcomePage, () => words.value.title);
