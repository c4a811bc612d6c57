/** More addresses than a pub has. Past it the oldest is forgotten, so that a flood of them costs no memory. */
const ADDRESSES_KEPT = 4096;

/** Remembers a value for each of a bounded number of network addresses. */
export class ByAddress<T> {
  readonly #values = new Map<string, T>();

  constructor(private readonly initial: () => T) {}

  get(address: string): T {
    const known = this.#values.get(address);
    if (known !== undefined) return known;
    const [oldest] = this.#values.keys();
    if (oldest !== undefined && this.#values.size >= ADDRESSES_KEPT) this.#values.delete(oldest);
    const value = this.initial();
    this.#values.set(address, value);
    return value;
  }
}

/** A token bucket for each address. The function that it returns says whether one more request may pass. */
export function rateLimit(
  perSecond: number,
  burst: number,
  now = () => performance.now(),
): (address: string) => boolean {
  const buckets = new ByAddress(() => ({ tokens: burst, atMs: now() }));
  return (address) => {
    const bucket = buckets.get(address);
    const atMs = now();
    bucket.tokens = Math.min(burst, bucket.tokens + ((atMs - bucket.atMs) * perSecond) / 1000);
    bucket.atMs = atMs;
    if (bucket.tokens < 1) return false;
    bucket.tokens--;
    return true;
  };
}
