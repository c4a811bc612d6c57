import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { adviceFor } from "../../shared/odds/advice.ts";
import { escapeChance } from "../../shared/odds/escape.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { anyPosition, freshRound } from "../shared/odds/positions.ts";

const THIS_FILE = fileURLToPath(import.meta.url);

/** Processor time, of the compiler's threads too, so that other programs on the machine do not count. */
function timeMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))];
  return { answers: sorted.length, medianMs: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}

/** The starter before his first throw has the most to work out. */
const hardest = (rules) => freshRound(rules, [..."ABCDEF"]);

/**
 * How long the display's figure and the phone's advice take, from a copy of the view. No answer is remembered; each
 * counts with the best of three runs.
 */
export async function benchOdds() {
  const times = Object.values(PRESETS).flatMap((rules) => {
    escapeChance(hardest(rules));
    return fc.sample(anyPosition(fc.constant(rules)), { numRuns: 2000, seed: 221 }).flatMap((position) => {
      const view = structuredClone(position);
      const player = escapeChance(view)?.player;
      if (player === undefined) return [];
      const answers = [() => escapeChance(view), ...(adviceFor(view, player) ? [() => adviceFor(view, player)] : [])];
      return answers.map((answer) => Math.min(timeMs(answer), timeMs(answer), timeMs(answer)));
    });
  });
  const cold = Array.from({ length: 5 }, () =>
    Number(execFileSync(process.execPath, ["--import", "tsx", THIS_FILE, "--cold"])),
  );
  return { ...summary(times), firstAnswerMs: Math.min(...cold) };
}

if (process.argv[1] === THIS_FILE) {
  const position = hardest(PRESETS.dementia);
  console.log(
    JSON.stringify(process.argv[2] === "--cold" ? timeMs(() => escapeChance(position)) : await benchOdds(), null, 2),
  );
}
