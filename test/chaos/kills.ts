// The built `knobel hub`, in a process of its own, is killed with SIGKILL again and again while cups play on.

import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { CREDENTIAL_HEADERS } from "../../hub/api/route.ts";
import type { TableView } from "../../hub/api/table.ts";
import { openRegistry } from "../../hub/cups/registry.ts";
import { readSecret } from "../../hub/files/data-folder.ts";
import { readJournal } from "../../hub/play/journal/read.ts";
import { Lobby } from "../../hub/play/lobby/lobby.ts";
import { castOf } from "../../hub/sim/cast.ts";
import { playTable } from "../../hub/sim/driver.ts";
import { loopbackSettings } from "../../hub/sim/fleet.ts";
import { FULL_SPEED, STEP_MS, type Timing } from "../../hub/sim/timing.ts";
import { createVirtualCup } from "../../hub/sim/virtual-cup.ts";
import { KNOBEL } from "../support/knobel.ts";
import { Chance } from "./chance.ts";
import { Ledger } from "./ledger.ts";
import { CALM, Line } from "./line.ts";

const LONGEST_LIFE_MS = 300;
/** After a random delay the hub is killed at once, or as its next answer reaches a cup. */
const MOMENTS = ["inPlay", "atAnAnswer", "whileStarting", "inPlay", "atAnAnswer"];
const PATIENCE_MS = 300_000;

/** For a hub in another process on a busy machine. `offered` are the permits that have reached a cup. */
function patientTiming(offered: Set<string>): Timing {
  return {
    pass: FULL_SPEED.pass,
    // Slowly enough for the hub to answer before the cups hang up.
    async wait(cups, steps) {
      await sleep(Math.min(steps, STEP_MS / 2));
      for (const cup of cups) cup.advance(STEP_MS);
    },
    // The display may hear of a turn before the cup does.
    async think({ people }) {
      const isBehind = ({ hasCup, permit }) => hasCup && permit !== "" && !offered.has(permit);
      for (let tries = 0; tries < 50 && people.some(isBehind); tries++) await sleep(2);
    },
  };
}

async function freeUdpPort(): Promise<number> {
  const socket = createSocket("udp4");
  await once(socket.bind(0, "127.0.0.1"), "listening");
  const { port } = socket.address();
  await once(socket.close(), "close");
  return port;
}

/** Its HTTP and MQTT ports are new each time, so the cups have to find it again. `url` is null if it dies first. */
function launch(data: string, discoveryPort: number) {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--mqtt-port", "0", "--discovery-port", `${discoveryPort}`];
  const child = spawn(process.execPath, [KNOBEL, "hub", "--data", data, ...flags], { stdio: ["ignore", "pipe", 2] });
  const dead = once(child, "exit");
  const url = new Promise<string | null>((resolve) => {
    let printed = "";
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const [address] = /http:\/\/[\d.]+:\d+(?=\/)/.exec(printed) ?? [];
      if (address) resolve(address);
    });
    void dead.then(() => resolve(null));
  });
  return { url, dead, kill: () => child.kill("SIGKILL") };
}

/** Gives what was counted and what went wrong. `data` is an empty folder. */
export async function killedEvening(seed: number, kills: number, data: string, onKill = (_count: number) => {}) {
  const chance = new Chance(seed);
  const ledger = new Ledger();
  const discoveryPort = await freeUdpPort();
  const registry = openRegistry(data);
  const counts = { kills: 0, whileStarting: 0, atAnAnswer: 0, inPlay: 0, games: 0, throws: 0 };
  const faults: string[] = [];
  const offered = new Set<string>();
  /** The cups that have found the running hub. */
  const back = new Set<number>();
  let onAnswer = () => {};
  let view: TableView | undefined;

  const watcherOf = (cup: number) => (way, message) => {
    if (way === "down") back.add(cup);
    if (message.re) onAnswer();
    if (way === "down") offered.add(message.permit);
    ledger.watch(way, message);
  };
  const cups = new Map(
    [0, 1, 2].map((number) => {
      const paired = registry.pair();
      const settings = loopbackSettings(registry.hub, paired, discoveryPort);
      const line = new Line(chance, CALM, watcherOf(number));
      const cup = createVirtualCup({ settings, clock: "manual", seed: 3 * seed + number, connect: line.connect });
      line.tap(cup, paired.key);
      return [paired.id, cup];
    }),
  );
  const lobby = new Lobby(data, () => {});
  lobby.setPeople(castOf(4, [...cups.keys()]));
  // The real hub takes seconds over each dark throw, in which a kill would meet nothing in flight. With few
  // chips, more kills meet the end of a half or a game.
  lobby.setRules({ ...lobby.view.rules, dark: false, chips: 5, finalChips: 5 });

  let hub = launch(data, discoveryPort);
  async function asHost(path: string) {
    const url = (await hub.url) + path;
    const response = await fetch(url, { method: "POST", headers: { [CREDENTIAL_HEADERS.host]: readSecret(data) } });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  /** Connects a display, and resolves once all cups are back and one has been answered. */
  async function resumed(): Promise<void> {
    const url = await hub.url;
    if (!url) throw new Error("The hub did not start again.");
    const display = new WebSocket(`${url.replace("http", "ws")}/live/table?place=1`).on("error", () => {});
    display.on("message", (text) => (view = JSON.parse(String(text)).view ?? view));
    while (back.size < cups.size) await Promise.race([sleep(5), playing]);
    await Promise.race([answered(), playing]);
  }
  const answered = (then = () => {}) => new Promise((resolve) => (onAnswer = () => resolve(then())));

  let lastGame = Number.POSITIVE_INFINITY;
  const until = ({ lostGames }) => lostGames.length >= lastGame;
  // Play waits for all cups, so that it is in full swing when the kill comes.
  const playing = playTable({
    view: () => (back.size === cups.size ? view : undefined),
    cups,
    until,
    timing: patientTiming(offered),
    patienceMs: PATIENCE_MS,
  });
  try {
    const startedMs = performance.now();
    await asHost("/api/evening/open");
    const startMs = performance.now() - startedMs;
    for (; counts.kills < kills && faults.length === 0; counts.kills++) {
      const when = MOMENTS[counts.kills % MOMENTS.length];
      counts[when]++;
      if (when !== "whileStarting") await resumed();
      await sleep(chance.below(when === "whileStarting" ? startMs : LONGEST_LIFE_MS));
      if (when === "atAnAnswer") await Promise.race([answered(hub.kill), playing]);
      hub.kill();
      const [, signal] = await hub.dead;
      onAnswer = () => {};
      back.clear();
      if (signal !== "SIGKILL") faults.push("The hub ended by itself.");
      const journal = readJournal(join(data, "tonight.jsonl"));
      if (journal.entries.length < (view?.entry ?? 0))
        faults.push(`The shown entry ${view.entry} is not in the journal.`);
      faults.push(...ledger.faultsOfJournal(journal));
      hub = launch(data, discoveryPort);
      onKill(counts.kills + 1);
    }
    await resumed();
    lastGame = (view?.lostGames.length ?? 0) + 1;
    const { position, lostGames } = await playing;
    const { id } = await asHost("/api/evening/close");
    faults.push(...ledger.faultsOfEvening(readJournal(join(data, "evenings", `${id}.jsonl`)), position.round));
    faults.push(...[...cups.values()].flatMap(({ errors }) => errors.map((error) => `A cup threw ${error}`)));
    return { counts: { ...counts, games: lostGames.length, throws: ledger.acknowledged }, faults };
  } finally {
    lastGame = 0;
    hub.kill();
    await hub.dead;
    for (const cup of cups.values()) cup.stop();
  }
}
