import { useSignal } from "@preact/signals";
import { LIMITS } from "../../../api/limits.ts";
import type { SoundName, SoundView } from "../../../api/sound.ts";
import { ownFile } from "../../../domain/owners.ts";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { Select } from "../../kit/controls/form.tsx";
import { notify } from "../../kit/controls/notices.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { addressOf } from "../../kit/hub/address.ts";
import { post } from "../../kit/hub/request.ts";
import { readable } from "../../settings/readable.ts";
import { words } from "../../settings/words.ts";
import { samplesOf } from "./samples.ts";

const CUT = {
  de: `Die ersten ${LIMITS.soundSeconds} Sekunden sind gespeichert.`,
  en: `The first ${LIMITS.soundSeconds} seconds are stored.`,
};
const NO_MICROPHONE = {
  de: "Der Browser gibt das Mikrofon nicht frei.",
  en: "The browser does not allow the microphone.",
};

const player = new Audio();

function listen(file: string): void {
  player.src = addressOf("/sounds/:file", { file });
  // The next sound interrupts this one, which is no fault.
  player.play().catch(() => {});
}

/** Browsers give a page the microphone only at localhost or over HTTPS. Elsewhere a phone's own recorder opens. */
function Record({ onSound }: { onSound(sound: Blob): Promise<void> }) {
  const t = words.value;
  const recorder = useSignal<MediaRecorder>();
  if (!navigator.mediaDevices || !window.MediaRecorder)
    return <FileButton label={t.record} accept="audio/*" capture onFile={onSound} />;

  async function start(): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => notify(NO_MICROPHONE));
    if (!stream) return;
    const running = new MediaRecorder(stream);
    const limit = setTimeout(() => running.stop(), LIMITS.soundSeconds * 1000);
    running.ondataavailable = ({ data }) => {
      clearTimeout(limit);
      for (const track of stream.getTracks()) track.stop();
      recorder.value = undefined;
      void onSound(data);
    };
    running.start();
    recorder.value = running;
  }
  return (
    <button
      type="button"
      class={recorder.value ? "danger" : "quiet"}
      onClick={() => (recorder.value ? recorder.value.stop() : start())}
    >
      {recorder.value ? t.stopRecording : t.record}
    </button>
  );
}

export function OwnSounds({ sounds: { own }, people }: { sounds: SoundView; people: readonly string[] }) {
  const t = words.value;
  const sound = useSignal<SoundName>("game");
  const whose = useSignal("");
  async function take(file: Blob): Promise<void> {
    const made = await readable(file, "sound", samplesOf);
    const stored =
      made && (await post("/api/sound/own", { sound: sound.value, name: whose.value || null, samples: made.samples }));
    if (stored && made.cut) notify(CUT, "good");
  }
  return (
    <section class="card stack">
      <h2>{t.ownSounds}</h2>
      <Select label={t.when} value={sound.value} options={t.events} onChoose={(one) => (sound.value = one)} />
      <Select
        label={t.whose}
        value={whose.value}
        options={["", ...people]}
        nameOf={(name) => name || t.everyone}
        onChoose={(one) => (whose.value = one)}
      />
      <div class="row">
        <button type="button" onClick={() => listen(ownFile(own, sound.value, whose.value) ?? `${sound.value}.wav`)}>
          {t.listen}
        </button>
        <Record onSound={take} />
        <FileButton label={t.chooseSound} accept="audio/*" onFile={take} />
      </div>
      <p class="muted">{t.soundHelp}</p>
      <ul>
        {own.map(({ sound, name, file }) => {
          const label = `${t.events[sound]}: ${name ?? t.everyone}`;
          return (
            <li key={label} class="row">
              <button type="button" class="quiet grow" onClick={() => listen(file)}>
                {label}
              </button>
              <Sure
                icon="close"
                label={t.remove(label)}
                question={t.soundGoes}
                onYes={() => post("/api/sound/own", { sound, name, samples: null })}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
