import { createHash } from "node:crypto";
import { accessSync, constants, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Hub, startHub } from "../../hub.ts";
import { type Fleet, openFleet } from "../../sim/fleet.ts";
import { FULL_SPEED } from "../../sim/timing.ts";

/** A hub of its own, on loopback and in a temporary folder, and cups whose time passes as fast as they can play. */
export interface TemporaryHub {
  readonly hub: Hub;
  readonly fleet: Fleet;
}

const MEMORY_FOLDER = "/dev/shm";
/** Room for the longest journal that a simulation writes. */
const ROOM_BYTES = 2 ** 30;

/** Waiting for the disk after each entry is a third of a simulation's time, for a journal that nobody keeps. */
function fastestFolder(): string {
  try {
    accessSync(MEMORY_FOLDER, constants.W_OK);
    const { bavail, bsize } = statfsSync(MEMORY_FOLDER);
    return bavail * bsize >= ROOM_BYTES ? MEMORY_FOLDER : tmpdir();
  } catch {
    return tmpdir();
  }
}

/** Lends `work` a hub on which everything follows from the seed, and clears it away afterwards. */
export async function withTemporaryHub<Result>(
  seed: number,
  work: (temporary: TemporaryHub) => Promise<Result>,
): Promise<Result> {
  const data = mkdtempSync(join(fastestFolder(), "knobel-simulation-"));
  const clear = () => rmSync(data, { recursive: true, force: true });
  process.on("exit", clear);
  let hub: Hub | undefined;
  let fleet: Fleet | undefined;
  try {
    hub = await startHub({
      ...{ data, host: "127.0.0.1", port: 0, mqttPort: 0, discoveryPort: 0, pace: 0, features: [] },
      seed: createHash("sha256").update(`simulation ${seed}`).digest("hex"),
      limits: { packetsPerSecond: Number.POSITIVE_INFINITY },
    });
    fleet = await openFleet(hub, "manual");
    return await work({ hub, fleet });
  } finally {
    await fleet?.stop();
    await hub?.stop();
    process.off("exit", clear);
    clear();
  }
}

/** Pairs that many cups, and gives their ids once all have logged in. */
export async function pairCups({ hub, fleet }: TemporaryHub, count: number): Promise<string[]> {
  const ids = Array.from({ length: count }, () => fleet.pair());
  const allOnline = () => hub.link.statuses().every(({ id, online }) => online || !ids.includes(id));
  for (let steps = 0; steps < 1000 && !allOnline(); steps++) await FULL_SPEED.wait(fleet.cups.values(), steps);
  return ids;
}
