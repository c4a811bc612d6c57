// `npm run bench`. The figures go to standard output, and everything else to standard error.
import { availableParallelism, cpus, loadavg } from "node:os";
import { Argument, Command } from "commander";
import { columns } from "../../hub/cli/columns.ts";
import { type Line, type Measured, rounded } from "./rig/figures.ts";
import { buildPrograms } from "./rig/processes.ts";

const USUAL = {
  latency: async () => (await import("./latency.ts")).benchLatency(),
  stalls: async () => (await import("./stalls.ts")).benchStalls(),
  start: async () => (await import("./start.ts")).benchStart(),
  screens: async () => (await import("./screens.ts")).benchScreens(),
  engine: async () => (await import("./engine.ts")).benchEngine(),
  crowd: async () => (await import("./crowd.ts")).benchCrowd(),
  evening: async () => (await import("./evening.ts")).benchEvening(),
  script: async () => (await import("./script.ts")).benchScript(),
  growth: async () => (await import("./growth.ts")).benchGrowth(),
  refusals: async () => (await import("./refusals.ts")).benchRefusals(),
};

const untargeted = (name: string, figures: object): Measured => ({
  figures: { [name]: figures },
  lines: Object.entries(figures).map(([key, figure]) => [`${name}: ${key}`, JSON.stringify(figure)]),
});

const ON_REQUEST = {
  odds: async () => untargeted("odds", await (await import("./odds.ts")).benchOdds()),
  bots: async () => untargeted("bots", await (await import("./bots.ts")).benchBots()),
  taps: async () => untargeted("taps", await (await import("./taps.ts")).benchTaps()),
  chronicle: async () => untargeted("chronicle", await (await import("./chronicle.ts")).benchChronicle()),
  merge: async () => untargeted("merge", await (await import("./merge.ts")).benchMerge()),
};
const PARTS = { ...USUAL, ...ON_REQUEST };

const command = new Command("npm run bench --")
  .addArgument(new Argument("[part...]", "what to measure").choices(Object.keys(PARTS)).default(Object.keys(USUAL)))
  .option("--json", "print the figures as JSON")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

const machine = {
  processor: cpus()[0]?.model,
  cores: availableParallelism(),
  node: process.version,
  loadBefore: rounded(loadavg()[0]),
};
await buildPrograms();
const figures = {};
const lines: Line[] = [];
for (const part of command.processedArgs[0]) {
  console.error(`Measuring: ${part} …`);
  const measured = await PARTS[part]();
  Object.assign(figures, measured.figures);
  lines.push(...measured.lines);
}

if (command.opts().json) console.log(JSON.stringify({ ...figures, machine }));
else {
  console.log(`${machine.cores} cores of ${machine.processor}, Node ${machine.node}, load ${machine.loadBefore}\n`);
  const rows = lines.map(([what, figure, target = "", met]) => [
    what,
    figure,
    target,
    target && (met ? "met" : "MISSED"),
  ]);
  console.log(columns([["", "Measured", "Target", ""], ...rows]));
}
