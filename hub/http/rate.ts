import { Remembered } from "./remembered.ts";

/** A token bucket for each address. The function that it returns says whether one more request may pass. */
export function rateLimit(
  perSecond: number,
  burst: number,
  now = () => performance.now(),
): (address: string) => boolean {
  const buckets = new Remembered(() => ({ tokens: burst, atMs: now() }));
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
