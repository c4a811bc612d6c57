import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import type { Wish } from "../../features/on-off/start.ts";
import { isLocked, readRunning, readSecret } from "../../files/data-folder.ts";
import { localUrl } from "../../http/addresses.ts";
import { type Hub, type HubOptions, startHub } from "../../hub.ts";
import { keepHeapSmall } from "../heap.ts";
import { scratchFolder, standInFolder } from "../hub/demo-folder.ts";
import { freePortFrom } from "../hub/free-port.ts";
import { greeting } from "../hub/greeting.ts";
import { openBrowser } from "../hub/open-browser.ts";
import { REACH_OPTIONS, type ReachFlags, reachOf } from "../hub/reach-options.ts";
import { say } from "../language.ts";
import { NETWORK_OPTIONS, type NetworkFlags } from "../network-options.ts";
import { DATA_OPTION, takes } from "../options.ts";
import { loadRules } from "../rules-file.ts";

interface Flags extends NetworkFlags, ReachFlags {
  data: string;
  rules?: string;
  speaker?: boolean;
  demo?: true;
  open?: true;
}

/** How long a second double click waits for the hub of the first to come up. */
const STARTING_MS = 20_000;

/** The listeners stay: under `npm start`, Ctrl+C arrives twice, and the second must not cut the stop short. */
function stopSignal(): Promise<Wish> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve("nothing"));
  });
}

/** Opens the page of the hub that holds the data folder. False if none does. */
async function openRunningHub(data: string): Promise<boolean> {
  for (let waitedMs = 0; waitedMs < STARTING_MS && (await isLocked(data)); waitedMs += await sleep(100, 100)) {
    const running = await readRunning(data);
    if (!running) continue;
    const link = `${localUrl(running.host, running.port)}/#host=${readSecret(data)}`;
    console.log(`${say({ de: "Knobelbecher läuft schon:", en: "Knobelbecher is running already:" })} ${link}`);
    openBrowser(link);
    return true;
  }
  return false;
}

/** Runs one hub, until the host or a signal says what is to run next. */
async function runOne(options: HubOptions, demo: boolean, stopped: Promise<Wish>, onStart?: (hub: Hub) => unknown) {
  let wish: (next: Wish) => void = () => {};
  const wished = new Promise<Wish>((resolve) => {
    wish = resolve;
  });
  const hub = await startHub({ ...options, runner: { demo, wish } });
  try {
    const stopDemo = demo ? await (await import("../../sim/demo.ts")).startDemo(hub) : undefined;
    await onStart?.(hub);
    const next = await Promise.race([stopped, wished]);
    await stopDemo?.();
    const { port, link, evenings, lobby } = hub;
    return { next, ports: { port, mqttPort: link.mqttPort }, isOpen: !!evenings.current, rules: lobby.view.rules };
  } finally {
    await hub.stop();
  }
}

async function optionsOf(flags: Flags, command: Command): Promise<HubOptions> {
  const rules = flags.rules === undefined ? undefined : loadRules(flags.rules);
  // Someone who has double-clicked cannot choose another port.
  const portOf = (name: "port" | "mqttPort") =>
    flags.open && command.getOptionValueSource(name) === "default"
      ? freePortFrom(flags.host, flags[name])
      : flags[name];
  return {
    ...{ ...flags, ...reachOf(flags, command), rules, brokerUrl: flags.broker },
    ...{ port: await portOf("port"), mqttPort: await portOf("mqttPort") },
    onAddress: (address) => console.log(`${say({ de: "Neue Adresse:", en: "The address is now" })} ${address}/`),
  };
}

async function run(flags: Flags, command: Command): Promise<void> {
  keepHeapSmall();
  const isScratch = flags.demo && command.getOptionValueSource("data") !== "cli";
  if (flags.open && !isScratch && (await openRunningHub(flags.data))) return;
  const options = await optionsOf(flags, command);
  const stopped = stopSignal();
  // A file-size limit must fail the write, which the display then shows, and not end the process.
  if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

  async function greet(hub: Hub): Promise<void> {
    console.log(await greeting(hub, flags.open ?? false));
    const { fault } = hub.evenings;
    const advice = say({ de: "Die Anzeige bietet an, es beiseitezulegen.", en: "The display offers to set it aside." });
    if (fault) console.error(`knobel: ${say(fault.texts)} ${advice}`);
    if (flags.open) openBrowser(`${hub.url}/#host=${hub.secret}`);
  }

  let scratch: { data: string; remove(): unknown } | undefined = isScratch ? scratchFolder() : undefined;
  try {
    let last = await runOne({ ...options, data: scratch?.data ?? flags.data }, flags.demo ?? false, stopped, greet);
    while (last.next !== "nothing") {
      await scratch?.remove();
      const demo = last.next === "demo";
      scratch = demo ? await standInFolder(flags.data, flags.host, last.ports.port) : undefined;
      // A demonstration plays by the club's rules, and keeps off a broker that the pub's lights listen to.
      const own = scratch
        ? { data: scratch.data, door: flags.data, rules: last.rules, brokerUrl: undefined }
        : { rules: undefined };
      last = await runOne({ ...options, ...last.ports, ...own }, demo, stopped);
    }
    const saved = say({
      de: " Der Abend ist gespeichert und geht beim nächsten Start weiter.",
      en: " The evening is saved, and goes on at the next start.",
    });
    console.log(
      say({ de: "Knobelbecher ist beendet.", en: "The hub has stopped." }) + (last.isOpen && !scratch ? saved : ""),
    );
  } finally {
    await scratch?.remove();
  }
}

export function define(command: Command): void {
  takes(command, {
    ...NETWORK_OPTIONS,
    ...REACH_OPTIONS,
    ...DATA_OPTION,
    "--rules <name-or-file>": {
      de: "dementia, jule, classic oder eine Datei mit Hausregeln; sonst die letzten",
      en: "dementia, jule, classic or a house-rules file; by default the last ones used",
    },
    "--speaker": {
      de: "die Jingles auch auf diesem Rechner spielen; wird gemerkt",
      en: "play the jingles on this machine's speaker too; remembered",
    },
    "--no-speaker": { de: "sie nur auf der Anzeige spielen", en: "play them on the display only" },
    "--demo": { de: "virtuelle Becher spielen von selbst", en: "virtual cups play by themselves" },
    "--open": {
      de: "die Seite des Spielleiters im Browser öffnen, auch die eines laufenden Hubs",
      en: "open the host's page in a browser, also that of a hub that is running",
    },
  }).action(run);
}
