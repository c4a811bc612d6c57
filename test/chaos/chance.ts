/** Seeded luck: the Lehmer generator, which is plenty for choosing faults. */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = (seed % 2_147_483_646) + 1;
    // Small seeds begin with small numbers.
    for (let round = 0; round < 4; round++) this.below(1);
  }

  below(limit: number): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return (limit * (this.#state - 1)) / 2_147_483_646;
  }

  of(probability: number): boolean {
    return this.below(1) < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.below(choices.length))];
  }
}
