import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { PaceSettings } from "../../../api/pace.ts";
import type { SoundView } from "../../../api/sound.ts";
import { Choice } from "../../kit/controls/choice.tsx";
import { Check } from "../../kit/controls/form.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { SettingsPage, usePeople } from "../../settings/page.tsx";
import { words } from "../../settings/words.ts";
import { offlineVoice } from "../../sound/calls.ts";
import { SpeakerSwitch } from "../../sound/sound.tsx";
import { OwnSounds } from "./sounds.tsx";

const sounds = live("sound").view;

function PaceForm({ pace: { tempo, hubLifts } }: { pace: PaceSettings }) {
  const t = words.value;
  return (
    <section class="card stack">
      <h2>{t.pace}</h2>
      <Choice
        label={t.pace}
        names={t.tempo}
        chosen={[tempo]}
        onChoose={(tempo) => post("/api/lobby/pace", { tempo })}
      />
      <Check label={t.hubLifts} checked={hubLifts} onTick={() => post("/api/lobby/pace", { hubLifts: !hubLifts })} />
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
        chosen={[loudness]}
        onChoose={(one) => post("/api/sound/settings", { loudness: one })}
      />
      <p class="muted">{t.loudnessHelp[loudness]}</p>
      <Check label={t.calls} checked={calls} onTick={() => post("/api/sound/settings", { calls: !calls })} />
      {calls && !hasVoice.value && <p class="error">{t.noVoice}</p>}
      <SpeakerSwitch />
    </section>
  );
}

function ShowPage() {
  const hub = hubView();
  const people = usePeople();
  return (
    <SettingsPage title={words.value.title}>
      <div class="stack">
        {hub && <PaceForm pace={hub.lobby.pace} />}
        {sounds.value && <Loudness sounds={sounds.value} />}
      </div>
      {sounds.value && <OwnSounds sounds={sounds.value} people={people} />}
    </SettingsPage>
  );
}

mount(ShowPage, () => words.value.title);
