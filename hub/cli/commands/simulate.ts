import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Command } from "commander";
import { MAX_RECORD_BYTES } from "../../../shared/record/limits.ts";
import { Failure, messageOf } from "../../failure.ts";
import { LIMITS } from "../../limits.ts";
import { summaryLines } from "../../record/report.ts";
import { loadRules } from "../../rules-file.ts";
import { simulate } from "../../sim/simulation.ts";
import { wholeNumber } from "../options.ts";

interface Flags {
  rules: string;
  players: number;
  games: number;
  seed: number;
  record?: string;
  json?: true;
}

const MAX_GAMES = 1000;

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Failure(`The record ${path} cannot be written (${messageOf(error)}).`);
  }
}

async function run({ record: path, json, ...flags }: Flags): Promise<void> {
  const rules = loadRules(flags.rules);
  // A path that will not do is refused before the games, and an old record is kept until there is a new one.
  if (path !== undefined) writing(path, () => closeSync(openSync(path, "a")));
  // An exit clears the temporary folder away; a signal alone would not.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  const { verdict, record } = await simulate({ ...flags, rules });
  if (path !== undefined) {
    writing(path, () => writeFileSync(path, record));
    if (Buffer.byteLength(record) > MAX_RECORD_BYTES) console.error(`knobel: ${path} is too long for the referee.`);
  }
  console.log(json ? JSON.stringify(verdict) : summaryLines(verdict).join("\n"));
}

export function define(command: Command): void {
  command
    .option("--rules <name-or-file>", "dementia, jule, classic or a house-rules file", "dementia")
    .option("--players <n>", "how many play, each with a cup", wholeNumber(2, LIMITS.playersAtTable), 4)
    .option("--games <n>", "how many games they play", wholeNumber(1, MAX_GAMES), 1)
    .option("--seed <n>", "the same seed plays the same evening", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option("--record <file>", "write the game record there, over what the file held")
    .option("--json", "print the verdict as the referee's line of JSON")
    .action(run);
}
