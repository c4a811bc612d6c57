import "./cable.css";
import { effect, signal } from "@preact/signals";
import type { Reserves, TestedPart, TestReport } from "../../../shared/cup/console.ts";
import { Button } from "../kit/controls/button.tsx";
import { volts } from "../kit/figures.ts";
import { attempt, board, busy, onReport, status, terminal } from "./bench.ts";
import { words } from "./words.ts";

const reports = signal<Partial<Record<TestedPart, TestReport>>>({});
const reserves = signal<Reserves>({});
export const verdict = signal<"passed" | "failed">();
export const testing = signal(false);

function forget(): void {
  reports.value = {};
  verdict.value = undefined;
  reserves.value = {};
  testing.value = false;
}

// Another cup, or the same one flashed anew.
effect(() => {
  if (!board.value || !status.value) forget();
});

onReport((report) => {
  if (report.t === "test") reports.value = { ...reports.value, [report.part]: report };
  if (report.t !== "tested") return;
  verdict.value = report.ok ? "passed" : "failed";
  reserves.value = report;
  testing.value = false;
});

const start = () =>
  attempt(async () => {
    forget();
    await terminal.value?.ask("knobel.selfTest()");
    testing.value = true;
  });

function outcome({ part, result, value }: TestReport, figures: boolean): string {
  const t = words.value;
  if (result === "running" && (part === "stand" || part.startsWith("hold"))) return t.press;
  if (value === undefined || !(figures || result === "failed")) return t.results[result];
  return `${t.results[result]} (${part === "battery" ? volts(value) : `${value}\u00a0mg`})`;
}

/** Without `figures`, only a part that fails shows what was measured. */
export function SelfTest({ figures = false }: { figures?: boolean }) {
  const t = words.value;
  const { worstTickMs = 0, freeVariables } = reserves.value;
  return (
    <div class="stack self-test">
      <p class="muted">{status.value ? t.help : t.needsCup}</p>
      <ul aria-live="polite">
        {(Object.keys(t.parts) as TestedPart[]).map((part) => {
          const report = reports.value[part];
          return (
            <li key={part} class={report?.result}>
              <b>{t.parts[part]}</b> <span>{report && outcome(report, figures)}</span>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button label={t.start} class="primary" disabled={!status.value || busy.value} onClick={start} />
        <p role="status" class={`grow ${verdict.value === "passed" ? "good" : "error"}`}>
          {verdict.value && t[verdict.value]}
        </p>
      </div>
      {figures && freeVariables !== undefined && <p class="muted">{t.reserves(worstTickMs, freeVariables)}</p>}
    </div>
  );
}
