import { effect, signal } from "@preact/signals";
import type { SampleReport } from "../../../../shared/cup/console.ts";
import { attempt, onReport, status, terminal } from "../../cable/bench.ts";
import { testing } from "../../cable/self-test.tsx";
import { saveFile } from "../../kit/hub/request.ts";

/** Ten minutes. Beyond that the oldest are dropped. */
const MAX_SAMPLES = 15_000;

/** Kept when the cable is pulled, until the next recording starts. */
export const samples: SampleReport[] = [];
/** It changes with `samples`, at most once a frame. */
export const newest = signal<SampleReport>();
export const recording = signal(false);

let frame = 0;

// The self-test takes the sensor's samples for itself.
effect(() => {
  if (!status.value || testing.value) recording.value = false;
});

onReport((report) => {
  if (report.t !== "sample" || !recording.value) return;
  // The line may have lost some bytes of it.
  if (![report.x, report.y, report.z].every(Number.isFinite) || !(report.ms > (samples.at(-1)?.ms ?? -1))) return;
  if (samples.push(report) > MAX_SAMPLES) samples.shift();
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => (newest.value = report));
});

export const record = (on: boolean) =>
  attempt(async () => {
    recording.value = false;
    await terminal.value?.ask(`knobel.stream(${on})`);
    if (!on) return;
    samples.length = 0;
    newest.value = undefined;
    recording.value = true;
  });

/** In the form that `knobel motion` reads, with the cup's own verdict in two more columns. */
export function save(): void {
  const startMs = samples[0]?.ms ?? 0;
  const rows = samples.map(({ ms, x, y, z, state, motion }) =>
    [Math.round(ms - startMs), x / 1000, y / 1000, z / 1000, state, motion].join(),
  );
  const name = `knobel-${new Date().toLocaleString("sv").replace(/\D+/g, "-")}.csv`;
  saveFile(new File([["t_ms,x_g,y_g,z_g,state,motion", ...rows, ""].join("\n")], name, { type: "text/csv" }));
}
