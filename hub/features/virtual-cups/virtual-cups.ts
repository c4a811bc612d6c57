import type { Touch, VirtualCupView } from "../../api/virtual-cups.ts";
import type { Registry } from "../../cups/registry.ts";
import type { Access } from "../../http/access.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import { Changes } from "../../runtime/changes.ts";
import type { Fleet } from "../../sim/fleet.ts";
import { situationOf } from "./situation.ts";
import { TouchQueue } from "./touch-queue.ts";

const purposeOf = (id: string) => `virtual cup ${id}`;

export interface CupSurroundings {
  readonly registry: Registry;
  readonly access: Access;
  readonly evenings: Evenings;
  readonly fleet: Fleet;
}

/** One running cup for each virtual one in the hub's registry, as the pages see and touch it. */
export class VirtualCups {
  readonly #queues = new Map<string, TouchQueue>();
  /** How many pages have each cup open through its link. */
  readonly #borrowers = new Map<string, number>();
  readonly #changes = new Changes();

  constructor(private readonly hub: CupSurroundings) {}

  /** Starts the cups that were paired, and stops those that were revoked. */
  followRegistry(): void {
    const { hub } = this;
    const onChange = this.#changes.note;
    const { fleet } = hub;
    for (const [id, queue] of this.#queues) {
      if (hub.registry.get(id)) continue;
      queue.stop();
      fleet.remove(id);
      this.#queues.delete(id);
    }
    for (const paired of hub.registry.list()) {
      if (!paired.virtual || this.#queues.has(paired.id)) continue;
      const cup = fleet.start(paired);
      cup.onLamps(onChange);
      this.#queues.set(paired.id, new TouchQueue(cup, () => this.#situation(paired.id).task === "lift", onChange));
    }
    onChange();
  }

  opens(id: string, token: string): boolean {
    return this.hub.access.secret.opens(token, purposeOf(id)) && this.#queues.has(id);
  }

  /** Marks a cup as being in somebody's hand, until the returned function is called. */
  lend(id: string): () => void {
    const count = (more: number) => {
      this.#borrowers.set(id, (this.#borrowers.get(id) ?? 0) + more);
      this.#changes.note();
    };
    count(1);
    return () => count(-1);
  }

  touch(id: string, touch: Touch): boolean {
    return this.#queues.get(id)?.touch(touch) ?? false;
  }

  views(ids: readonly string[] = [...this.#queues.keys()]): VirtualCupView[] {
    this.#changes.watch();
    return ids.flatMap((id) => {
      const [paired, cup, queue] = [this.hub.registry.get(id), this.hub.fleet.cups.get(id), this.#queues.get(id)];
      if (!paired || !cup || !queue) return [];
      const { dice, holds, stand, rattle } = cup.lamps();
      return {
        ...{ id, name: paired.name, colour: paired.colour, token: this.hub.access.secret.token(purposeOf(id)) },
        lent: Boolean(this.#borrowers.get(id)),
        lamps: { dice, holds, stand, rattle },
        pose: queue.pose,
        ...this.#situation(id),
      };
    });
  }

  stop(): Promise<void> {
    for (const queue of this.#queues.values()) queue.stop();
    return this.hub.fleet.stop();
  }

  #situation(id: string) {
    return situationOf(this.hub.evenings.current?.tableOfCup(id)?.view, id);
  }
}
