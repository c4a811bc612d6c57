import { setTimeout as sleep } from "node:timers/promises";
import { readRegistry } from "../../hub/cups/registry.ts";
import { type Line, type Measured, rounded, type Spread, spreadOf } from "./rig/figures.ts";
import { partyAt } from "./rig/party.ts";
import { installPeer, PEER } from "./rig/peer.ts";
import { launch, launchHub, program } from "./rig/processes.ts";
import { roomOf } from "./rig/room.ts";
import { screen } from "./rig/screen.ts";
import { wireCup } from "./rig/wire-cup.ts";

const WARM_UP = { seconds: 6, gapMs: 0 };
const BRISK = { seconds: 30, gapMs: 2 };
/** After a pause the processor has slowed down and its caches are cold. */
const PAUSED = { seconds: 35, gapMs: 30 };

interface Contestant {
  /** Makes at least one move that is not timed, as a shake comes before a slam. Gives the timed one. */
  prepare(): Promise<() => Promise<number>>;
  close(): void;
}

async function floorAt({ url, mqttPort }, data: string): Promise<Contestant> {
  const { hub, cups: paired } = readRegistry(data);
  const cups = await Promise.all(paired.map((cup) => wireCup(mqttPort, hub, cup)));
  const display = await screen(url);
  let moves = 0;
  async function slam(cup): Promise<number> {
    const shown = display.next();
    const sentMs = performance.now();
    await cup.act({ t: "slam", permit: `1abcd.${++moves}.0`, dice: "221" });
    return (await shown) - sentMs;
  }
  return {
    async prepare() {
      const cup = cups[(moves / 2) % cups.length];
      await slam(cup);
      return () => slam(cup);
    },
    close() {
      for (const socket of [display, ...cups]) socket.close();
    },
  };
}

/** Throw by throw, and each goes first in turn, so that whatever else the machine does falls on all alike. */
async function race(contestants: Record<string, Contestant>, { seconds, gapMs }): Promise<Record<string, Spread>> {
  const runs = Object.entries(contestants).map(([name, contestant]) => ({ name, contestant, times: [] }));
  const endMs = performance.now() + seconds * 1000;
  for (let turn = 0; performance.now() < endMs; turn++) {
    for (const { contestant, times } of [...runs, ...runs].slice(turn % runs.length).slice(0, runs.length)) {
      const timed = await contestant.prepare();
      if (gapMs > 0) await sleep(gapMs);
      times.push(await timed());
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, spreadOf(times)]));
}

function linesOf({ hub, floor, peer, peerBetweenSockets }: Record<string, Spread>, gapMs: number): Line[] {
  const both = ({ median, p99 }: Spread) => `${median} / ${p99} ms`;
  const overFloor = rounded(hub.median / floor.median);
  return [
    [
      `Cup to display after ${gapMs} ms, median / p99`,
      both(hub),
      "below the peer's",
      hub.median < peer.median && hub.p99 < peer.p99,
    ],
    ["  boardgame.io", both(peer)],
    ["  boardgame.io without its clients' work", both(peerBetweenSockets)],
    ["  the floor", both(floor)],
    ["  median over the floor's", `${overFloor} times`, "1.3 at most", overFloor <= 1.3],
  ];
}

/** From a cup's throw message to the display's socket: the hub, the floor and the peer, each in its own process. */
export async function benchLatency(): Promise<Measured> {
  installPeer();
  const [hubData, floorData] = [roomOf(), roomOf()];
  const hub = await launchHub(hubData);
  const floor = await launch([program("floor"), floorData]);
  const peer = await launch([`${PEER}/server.js`]);
  const { peerTable } = await import("./peer/client.js");
  const contestants = {
    hub: await partyAt(hub, hubData),
    floor: await floorAt(JSON.parse(floor.said[0]), floorData),
    ...(await peerTable(peer.said[0].trim())),
  };
  await race(contestants, WARM_UP);
  const latencyMs = await race(contestants, BRISK);
  const latencyAfterPauseMs = await race(contestants, PAUSED);
  for (const contestant of Object.values(contestants)) contestant.close();
  await Promise.all([hub, floor, peer].map((server) => server.kill()));
  return {
    figures: { latencyMs, latencyAfterPauseMs },
    lines: [...linesOf(latencyMs, BRISK.gapMs), ...linesOf(latencyAfterPauseMs, PAUSED.gapMs)],
  };
}
