// The hub's half of updates over the air. The cup pulls its files; the hub offers, and answers what it is asked.

import * as v from "valibot";
import { isBatteryLow } from "../../shared/cup/battery.ts";
import {
  CHUNK_BYTES,
  describeFile,
  type UpdateFromCup,
  type UpdateResult,
  type UpdateToCup,
} from "../../shared/cup/update.ts";
import { type Firmware, readFirmware } from "../runtime/built-firmware.ts";
import type { Log } from "../runtime/log.ts";
import { sha256 } from "./sha256.ts";

const short = v.pipe(v.string(), v.maxLength(64));

/** For the schema of everything that a cup may send. */
export const UPDATE_MESSAGES = [
  v.object({ t: v.literal("fetch"), id: short, file: short, at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
  v.object({ t: v.literal("updated"), id: short, result: v.picklist(["restarting", "damaged", "full"]) }),
] as const;

export interface UpdatableCup {
  id: string;
  /** From its latest heartbeat. */
  firmware: string;
  batteryMv: number;
}

/** `failed`: it has been tried often enough, and is not offered again until the hub restarts. */
export type UpdateState = "current" | "outdated" | "updating" | "failed";

export interface Updates {
  /** For each heartbeat between games, whatever its protocol version. Gives what to send, if anything. */
  offer(cup: UpdatableCup): UpdateToCup | undefined;
  /** A download pauses while a game is running, and goes on with the next offer. */
  answer(cupId: string, message: UpdateFromCup, betweenGames: boolean): UpdateToCup | undefined;
  state(cup: Pick<UpdatableCup, "id" | "firmware">): UpdateState;
}

/** A cup that comes back with its old build has fallen back, or only lost its power at the wrong moment. */
const TRIES = 2;

/** The three numbers at the start of a build's id, as one that sorts. Anything else counts as the oldest. */
function releaseOf(id: string): number {
  const numbers = /^(\d+)\.(\d+)\.(\d+)/.exec(id)?.slice(1) ?? [];
  return numbers.reduce((release, number) => 10_000 * release + Number(number), 0);
}

export function createUpdates(log: Log, firmware: Firmware = readFirmware()): Updates {
  const { id } = firmware;
  const sent = firmware.files.filter(({ name }) => firmware.overTheAir.includes(name));
  const files = sent.map(({ name, bytes }) => describeFile(sha256, name, bytes)).join(" ");
  const tries = new Map<string, number>();
  const downloading = new Set<string>();

  /** A cup from a later release is left alone. Within a release, the hub's own build is the right one. */
  function state(cup: Pick<UpdatableCup, "id" | "firmware">): UpdateState {
    if (cup.firmware === id || releaseOf(cup.firmware) > releaseOf(id)) return "current";
    if (downloading.has(cup.id)) return "updating";
    return (tries.get(cup.id) ?? 0) >= TRIES ? "failed" : "outdated";
  }

  function finish(cupId: string, result: UpdateResult): void {
    downloading.delete(cupId);
    tries.set(cupId, (tries.get(cupId) ?? 0) + 1);
    if (result === "restarting") log.info({ cup: cupId, firmware: id }, "The cup is restarting with new firmware");
    else log.warn({ cup: cupId, result }, "The cup did not take the update; knobel flash puts it on by cable");
  }

  return {
    state,
    offer(cup) {
      const now = state(cup);
      // Writing flash on a low cell invites a brown-out.
      if (now === "current" || now === "failed" || isBatteryLow(cup.batteryMv)) return undefined;
      return { t: "update", id, files };
    },
    answer(cupId, message, betweenGames) {
      if (message.id !== id) return undefined;
      if (message.t === "updated") {
        finish(cupId, message.result);
        return undefined;
      }
      const { file, at } = message;
      const bytes = sent.find(({ name }) => name === file)?.bytes.slice(at, at + CHUNK_BYTES);
      downloading.delete(cupId);
      if (!bytes || !betweenGames) return undefined;
      downloading.add(cupId);
      return { t: "chunk", id, file, at, data: Buffer.from(bytes, "latin1").toString("base64") };
    },
  };
}
