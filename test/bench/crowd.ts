import { setTimeout as sleep } from "node:timers/promises";
import { type Measured, rounded, spreadOf } from "./rig/figures.ts";
import { partyAt } from "./rig/party.ts";
import { launchHub } from "./rig/processes.ts";
import { roomOf } from "./rig/room.ts";

const TABLES = 100;
const CUPS_A_TABLE = 6;
const WARM_UP_MS = 5000;
const PLAY_MS = 25_000;

/** Brisk players: a table shakes, slams, lifts or stands every 0.3 to 1.2 seconds. */
const humanPause = () => sleep(300 + 900 * Math.random());

/** A hall full of tables on one hub, each with its display, and every cup sending its heartbeat. */
export async function benchCrowd(): Promise<Measured> {
  const data = roomOf({ tables: TABLES, players: CUPS_A_TABLE });
  const hub = await launchHub(data);
  const parties = [];
  for (let place = 1; place <= TABLES; place++) parties.push(await partyAt(hub, data, place));
  const newestEntry = () => Math.max(...parties.map((party) => party.view().entry));

  const times: number[] = [];
  let over = false;
  const playing = parties.map(async (party) => {
    while (!over) {
      const slam = await party.prepare(humanPause);
      await humanPause();
      times.push(await slam());
    }
  });
  await sleep(WARM_UP_MS);
  const before = { entry: newestEntry(), throws: times.length };
  await sleep(PLAY_MS);
  over = true;
  const latencyMs = spreadOf(times.slice(before.throws));
  const movesPerSecond = rounded(((newestEntry() - before.entry) * 1000) / PLAY_MS);
  const residentMb = rounded(hub.residentMb());
  await Promise.all(playing);
  for (const party of parties) party.close();
  await hub.kill();

  const { median, p99 } = latencyMs;
  const cups = TABLES * CUPS_A_TABLE;
  return {
    figures: { crowd: { tables: TABLES, cups, movesPerSecond, latencyMs, residentMb } },
    lines: [
      [`${TABLES} tables and ${cups} cups, median / p99`, `${median} / ${p99} ms`, "p99 under 20 ms", p99 < 20],
      ["  moves a second", `${movesPerSecond}`],
      ["  resident memory", `${residentMb} MB`],
    ],
  };
}
