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
import { NETWORK_OPTIONS, type NetworkFlags } from "../network-options.ts";
import { DATA_OPTION, JSON_OPTION, takes } from "../options.ts";
import { listCups } from "../paired-cups.ts";

interface Flags extends NetworkFlags {
  data: string;
  play?: true;
  json?: true;
}

const LEVELS = { ok: "ok", warning: say({ de: "WARNUNG", en: "WARNING" }), problem: "PROBLEM" };

/** A running hub is asked; for a stopped one, the flags say what it would need. */
async function checkHub(flags: Flags): Promise<Finding[]> {
  const { data, host } = flags;
  const where = await readRunning(data);
  if (!where)
    return [
      ok("hub", { de: "Auf diesem Datenordner läuft kein Hub.", en: "No hub is running on this data folder." }),
      checkNetwork(host),
      ...(await attempt("port", () => checkFreePorts(data, flags))),
      ...(await attempt("cups", () => listCups(data).then(checkCups))),
    ];
  const overview = await listCups(data);
  const { running } = overview;
  const url = urlOf(addressesOf(where.host)[0]?.ip ?? "localhost", where.port);
  const runs = {
    de: `Der Hub läuft unter ${url}/ als Prozess ${where.pid}.`,
    en: `The hub runs at ${url}/ as process ${where.pid}.`,
  };
  const fault = running?.fault;
  return [
    fault
      ? problem("hub", { de: `${runs.de} Das Spiel steht: ${fault}`, en: `${runs.en} Play has stopped: ${fault}` })
      : ok("hub", runs),
    checkNetwork(where.host),
    running ? checkOpenPorts(running) : [],
    checkCups(overview),
  ].flat();
}

async function run(flags: Flags): Promise<void> {
  const all = [
    ...(await checkData(flags.data)),
    ...(await attempt("sound", () => checkSound(flags.data, flags.play ?? false))),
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

const OPTIONS = {
  ...NETWORK_OPTIONS,
  ...DATA_OPTION,
  "--play": { de: "den Honecker-Jingle auf diesem Rechner spielen", en: "play the Honecker jingle on this machine" },
  ...JSON_OPTION,
};

export function define(command: Command): void {
  takes(command, OPTIONS, {
    de: "Gib ihm dieselben Optionen wie knobel hub. Findet er ein Problem, endet er mit 1.",
    en: "Give it the flags that you give knobel hub. It exits with 1 if it finds a problem.",
  }).action(run);
}
