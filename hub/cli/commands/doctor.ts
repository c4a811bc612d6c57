import type { Command } from "commander";
import { readRunning } from "../../files/data-folder.ts";
import { addressesOf, urlOf } from "../../http/addresses.ts";
import { columns } from "../columns.ts";
import { checkCups } from "../doctor/cups.ts";
import { checkData } from "../doctor/data.ts";
import { attempt, type Finding, ok, problem } from "../doctor/finding.ts";
import { checkFreePorts, checkNetwork, checkOpenPorts } from "../doctor/ports.ts";
import { checkSound } from "../doctor/sound.ts";
import { say } from "../language.ts";
import { type NetworkFlags, networkOptions } from "../network-options.ts";
import { dataOption } from "../options.ts";
import { listCups } from "../paired-cups.ts";

interface Flags extends NetworkFlags {
  data: string;
  play?: true;
  json?: true;
}

const LEVELS = { ok: "ok", warning: say({ de: "WARNUNG", en: "WARNING" }), problem: "PROBLEM" };

/** A running hub is asked; for a stopped one, the flags say what it would need. */
async function checkHub(flags: Flags): Promise<Finding[]> {
  const where = await readRunning(flags.data);
  if (!where) {
    const cups = await attempt("cups", async () => checkCups(await listCups(flags.data)));
    const ports = await checkFreePorts(flags.data, flags);
    return [
      ok("hub", say({ de: "Auf diesem Datenordner läuft kein Hub.", en: "No hub is running on this data folder." })),
      checkNetwork(flags.host),
      ...ports,
      ...cups,
    ];
  }
  const overview = await listCups(flags.data);
  const { running } = overview;
  const url = urlOf(addressesOf(where.host)[0]?.ip ?? "localhost", where.port);
  const runs = say({
    de: `Der Hub läuft unter ${url}/ als Prozess ${where.pid}.`,
    en: `The hub runs at ${url}/ as process ${where.pid}.`,
  });
  return [
    running?.fault
      ? problem(
          "hub",
          say({ de: `${runs} Das Spiel steht: ${running.fault}`, en: `${runs} Play has stopped: ${running.fault}` }),
        )
      : ok("hub", runs),
    checkNetwork(where.host),
    ...(running ? checkOpenPorts(running) : []),
    ...checkCups(overview),
  ];
}

async function run(flags: Flags): Promise<void> {
  const all = [
    ...(await checkData(flags.data)),
    ...(await attempt("sound", async () => [await checkSound(flags.data, flags.play ?? false)])),
    ...(await attempt("hub", () => checkHub(flags))),
  ];
  // A damaged file is met by every check that reads it.
  const findings = all.filter(
    ({ level, text }, at) => level === "ok" || all.findIndex((first) => first.text === text) === at,
  );
  const healthy = findings.every(({ level }) => level !== "problem");
  if (flags.json) console.log(JSON.stringify({ ok: healthy, findings }));
  else console.log(columns(findings.map(({ level, check, text }) => [LEVELS[level], check, text])));
  if (!healthy) process.exitCode = 1;
}

export function define(command: Command): void {
  networkOptions(command)
    .addOption(dataOption())
    .option(
      "--play",
      say({ de: "den Honecker-Jingle auf diesem Rechner spielen", en: "play the Honecker jingle on this machine" }),
    )
    .option("--json", say({ de: "JSON ausgeben", en: "print JSON" }))
    .addHelpText(
      "after",
      say({
        de: "\nGib ihm dieselben Optionen wie knobel hub. Findet er ein Problem, endet er mit 1.",
        en: "\nGive it the flags that you give knobel hub. It exits with 1 if it finds a problem.",
      }),
    )
    .action(run);
}
