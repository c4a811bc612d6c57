import { defineConfig } from "vitest/config";
import { SETTINGS } from "../vitest.config.ts";

/** The rules, the table, the stored formats and the cup's play: what needs no browser, no second process and no long search. */
export default defineConfig({
  test: {
    ...SETTINGS,
    include: [
      "test/shared/{rules,record,cup,words}/**/*.test.ts",
      "test/firmware/{play,link}/**/*.test.ts",
      "test/hub/{api,files,http,play}/**/*.test.ts",
      "test/hub/features/tournament/**/*.test.ts",
      "test/hub/books/{cash,catalogue,members,tab}.test.ts",
      "test/hub/stored-formats.test.ts",
      "test/manual/{links,reference}.test.ts",
    ],
    isolate: false,
  },
});
