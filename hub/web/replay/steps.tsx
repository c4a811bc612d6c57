import "./panels.css";
import type { ReplayView } from "../../api/replay.ts";
import { post } from "../kit/hub/request.ts";
import { words } from "./words.ts";

export function StepButtons({ view, place }: { view: ReplayView; place: number }) {
  const t = words.value;
  const { step, lastStep } = view;
  const playing = view.playing && step < lastStep;
  const goTo = (to: number, play = false) => post("/api/replay/step", { place, step: to, playing: play });
  return (
    <div class="few replay-controls">
      <button type="button" disabled={step === 1} onClick={() => goTo(step - 1)}>
        {t.back}
      </button>
      <button type="button" onClick={() => goTo(step === lastStep ? 1 : step, !playing)}>
        {playing ? t.pause : t.play}
      </button>
      <button type="button" disabled={step === lastStep} onClick={() => goTo(step + 1)}>
        {t.next}
      </button>
    </div>
  );
}
