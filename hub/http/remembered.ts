/** More addresses and phones than a pub has. Past it the oldest is forgotten, so that a flood of them costs no memory. */
const KEPT = 4096;

/** Makes a value for each key when it is first asked for, and remembers a bounded number of them. */
export class Remembered<T> {
  readonly #values = new Map<string, T>();

  constructor(private readonly make: (key: string) => T) {}

  get(key: string): T {
    const known = this.#values.get(key);
    if (known !== undefined) return known;
    const [oldest] = this.#values.keys();
    if (oldest !== undefined && this.#values.size >= KEPT) this.#values.delete(oldest);
    const value = this.make(key);
    this.#values.set(key, value);
    return value;
  }
}
