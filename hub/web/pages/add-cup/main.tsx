import "./add-cup.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { linkWords } from "../../../../shared/flash/link-words.ts";
import { type CupsView, rarestColour } from "../../../api/cups.ts";
import { board, needsEspruino, status } from "../../cable/bench.ts";
import { SelfTest } from "../../cable/self-test.tsx";
import { TroubleNote } from "../../cable/trouble-note.tsx";
import { ourCups } from "../../cups/our-cups.ts";
import { Portrait } from "../../cups/portrait.tsx";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { PlugIn } from "./plug-in.tsx";
import { Questions } from "./questions.tsx";
import { paired, ready, startOver } from "./steps.ts";
import { words } from "./words.ts";

function Trial({ name }: { name: string }) {
  const t = words.value;
  const cup = status.value;
  return (
    <>
      <h2>{t.isSetUp(name)}</h2>
      {cup && (
        <div class="row link-state">
          <p class={cup.link === "online" ? "grow good" : "grow"}>{say(linkWords(cup))}</p>
          {cup.link !== "online" && (
            <Button label={t.changeWifi} class="quiet" onClick={() => (paired.value = undefined)} />
          )}
        </div>
      )}
      <SelfTest />
      <a href="/cups">{t.toCups}</a>
    </>
  );
}

function Ready({ name }: { name: string }) {
  const t = words.value;
  return (
    <>
      <h2>{t.ready(name)}</h2>
      <p role="status">{t.pullCable}</p>
      <div class="row">
        <LinkButton label={t.toCups} class="primary" href="/cups" />
        <Button label={t.another} onClick={startOver} />
      </div>
    </>
  );
}

function Steps({ club }: { club: CupsView }) {
  const t = words.value;
  const found = board.value;
  const step = ready.value ? 3 : !found ? 0 : paired.value ? 2 : 1;
  const known = club.cups.find(({ id }) => id === found?.settings?.cup);
  const real = club.cups.filter(({ virtual }) => !virtual);
  const colour = useSignal(rarestColour(real));
  useEffect(() => {
    colour.value = known?.colour ?? rarestColour(real);
  }, [step === 0]);
  return (
    <>
      <ol class="steps">
        {t.steps.map((name, at) => (
          <li key={name} class={at < step ? "done" : ""} aria-current={at === step ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <section class="card stack step">
        <Portrait colour={step === 0 ? "brown" : colour.value} lit={step >= 2} cable={step < 3} />
        <div class="stack">
          {step === 0 && <PlugIn />}
          {step === 1 && found && <Questions board={found} club={club} known={known} colour={colour} />}
          {step === 2 && paired.value && <Trial name={paired.value.name} />}
          {ready.value && <Ready name={ready.value.name} />}
        </div>
      </section>
      {!needsEspruino.value && !ready.value && <TroubleNote />}
    </>
  );
}

function AddCup() {
  return (
    <main class="page add-cup">
      <TopBar title={words.value.title} />
      <HostOnly>{ourCups.value && <Steps club={ourCups.value} />}</HostOnly>
    </main>
  );
}

mount(AddCup, () => words.value.title);
