import { defineConfig } from "vitest/config";
import { isSkipNote, skippedGroups } from "./test/support/skipped.ts";

/** For the suites that have a configuration of their own too. */
export const SETTINGS = {
  globalSetup: ["test/support/build.ts"],
  setupFiles: "test/support/seed.ts",
  // Deadlines only end a test that hangs. Speed is measured by the benchmarks.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
  env: { KNOBEL_LANG: "en", KNOBEL_ALLOW_HOST: "hub.test" },
  maxWorkers: 2,
  reporters: ["default", skippedGroups()],
  onConsoleLog: (log: string) => !isSkipNote(log),
};

export default defineConfig({
  test: {
    ...SETTINGS,
    globalSetup: [...SETTINGS.globalSetup, "test/support/chromium.ts"],
    include: ["test/**/*.test.ts"],
  },
});
