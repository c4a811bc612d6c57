import "./show.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { nameKey } from "../../../../shared/rules/name.ts";
import type { PaceSettings } from "../../../api/pace.ts";
import type { SoundView } from "../../../api/sound.ts";
import { identity } from "../../identity/identity.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { offlineVoice } from "../../sound/calls.ts";
import { SpeakerSwitch } from "../../sound/sound.tsx";
import { Looks, OwnWords } from "./club.tsx";
import { OwnSounds } from "./sounds.tsx";
import { words } from "./words.ts";

const [hub, roster, table, sounds] = [live("hub").view, live("club").view, live("table").view, live("sound").view];

interface ChoiceProps<Value extends string> {
  label: string;
  names: Readonly<Record<Value, string>>;
  value: Value;
  onChoose(value: Value): unknown;
}

function Choice<Value extends string>({ label, names, value, onChoose }: ChoiceProps<Value>) {
  return (
    <fieldset class="three" aria-label={label}>
      {(Object.keys(names) as Value[]).map((one) => (
        <button key={one} type="button" aria-pressed={one === value} onClick={() => onChoose(one)}>
          {names[one]}
        </button>
      ))}
    </fieldset>
  );
}

function PaceForm({ pace: { tempo, hubLifts } }: { pace: PaceSettings }) {
  const t = words.value;
  return (
    <section class="card stack">
      <h2>{t.pace}</h2>
      <Choice
        label={t.pace}
        names={t.tempo}
        value={tempo}
        onChoose={(one) => post("/api/lobby/pace", { tempo: one })}
      />
      <label class="check">
        <input type="checkbox" checked={hubLifts} onChange={() => post("/api/lobby/pace", { hubLifts: !hubLifts })} />
        {t.hubLifts}
      </label>
    </section>
  );
}

function Loudness({ sounds: { loudness, calls } }: { sounds: SoundView }) {
  const t = words.value;
  // A browser lists its voices a moment after the page has loaded.
  const hasVoice = useSignal(offlineVoice() !== undefined);
  useEffect(
    () =>
      window.speechSynthesis?.addEventListener("voiceschanged", () => (hasVoice.value = offlineVoice() !== undefined)),
    [],
  );
  return (
    <section class="card stack">
      <h2>{t.sound}</h2>
      <Choice
        label={t.sound}
        names={t.loudness}
        value={loudness}
        onChoose={(one) => post("/api/sound/settings", { loudness: one })}
      />
      <p class="muted">{t.loudnessHelp[loudness]}</p>
      <label class="check">
        <input type="checkbox" checked={calls} onChange={() => post("/api/sound/settings", { calls: !calls })} />
        {t.calls}
      </label>
      {calls && !hasVoice.value && <p class="error">{t.noVoice}</p>}
      <SpeakerSwitch />
    </section>
  );
}

function ShowPage() {
  const club = identity();
  const { lobby, evening } = hub.value ?? {};
  const everyone = [roster.value?.members, lobby?.people, table.value?.people, club?.portraits].flatMap(
    (some): readonly { name: string; shown?: string }[] => some ?? [],
  );
  const people = [...new Map(everyone.map(({ name, shown = name }) => [nameKey(shown), shown])).values()];
  return (
    <main class="page show-page">
      <TopBar title={words.value.title} />
      <HostOnly>
        <div class="show-columns">
          <div class="stack">
            {lobby && <PaceForm pace={lobby.pace} />}
            {sounds.value && <Loudness sounds={sounds.value} />}
            {sounds.value && <OwnSounds sounds={sounds.value} people={people} />}
          </div>
          <div class="stack">
            {club && <Looks club={club} people={people} />}
            {club && lobby && <OwnWords club={club} rules={evening?.rules ?? lobby.rules} />}
          </div>
        </div>
      </HostOnly>
    </main>
  );
}

mount(ShowPage, () => words.value.title);
