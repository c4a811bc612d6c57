import type { TableView } from "../../api/table.ts";
import { Check } from "../kit/controls/form.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { wordsIn } from "../kit/language.ts";
import { muted, useJukebox } from "./use-jukebox.ts";
import { useNoises } from "./use-noises.ts";

const words = wordsIn({
  de: {
    on: "Ton an",
    off: "Ton aus",
    speaker: "Auch auf dem Lautsprecher des Laptops spielen",
    unavailable: "Ohne Browser kann der Laptop keinen Ton abspielen.",
    failed: "Der Laptop konnte den letzten Ton nicht abspielen.",
  },
  en: {
    on: "Sound on",
    off: "Sound off",
    speaker: "Play on the laptop’s own speaker too",
    unavailable: "The laptop cannot play sound without a browser.",
    failed: "The laptop could not play the last sound.",
  },
});

/** Plays a table's sounds. Its button is loud for as long as the browser waits for a click. */
export function Sound({ table }: { table: TableView }) {
  const t = words.value;
  const { jukebox, view } = useJukebox(table.place);
  useNoises(table, jukebox, view.value);
  const blocked = !jukebox.allowed.value && !muted.value;
  const silent = blocked || muted.value !== null;

  function toggle(): void {
    muted.value = silent ? null : "yes";
    if (silent) void jukebox.wake();
    else jukebox.stop();
  }

  const label = silent ? t.on : t.off;
  return (
    <button
      type="button"
      class={blocked ? "sound primary" : "sound quiet icon-button"}
      aria-label={label}
      title={label}
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={`M3 9v6h4l5 4V5L7 9z${silent ? "M16 9l6 6M22 9l-6 6" : "M16 9q2 3 0 6M19 6q4 6 0 12"}`} />
      </svg>
      {blocked && label}
    </button>
  );
}

/** The host's switch for the hub machine's speaker. Nobody else sees it. */
export function SpeakerSwitch() {
  const t = words.value;
  const speaker = useLive("sound").view.value;
  if (!speaker || !isHost.value) return null;
  return (
    <div>
      <Check
        label={t.speaker}
        checked={speaker.on}
        disabled={!speaker.available && !speaker.on}
        onTick={(on) => post("/api/speaker", { on })}
      />
      {!speaker.available && <p class="muted">{t.unavailable}</p>}
      {speaker.failed && <p class="error">{t.failed}</p>}
    </div>
  );
}
