import { setTimeout as sleep } from "node:timers/promises";
import { readRegistry } from "../../hub/cups/registry.ts";
import type { Timed } from "./rig/figures.ts";
import { type Line, type Measured, rounded, type Spread, spreadOf } from "./rig/figures.ts";
import { partyAt } from "./rig/party.ts";
import { installPeer, PEER } from "./rig/peer.ts";
import { phoneAt, phonesAt } from "./rig/phones.ts";
import { launch, launchHub, program } from "./rig/processes.ts";
import { roomOf } from "./rig/room.ts";
import { screen } from "./rig/screen.ts";
import { wireCup } from "./rig/wire-cup.ts";

const WARM_UP = { seconds: 6, gapMs: 0 };
const BRISK = { seconds: 30, gapMs: 2 };
/** After a pause the processor has slowed down and its caches are cold. */
const PAUSED = { seconds: 35, gapMs: 30 };

const MOST_ADDED_MS = 2;

interface Contestant {
  ready?(): Promise<void>;
  next(): Timed;
  close(): void;
}

async function floorAt({ url, discoveryPort }, data: string): Promise<Contestant> {
  const { hub, cups: paired } = readRegistry(data);
  const cups = await Promise.all(paired.map((cup) => wireCup(discoveryPort, hub, cup)));
  const display = await screen(url);
  let moves = 0;
  async function make(): Promise<number> {
    const shown = display.next();
    const sentMs = performance.now();
    await cups[(moves >> 2) % cups.length].act({ t: "slam", permit: `1abcd.${++moves}.0`, dice: "221" });
    return (await shown) - sentMs;
  }
  return {
    next: () => ({ kind: "slam", make }),
    close() {
      for (const socket of [display, ...cups]) socket.close();
    },
  };
}

async function phoneFloorAt({ url, webUrl }): Promise<Contestant> {
  const { post, close } = await phoneAt(webUrl, url);
  const move = { player: "Spieler 1", permit: "1abcd.1.0", move: "throw", keep: "---", noise: "0123456789abcdef" };
  return { next: () => ({ kind: "throw", make: () => post(move) }), close };
}

/**
 * Move by move, and each goes first in turn, so that whatever else the machine does falls on all alike. One or two
 * moves before each timed one are not timed, so that every kind comes up. Gives the times by contestant and kind.
 */
async function race(contestants: Record<string, Contestant>, { seconds, gapMs }) {
  const runs = Object.entries(contestants).map(([name, contestant]) => ({ name, contestant, times: {} }));
  const endMs = performance.now() + seconds * 1000;
  for (let turn = 0; performance.now() < endMs; turn++) {
    for (const { contestant, times } of [...runs, ...runs].slice(turn % runs.length).slice(0, runs.length)) {
      await contestant.ready?.();
      for (let before = 0; before <= turn % 2; before++) await contestant.next().make();
      const { kind, make } = contestant.next();
      if (gapMs > 0) await sleep(gapMs);
      times[kind] ??= [];
      times[kind].push(await make());
    }
  }
  const { hub, phones, floor, phoneFloor, peer, peerBetweenClients } = Object.fromEntries(
    runs.map(({ name, times }) => [name, times]),
  );
  return {
    hub: spreadOf(hub.slam),
    floor: spreadOf(floor.slam),
    phoneFloor: spreadOf(phoneFloor.throw),
    peer: spreadOf(peer.roll),
    peerBetweenSockets: spreadOf(peer.roll),
    peerBetweenClients: spreadOf(peerBetweenClients.roll),
    moves: byKind({ ...hub, throw: phones.throw }),
    phoneMoves: byKind(phones),
  };
}

function byKind(times: Record<string, number[]>): Record<string, Spread> {
  return Object.fromEntries(
    Object.keys(times)
      .sort()
      .map((kind) => [kind, spreadOf(times[kind])]),
  );
}

function linesOf({ moves, phoneMoves, floor, phoneFloor, peer, peerBetweenClients }, gapMs: number): Line[] {
  const both = ({ median, p99 }: Spread) => `${median} / ${p99} ms`;
  const over = (spread: Spread, least: Spread) => rounded(spread.median - least.median);
  const compared = (spread: Spread, least: Spread) => `${both(spread)}, ${over(spread, least)} ms over its floor`;
  const movesOn = (device: string, kinds: Record<string, Spread>, least: Spread): Line[] => [
    ...Object.entries(kinds).map(
      ([kind, spread]): Line => [
        `  a ${device}'s ${kind}`,
        compared(spread, least),
        `${MOST_ADDED_MS} ms over at most`,
        over(spread, least) <= MOST_ADDED_MS,
      ],
    ),
    [`  the floor for a ${device}`, both(least)],
  ];
  const { throw: _, ...cupMoves } = moves;
  return [
    [`Move to display after ${gapMs} ms, median / p99`, ""],
    ...movesOn("cup", cupMoves, floor),
    ...movesOn("phone", phoneMoves, phoneFloor),
    ["  boardgame.io, which stores nothing", both(peer)],
    ["  the same with its clients' work", both(peerBetweenClients)],
  ];
}

/** From a move leaving its socket to the view reaching the display's: hub, floor and peer, each in its own process. */
export async function benchLatency(): Promise<Measured> {
  installPeer();
  const [hubData, floorData] = [roomOf({ phoneTables: 1 }), roomOf()];
  const hub = await launchHub(hubData);
  const [floor, phoneFloor] = [await launch([program("floor"), floorData]), await launch([program("floor"), roomOf()])];
  const peer = await launch([`${PEER}/server.js`]);
  const { peerTable } = await import("./peer/client.js");
  const contestants = {
    hub: await partyAt(hub, hubData),
    floor: await floorAt(JSON.parse(floor.said[0]), floorData),
    phones: await phonesAt(hub.url, 2),
    phoneFloor: await phoneFloorAt(JSON.parse(phoneFloor.said[0])),
    ...(await peerTable(peer.said[0].trim())),
  };
  await race(contestants, WARM_UP);
  const latencyMs = await race(contestants, BRISK);
  const latencyAfterPauseMs = await race(contestants, PAUSED);
  for (const contestant of Object.values(contestants)) contestant.close();
  await Promise.all([hub, floor, phoneFloor, peer].map((server) => server.kill()));
  return {
    figures: { latencyMs, latencyAfterPauseMs },
    lines: [...linesOf(latencyMs, BRISK.gapMs), ...linesOf(latencyAfterPauseMs, PAUSED.gapMs)],
  };
}
