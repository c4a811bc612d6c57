import "./welcome.css";
import { useSignal } from "@preact/signals";
import { MAX_CLUB_NAME_LENGTH } from "../../../api/routes/identity.ts";
import { HaveClub } from "../../books/restore.tsx";
import { identity } from "../../identity/identity.ts";
import { Field, Form } from "../../kit/controls/form.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { live } from "../../kit/hub/live.ts";
import { postInOrder } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { Die } from "../../kit/pieces/die.tsx";
import { LeatherCup } from "../../kit/pieces/leather-cup.tsx";
import { useRunning } from "../../on-off/on-off.tsx";
import { RulesChoice } from "../../rules/presets.tsx";
import { Stake } from "../../settings/stake.tsx";
import { words } from "./words.ts";

const club = live("club").view;

function Welcome({ named }: { named: string | null }) {
  const t = words.value;
  const name = useSignal(named ?? "");
  const running = useRunning();
  const hub = hubView();
  const keepName = () => postInOrder("/api/identity", { name: name.value });

  async function go(): Promise<void> {
    if (await keepName()) location.assign("/");
  }

  async function watch(): Promise<void> {
    if (name.value === "" || (await keepName())) await running.switchDemo(true);
  }

  return (
    <>
      <div class="side-by-side">
        <div class="stack">
          <Form class="card stack" id="club" onSubmit={go}>
            <div class="row welcome-dice" aria-hidden="true">
              <LeatherCup paint="#a5241b" />
              <Die face={1} />
              <Die face={1} />
              <Die face={6} />
            </div>
            <Field
              label={<h2>{t.name}</h2>}
              maxLength={MAX_CLUB_NAME_LENGTH}
              placeholder={t.example}
              value={name.value}
              onInput={(event) => (name.value = event.currentTarget.value)}
              onChange={keepName}
            />
          </Form>
          {club.value && <Stake club={club.value} />}
        </div>
        {hub && <RulesChoice rules={hub.lobby.rules} />}
      </div>
      <button type="submit" form="club" class="primary big" disabled={running.switching}>
        {t.go}
      </button>
      <p class="muted welcome-note">{t.later}</p>
      <div class="row welcome-more">
        <HaveClub />
        {running.view?.controllable && !hub?.evening && (
          <button type="button" class="quiet" title={t.demoHelp} disabled={running.switching} onClick={watch}>
            {t.demo}
          </button>
        )}
      </div>
    </>
  );
}

function WelcomePage() {
  const known = identity();
  return (
    <main class="page welcome">
      <TopBar title={words.value.title} />
      <HostOnly>{known && <Welcome named={known.name} />}</HostOnly>
    </main>
  );
}

mount(WelcomePage, () => words.value.title);
