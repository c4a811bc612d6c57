import type { SampleReport } from "../../../../shared/cup/console.ts";
import { busy, status } from "../../cable/bench.ts";
import { testing } from "../../cable/self-test.tsx";
import { words as cableWords } from "../../cable/words.ts";
import { Button } from "../../kit/controls/button.tsx";
import { newest, record, recording, samples, save } from "./recording.ts";
import { words } from "./words.ts";

const SHOWN_MS = 8000;
const AXES = ["x", "y", "z"] as const;
/** The scale grows with what is shown, up to the sensor's range. */
const RANGES_G = [2, 4, 8];

/** Runs of samples in one of the detector's states. */
function spells(shown: SampleReport[]): { state: number; fromMs: number; toMs: number }[] {
  const starts = shown.filter(({ state }, at) => state !== shown[at - 1]?.state);
  return starts.map(({ state, ms }, at) => ({ state, fromMs: ms, toMs: (starts[at + 1] ?? shown.at(-1))?.ms ?? ms }));
}

function Plot() {
  const t = words.value;
  const endMs = newest.value?.ms ?? 0;
  const shown = samples.slice(-SHOWN_MS / 10).filter(({ ms }) => ms >= endMs - SHOWN_MS && ms <= endMs);
  const peakMg = Math.max(0, ...shown.flatMap(({ x, y, z }) => [x, y, z].map(Math.abs)));
  const rangeG = RANGES_G.find((g) => g * 1000 >= peakMg) ?? 8;
  const across = (ms: number) => (100 * (ms - endMs + SHOWN_MS)) / SHOWN_MS;
  const down = (mg: number) => 54 - (42 * mg) / (rangeG * 1000);
  return (
    <svg class="plot" role="img" aria-label={t.plot}>
      {spells(shown).map(({ state, fromMs, toMs }) => (
        <rect
          key={fromMs}
          class={`state-${state}`}
          x={`${across(fromMs)}%`}
          width={`${across(toMs) - across(fromMs)}%`}
          height="100%"
        />
      ))}
      {[-1, -0.5, 0, 0.5, 1].map((share) => {
        const y = `${down(share * rangeG * 1000)}%`;
        return (
          <g key={share} class="grid">
            <line x2="100%" y1={y} y2={y} />
            <text x="4" y={y} dy="-4">
              {`${share * rangeG} g`.replace("-", "−")}
            </text>
          </g>
        );
      })}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {AXES.map((axis) => (
          <polyline
            key={axis}
            class={`axis-${axis}`}
            points={shown.map((one) => `${across(one.ms)},${down(one[axis])}`).join(" ")}
          />
        ))}
      </svg>
      {shown
        .filter(({ motion }) => motion)
        .map(({ ms, motion }) => (
          <g key={ms} class="mark">
            <line x1={`${across(ms)}%`} x2={`${across(ms)}%`} y2="100%" />
            <text x={`${across(ms)}%`} dx="-5" y={`${1.1 * motion}em`}>
              {t.motions[motion - 1]}
            </text>
          </g>
        ))}
    </svg>
  );
}

function Readings() {
  const t = words.value;
  const now = newest.value;
  return (
    <div class="row legend">
      {AXES.map((axis) => (
        <span key={axis} class={`axis-${axis}`}>
          {axis}
        </span>
      ))}
      <span class="grow" />
      {t.states.map((name, state) => (
        <span key={name} class={`state state-${state}`} aria-current={recording.value && now?.state === state}>
          {name}
        </span>
      ))}
    </div>
  );
}

function SaveButton() {
  const seconds = newest.value ? Math.round((newest.value.ms - (samples[0]?.ms ?? 0)) / 1000) : undefined;
  return (
    <button type="button" disabled={seconds === undefined} onClick={save}>
      {words.value.save}
      {seconds !== undefined && ` (${seconds} s)`}
    </button>
  );
}

export function Motion() {
  const t = words.value;
  return (
    <section class="slate stack motion">
      <h2>{t.motion}</h2>
      <Plot />
      <Readings />
      <div class="row">
        <Button
          label={recording.value ? t.stop : t.record}
          class="primary"
          disabled={!status.value || busy.value || testing.value}
          onClick={() => record(!recording.value)}
        />
        <SaveButton />
        <p class="muted">{status.value || newest.value ? t.saveHelp : cableWords.value.needsCup}</p>
      </div>
    </section>
  );
}
