import { setTimeout as sleep } from "node:timers/promises";
import type { ChronicleView } from "../../api/chronicle.ts";
import { inSlices } from "../../files/give-way.ts";
import type { FeatureWorker } from "../../files/worker.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { JournalSource } from "../../play/evening/history.ts";
import { stampOf } from "../../play/evening/history.ts";
import { inOrder } from "../../play/evening/journal-files.ts";
import { SUMMARY_CACHE } from "./cache.ts";
import type { Chapter } from "./seasons.ts";
import type { Reading } from "./summary.ts";
import type { JOBS } from "./worker.ts";

/** How long a reader waits for journals to be counted, before getting the figures so far. */
const PATIENCE_MS = 400;
/** So few are always waited for, however long the worker takes to start. */
const FEW = 12;
/** The most evenings in one job, whose answer the hub has to take in at one go. */
const BATCH = 64;
/** So many cached summaries are read before the table gets a turn: a few milliseconds. */
const AT_ONE_GO = 16;

export interface Counted extends Pick<ChronicleView, "pending" | "damaged"> {
  /** Oldest first. */
  readonly chapters: readonly Chapter[];
}

/** The summaries of all evenings. Nothing is read until someone asks, and journals are read by the worker. */
export class Summaries {
  readonly #readings = new Map<string, Reading>();
  #working: Promise<void> | undefined;

  constructor(
    private readonly data: string,
    private readonly evenings: Evenings,
    private readonly worker: FeatureWorker<typeof JOBS>,
  ) {}

  /** The open evening, and the closed ones that could be read in time. The newest are read first. */
  async counted(): Promise<Counted> {
    const open = this.evenings.current?.header.id;
    const tonight = open === undefined ? undefined : this.read(open);
    await Promise.all([tonight, this.#catchUp()]);
    const ids = inOrder([...this.evenings.closedIds(), ...(open === undefined ? [] : [open])]);
    const readings = ids.map((id) => ({ id, reading: this.#readings.get(id) }));
    return {
      chapters: readings.flatMap(({ id, reading }) =>
        reading && "summary" in reading ? [{ id, closed: id !== open, summary: reading.summary }] : [],
      ),
      damaged: readings.flatMap(({ id, reading }) =>
        reading && "damage" in reading ? [{ id, texts: reading.damage }] : [],
      ),
      pending: readings.filter(({ reading }) => !reading).length,
    };
  }

  /** Brings one evening's summary up to date, or refuses an unknown id. */
  async read(id: string): Promise<void> {
    await this.evenings.read(id, async (source) => this.#isKnown(source) || this.#count([source]));
  }

  /** Looks into the cache too, which is quicker than starting a worker. */
  #isKnown(source: JournalSource): boolean {
    const stamp = stampOf(source);
    if (this.#readings.get(source.id)?.stamp === stamp) return true;
    const summary = SUMMARY_CACHE.read(this.data, source.id, stamp);
    if (summary) this.#readings.set(source.id, { stamp, summary });
    return summary !== undefined;
  }

  async #catchUp(): Promise<void> {
    const due: string[] = [];
    for await (const [, id] of inSlices(this.#working ? [] : this.evenings.closedIds().toReversed(), AT_ONE_GO)) {
      if (!this.#isKnown(this.evenings.sourceOf(id))) due.push(id);
    }
    this.#working ??= this.#countAll(due).finally(() => {
      this.#working = undefined;
    });
    const uncounted = this.evenings.closedIds().filter((id) => !this.#readings.has(id));
    await Promise.race([this.#working, ...(uncounted.length > FEW ? [sleep(PATIENCE_MS, 0, { ref: false })] : [])]);
  }

  async #countAll(ids: readonly string[]): Promise<void> {
    // During play one core is left to the table.
    const lanes = Math.max(1, this.worker.threads - Number(this.evenings.current !== undefined));
    const work = async (lane: number) => {
      const own = ids.filter((_, at) => at % lanes === lane);
      while (own.length > 0)
        own.splice(0, await this.#count(own.slice(0, BATCH).map((id) => this.evenings.sourceOf(id))));
    };
    await Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));
  }

  /** Gives how many of them the worker got through. */
  async #count(sources: readonly JournalSource[]): Promise<number> {
    const readings = await this.worker.run("summaries", { data: this.data, sources });
    for (const [at, reading] of readings.entries()) this.#readings.set(sources[at]?.id ?? "", reading);
    return readings.length;
  }
}
