// The long runs of docs/robustness.md. They need a fresh build.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { wholeNumber } from "../../hub/cli/options.ts";
import { killedEvening } from "./kills.ts";
import { addUp, stormyEvening } from "./storm.ts";

const GAMES_AN_EVENING = 5;

const count = wholeNumber(0, 1e9);
const { throws, kills, seed } = new Command("chaos")
  .option("--throws <n>", "play at least this many through a bad network", count, 100_000)
  .option("--kills <n>", "kill the hub this many times", count, 200)
  .option("--seed <n>", "that of the first evening; each further one takes the next", count, 1)
  .parse()
  .opts();

const newFolder = () => mkdtempSync(join(tmpdir(), "knobel-chaos-"));

function report(faults: string[], evidence: string): void {
  console.error([...faults.slice(0, 10), `${faults.length} faults. The journal is in ${evidence}.`].join("\n"));
  process.exitCode = 1;
}

const storm = { evenings: 0, throws: 0, faults: 0 };
while (storm.throws < throws && storm.faults === 0) {
  const { counts, faults, journal } = await stormyEvening(seed + storm.evenings, GAMES_AN_EVENING);
  console.error(`Seed ${seed + storm.evenings}: ${storm.throws + counts.throws} of ${throws} throws`);
  addUp(storm, { ...counts, evenings: 1, faults: faults.length });
  if (faults.length === 0) continue;
  const file = join(newFolder(), "journal.json");
  writeFileSync(file, JSON.stringify(journal));
  report(faults, file);
}
if (throws > 0) console.log(JSON.stringify({ storm }));

if (kills > 0) {
  const data = newFolder();
  const { counts, faults } = await killedEvening(seed, kills, data, (done) =>
    console.error(`Kill ${done} of ${kills}`),
  );
  if (faults.length > 0) report(faults, data);
  else rmSync(data, { recursive: true });
  console.log(JSON.stringify({ kills: { ...counts, faults: faults.length } }));
}
