// How quick the cup is on the emulated ESP32, in the chip's own time: npm run bench:esp32 -- --help

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "commander";
import { startHub } from "../../hub/hub.ts";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { median, quantile } from "../bench/rig/figures.ts";
import { HUB_OPTIONS, pairedFiles } from "./bed.ts";
import { imageWith, startChip } from "./chip.ts";
import { SLOW } from "./emulator.ts";
import { sitDown } from "./player.ts";
import { SHAKES_ARE_RECORDED } from "./throws.ts";
import { profile, SPIN, watchInterpreter } from "./work.ts";

const TICK_MS = 40;
const REST_MS = 4000;

const options = program
  .option("--samples <count>", "play until each figure has this many", Number, 30)
  .option("--shift <bits>", "4 is 62.5 million instructions a second, and 3 twice that", Number, SLOW)
  .option("--profile [rows]", "also show where the firmware spends its time", Number)
  .parse()
  .opts();

const data = mkdtempSync(join(tmpdir(), "knobel-"));
const hub = await startHub({ ...HUB_OPTIONS, data, features: [], log: createLog("error") });
const firmware = readFirmware();
const { cupId, files } = pairedFiles(hub, firmware);
const chip = startChip({ image: imageWith([SPIN, ...files]), shift: options.shift });

const figure = (ms) => (ms < 20 ? ms.toFixed(1) : ms.toFixed(0));
const spread = (values) => (values.length ? `${figure(median(values))} / ${figure(quantile(values, 1))}` : "none");
const row = (what, values, goal = "") =>
  console.log(what.padEnd(58), spread(values).padEnd(16), String(values.length).padEnd(6), goal);

try {
  await chip.until(() => hub.link.statuses()[0].online);
  const runs = await watchInterpreter(chip);
  const { log, playUntil } = sitDown(hub, chip, cupId);
  // The signal for the first turn is over by then.
  await chip.pass(1500);
  const resting = [[chip.nowMs(), await chip.pass(REST_MS)]];
  await playUntil(() => log.throws.length >= 2 * options.samples && log.presses.length >= options.samples);

  const during = (spans) => runs.filter(({ startMs }) => spans.some(([from, to]) => startMs >= from && startMs < to));
  const lengthOf = (spans) => spans.reduce((sum, [from, to]) => sum + to - from, 0);
  const ticks = (spans) => during(spans).flatMap(({ tick, ms }) => (tick ? [ms] : []));
  const load = (spans) => figure((TICK_MS * during(spans).reduce((sum, { ms }) => sum + ms, 0)) / lengthOf(spans));
  const slams = (kind) => log.throws.flatMap(({ impact, slam }) => (impact === kind ? [lengthOf([slam])] : []));
  const shaking = log.throws.map(({ shake }) => shake);

  const [version, { usage, total }] = await chip.ask("[process.env.VERSION,process.memory()]");
  const shakes = SHAKES_ARE_RECORDED ? "recorded" : "synthetic";
  console.log(`Firmware ${firmware.id} on Espruino ${version}, with ${shakes} shakes.`);
  console.log(`${1000 / 2 ** options.shift} million instructions a second; ${usage} of ${total} variables in use.\n`);
  console.log("In ms".padEnd(58), "Median / worst".padEnd(16), "Count".padEnd(6), "Goal");
  row("Work in a tick, at rest", ticks(resting), "6");
  row("The same during a shake", ticks(shaking), "20 / 40");
  row(
    "Button press to dice on the lamps",
    log.presses.map((span) => lengthOf([span])),
    "100",
  );
  row("Slam to the hub", slams("soft"), "300");
  row("The same when the impact falls between two 50 Hz samples", slams("hard"), "300");
  console.log(
    `\nAll code, the network's too, takes ${load(resting)} ms of 40 at rest and ${load(shaking)} in a shake.`,
  );

  const bundle = firmware.files.find(({ name }) => name === "cup.js");
  const rows = options.profile === true ? 15 : options.profile;
  const parts = [
    ["At rest, in ms of 40", resting, TICK_MS / lengthOf(resting)],
    ["In a shake, in ms of 40", shaking, TICK_MS / lengthOf(shaking)],
    ["From a slam to the hub, in ms", log.throws.map(({ slam }) => slam), 1 / log.throws.length],
    ["From a press to the dice, in ms", log.presses, 1 / log.presses.length],
  ];
  for (const [title, spans, share] of rows ? parts : [])
    console.log(["", title, ...(await profile(chip, bundle, during(spans), share, rows))].join("\n"));
  for (const complaint of chip.complaints()) throw new Error(`The chip complained: ${complaint.join("\n")}`);
} finally {
  await chip.stop();
  await hub.stop();
  rmSync(data, { recursive: true, force: true });
}
