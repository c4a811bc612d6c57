import { expect, test } from "vitest";
import { compileSample, SAMPLE_PRINTS } from "../firmware/build/compiled.ts";
import { scratch } from "../support/folders.ts";
import { ESPRUINO_BIN, runScript } from "./interpreter.ts";

test.skipIf(!ESPRUINO_BIN)("the real interpreter runs what the build has mended as Node does", async () => {
  expect(runScript(scratch(), await compileSample())).toContain(SAMPLE_PRINTS);
});
