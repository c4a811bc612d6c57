import type { Choices, ChoicesView } from "../../api/chronicle.ts";
import type { FeatureWorker } from "../../files/worker.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { Judged } from "./choices.ts";
import type { Sitting } from "./sittings.ts";
import { standingsOf } from "./standings.ts";
import type { JOBS } from "./worker.ts";

/** Judging ten years takes minutes, so it goes on only while someone keeps asking, for this long each time. */
const PATIENCE_MS = 1500;
const BATCH = 64;

/** What everyone's choices have cost, over many evenings. */
export class Skill {
  readonly #judged = new Map<string, Judged["players"]>();
  #working: Promise<void> | undefined;

  constructor(
    private readonly data: string,
    private readonly evenings: Evenings,
    private readonly worker: FeatureWorker<typeof JOBS>,
  ) {}

  async of(sittings: readonly Sitting[]): Promise<ChoicesView> {
    const closed = sittings.filter(({ line }) => line?.closed);
    const missing = () => closed.map(({ id }) => id).filter((id) => !this.#judged.has(id));
    this.#working ??= this.#judge(missing().reverse()).finally(() => {
      this.#working = undefined;
    });
    await this.#working;
    const sums = new Map<string, Choices>();
    for (const { id, seats } of closed) {
      for (const { name, choices, slips, cost } of this.#judged.get(id) ?? []) {
        const key = seats.get(name)?.who.key ?? "";
        const sum = sums.get(key) ?? { choices: 0, slips: 0, cost: 0 };
        sums.set(key, { choices: sum.choices + choices, slips: sum.slips + slips, cost: sum.cost + cost });
      }
    }
    const players = (await standingsOf(closed)).flatMap(({ key, label }) => {
      const sum = sums.get(key);
      return sum ? { key, label, ...sum } : [];
    });
    return { pending: missing().length, players: players.sort((a, b) => a.cost / a.choices - b.cost / b.choices) };
  }

  async #judge(ids: string[]): Promise<void> {
    for (const untilMs = performance.now() + PATIENCE_MS; ids.length > 0 && performance.now() < untilMs; ) {
      const sources = ids.slice(0, BATCH).map((id) => this.evenings.sourceOf(id));
      for (const players of await this.worker.run("choices", { data: this.data, sources }))
        this.#judged.set(ids.shift() ?? "", players);
    }
  }
}
