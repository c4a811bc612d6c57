import { randomInt } from "node:crypto";
import type { Visitor } from "../../api/door.ts";
import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import type { Caller } from "../../http/access.ts";
import { ByAddress } from "../../http/rate.ts";
import { Changes } from "../../runtime/changes.ts";

const LABELS = Object.entries({
  TV: /smart-?tv|tizen|web0s|hbbtv|bravia|crkey|android tv|google ?tv|\bAFT/i,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux|CrOS/,
});

export const makeOf = ({ userAgent }: Caller) => LABELS.find(([, sign]) => sign.test(userAgent))?.[0] ?? "Browser";

interface Waiting extends Visitor {
  readonly address: string;
  pages: number;
  isTurnedAway: boolean;
}

/** The devices that show a code, for as long as they do. */
export class Visitors {
  readonly #waiting = new Map<string, Waiting>();
  readonly #turnedAway = new ByAddress(() => ({ times: 0 }));
  readonly #changes = new Changes();

  get all(): Visitor[] {
    this.#changes.watch();
    const asking = [...this.#waiting.values()].filter(({ isTurnedAway }) => !isTurnedAway);
    return asking.map(({ id, code, label }) => ({ id, code, label }));
  }

  /** Returns how to leave. */
  arrive(id: string, caller: Caller): () => void {
    const visitor = this.#waiting.get(id) ?? this.#newVisitor(id, caller);
    visitor.pages++;
    this.#waiting.set(id, visitor);
    this.#changes.note();
    return () => {
      if (--visitor.pages === 0) this.#waiting.delete(id);
      this.#changes.note();
    };
  }

  turnAway(id: string): void {
    const visitor = this.#waiting.get(id);
    if (!visitor) return;
    visitor.isTurnedAway = true;
    this.#turnedAway.get(visitor.address).times++;
    this.#changes.note();
  }

  #newVisitor(id: string, caller: Caller): Waiting {
    const others = [...this.#waiting.values()];
    const fromThere = others.filter(({ address }) => address === caller.address);
    if (others.length >= LIMITS.visitors || fromThere.length >= LIMITS.visitorsPerAddress) throw refuse("doorCrowded");
    let code: string;
    do code = String(randomInt(1000, 10_000));
    while (others.some((other) => other.code === code));
    const isTurnedAway = this.#turnedAway.get(caller.address).times >= LIMITS.timesTurnedAway;
    return { id, code, label: makeOf(caller), address: caller.address, pages: 0, isTurnedAway };
  }
}
