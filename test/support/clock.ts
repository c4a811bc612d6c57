import { onTestFinished, vi } from "vitest";

/** Puts the date forward for the rest of the test. Timers run as they did. */
export function letPass(ms: number): void {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => void vi.useRealTimers());
}
