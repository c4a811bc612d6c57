import { setTimeout as sleep } from "node:timers/promises";
import type { HubView } from "../../hub/view.ts";
import { type Measured, median, rounded, timeMs } from "./rig/figures.ts";
import { partyAt } from "./rig/party.ts";
import { launchHub } from "./rig/processes.ts";
import { roomOf } from "./rig/room.ts";
import { screen } from "./rig/screen.ts";

/** A move every two seconds for five and a half hours. */
const LONG_EVENING = 10_000;
const SAMPLES = 10;
const RESTARTS = 5;
/** What the second half of the evening may add, for memory to count as flat. */
const FLAT_MB = 5;
const SETTLE_MS = 3000;

/** The hub's resident memory after each tenth of a long evening. It ends as in a power cut. */
async function playEvening(data: string): Promise<number[]> {
  const hub = await launchHub(data);
  const party = await partyAt(hub, data);
  const residentMb = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    while (party.view().entry < (sample * LONG_EVENING) / SAMPLES) await (await party.prepare())();
    residentMb.push(rounded(hub.residentMb()));
  }
  party.close();
  await hub.kill();
  return residentMb;
}

/** From starting the process until the cups have logged in again and a throw is on the display. */
async function restartMs(data: string): Promise<number> {
  let hub: Awaited<ReturnType<typeof launchHub>>;
  let party: Awaited<ReturnType<typeof partyAt>>;
  const ms = await timeMs(async () => {
    hub = await launchHub(data);
    party = await partyAt(hub, data);
    await (await party.prepare())();
  });
  party.close();
  await hub.kill();
  return ms;
}

/** A hub at rest with a table of six. Virtual cups run inside the hub's process. */
async function restingMb(virtual: boolean): Promise<number> {
  const hub = await launchHub(roomOf({ virtual }));
  const display = await screen<HubView>(`${hub.url}/live/hub`);
  const ready = ({ cups }: HubView) => cups.every(({ online }) => online === virtual);
  if (!ready(display.view())) await display.next(ready);
  await sleep(SETTLE_MS);
  const residentMb = rounded(hub.residentMb());
  display.close();
  await hub.kill();
  return residentMb;
}

export async function benchEvening(): Promise<Measured> {
  const data = roomOf();
  const byTenth = await playEvening(data);
  const restarts = [];
  for (let run = 0; run < RESTARTS; run++) restarts.push(await restartMs(data));
  const [atRest, withVirtualCups] = await Promise.all([false, true].map(restingMb));

  const peak = Math.max(...byTenth);
  const growth = rounded(peak - Math.max(...byTenth.slice(0, SAMPLES / 2)));
  const restart = median(restarts);
  return {
    figures: { memoryMb: { atRest, withVirtualCups, peak, byTenth }, restartMs: restart },
    lines: [
      [`One table over ${LONG_EVENING} moves, most memory`, `${peak} MB`, "under 120 MB", peak < 120],
      ["  added in the second half", `${growth} MB`, `under ${FLAT_MB} MB`, growth < FLAT_MB],
      ["  at rest", `${atRest} MB`],
      ["  at rest with six virtual cups", `${withVirtualCups} MB`],
      ["Restart to playable after that evening", `${restart} ms`, "under 1000 ms", restart < 1000],
    ],
  };
}
