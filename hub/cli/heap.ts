import { setFlagsFromString } from "node:v8";

/**
 * Left alone, V8 sizes its heap for a server's throughput, and an evening's garbage piles up to twice what the hub
 * needs. These two are read at each collection, so they take effect in a running process. Call it once the hub is
 * loaded: with other flags, Node compiles its own modules anew instead of taking them from its cache.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
  // This one is read only when a thread starts. Workers make garbage fast, and end when they are idle.
  setFlagsFromString("--min-semi-space-size=8");
}
