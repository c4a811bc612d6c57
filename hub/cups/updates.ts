// The hub's half of updates over the air. The cup pulls its files; the hub offers, and answers what it is asked.

import { isBatteryLow } from "../../shared/cup/battery.ts";
import { CHUNK_BYTES, describeFile, type UpdateFromCup, type UpdateToCup } from "../../shared/cup/update.ts";
import { type Firmware, readFirmware } from "../runtime/built-firmware.ts";
import type { Log } from "../runtime/log.ts";
import { sha256 } from "./sha256.ts";

interface UpdatableCup {
  id: string;
  /** From its latest heartbeat. */
  firmware: string;
  batteryMv: number;
}

/** `failed`: it has been tried often enough, and is not offered again until the hub restarts. */
type UpdateState = "current" | "outdated" | "updating" | "failed";

/** A cup that comes back with its old build has fallen back, or only lost its power at the wrong moment. */
const TRIES = 2;

/** The three numbers at the start of a build's id, as one that sorts. Anything else counts as the oldest. */
function releaseOf(id: string): number {
  const numbers = /^(\d+)\.(\d+)\.(\d+)/.exec(id)?.slice(1) ?? [];
  return numbers.reduce((release, number) => 10_000 * release + Number(number), 0);
}

export class Updates {
  readonly #id: string;
  readonly #sent: Firmware["files"];
  readonly #offered: string;
  readonly #tries = new Map<string, number>();
  readonly #downloading = new Set<string>();

  constructor(
    private readonly log: Log,
    { id, files, overTheAir }: Firmware = readFirmware(),
  ) {
    this.#id = id;
    this.#sent = files.filter(({ name }) => overTheAir.includes(name));
    this.#offered = this.#sent.map(({ name, bytes }) => describeFile(sha256, name, bytes)).join(" ");
  }

  /** A cup from a later release is left alone. Within a release, the hub's own build is the right one. */
  state(cup: Pick<UpdatableCup, "id" | "firmware">): UpdateState {
    if (cup.firmware === this.#id || releaseOf(cup.firmware) > releaseOf(this.#id)) return "current";
    if (this.#downloading.has(cup.id)) return "updating";
    return (this.#tries.get(cup.id) ?? 0) >= TRIES ? "failed" : "outdated";
  }

  /** For each heartbeat between games, whatever its protocol version. Gives what to send, if anything. */
  offer(cup: UpdatableCup): UpdateToCup | undefined {
    const now = this.state(cup);
    // Writing flash on a low cell invites a brown-out.
    if (now === "current" || now === "failed" || isBatteryLow(cup.batteryMv)) return undefined;
    return { t: "update", id: this.#id, files: this.#offered };
  }

  /** A download pauses while a game is running, and goes on with the next offer. */
  answer(cup: string, message: UpdateFromCup, betweenGames: boolean): UpdateToCup | undefined {
    if (message.id !== this.#id) return undefined;
    this.#downloading.delete(cup);
    if (message.t === "updated") {
      const { id, result } = message;
      this.#tries.set(cup, (this.#tries.get(cup) ?? 0) + 1);
      if (result === "restarting") this.log.info({ cup, firmware: id }, "The cup is restarting with new firmware");
      else this.log.warn({ cup, result }, "The cup did not take the update; knobel flash puts it on by cable");
      return undefined;
    }
    const { id, file, at } = message;
    const bytes = this.#sent.find(({ name }) => name === file)?.bytes.slice(at, at + CHUNK_BYTES);
    if (!bytes || !betweenGames) return undefined;
    this.#downloading.add(cup);
    return { t: "chunk", id, file, at, data: Buffer.from(bytes, "latin1").toString("base64") };
  }
}
