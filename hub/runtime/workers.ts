// Reading an evening takes too long for the thread that referees. A worker.ts does it beside that one.

import { pathToFileURL } from "node:url";
import type { Tinypool } from "tinypool";
import { Refused } from "../../shared/words/refused.ts";
import { LIMITS } from "../api/limits.ts";
import { refuse } from "../api/problems.ts";
import { distPath } from "./dist.ts";

/** A worker that has had nothing to do for this long gives its memory back. */
const IDLE_MS = 20_000;

type Jobs = Readonly<Record<string, (input: never) => unknown>>;
type Outcome<Value> = { value: Value } | { refused: ConstructorParameters<typeof Refused> };

/** The default export of a worker.ts. A refusal crosses over as its parts, since a class does not. */
export function serveJobs(jobs: Jobs) {
  return async ({ job, input }: { job: string; input: never }): Promise<Outcome<unknown>> => {
    try {
      return { value: await jobs[job]?.(input) };
    } catch (error) {
      if (error instanceof Refused) return { refused: [error.texts, error.code, error.status] };
      throw error;
    }
  };
}

/** Has a job of one worker.ts done. */
export type Run<Own extends Jobs> = <Job extends keyof Own>(
  job: Job,
  input: Parameters<Own[Job]>[0],
) => Promise<Awaited<ReturnType<Own[Job]>>>;

/** Threads that start with their first job. One thread does its jobs in the order in which they came. */
export class Workers {
  #pool: Promise<Tinypool> | undefined;
  readonly #running = new Set<Promise<unknown>>();
  #stopped = false;

  constructor(
    private readonly threads: number,
    private readonly mostWaiting: number = LIMITS.waitingReports,
  ) {}

  /** `folder` is the name of the one that holds the worker.ts. */
  of<Own extends Jobs>(folder: string): Run<Own> {
    const filename = pathToFileURL(distPath("hub", `${folder}-worker.js`)).href;
    return async (job, input): Promise<never> => {
      if (this.#stopped || this.#running.size >= this.mostWaiting) throw refuse("tooManyRequests");
      this.#pool ??= import("tinypool").then(
        ({ Tinypool }) => new Tinypool({ minThreads: 0, maxThreads: this.threads, idleTimeout: IDLE_MS }),
      );
      const running: Promise<Outcome<never>> = this.#pool.then((pool) => pool.run({ job, input }, { filename }));
      this.#running.add(running);
      const outcome = await running.finally(() => this.#running.delete(running));
      if ("refused" in outcome) throw new Refused(...outcome.refused);
      return outcome.value;
    };
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.allSettled(this.#running);
    await (await this.#pool)?.destroy();
  }
}
